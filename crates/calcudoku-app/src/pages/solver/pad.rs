//! The keys and tools for drawing.

use calcudoku_core::editor::{Edit, Editor};
use calcudoku_core::puzzle::{Operation, Rules};
use calcudoku_text::solver::*;
use calcudoku_text::{Phrase, game};
use leptos::prelude::*;

use super::state::{Panel, SolverState};
use crate::components::{Button, Glyph, Icon, Tool, use_language};

const CELL_OFF: Glyph = Glyph("M6 6h12v12H6ZM9.5 12h5");
const CAGE_OFF: Glyph = Glyph("M3.5 3.5h17V12H12v8.5H3.5ZM15.5 15.5l5 5m0-5-5 5");

#[component]
pub fn Pad(state: SolverState) -> impl IntoView {
    let language = use_language();
    let class = move || match (state.progress.read().flaws.is_empty(), state.has_news()) {
        _ if state.is_refused.get() => "",
        (false, _) => "verdict none",
        (true, true) => state.findings.read().class(),
        (true, false) => "",
    };
    let is_whole = Memo::new(move |_| state.puzzle.read().is_some());
    let rules = Memo::new(move |_| state.sketch.read().rules());
    let details = move || view! { <Button label=DETAILS on_press=state.showing(Panel::Report) /> };
    view! {
        <div class="advice" tabindex="-1">
            <p class=class>{move || state.status(language)}</p>
            {move || is_whole.get().then(details)}
        </div>
        {move || view! { <ClueKeys state rules=rules.get() /> }}
        <Tools state />
        <p class="shortcuts">{move || language.say(keys(rules.get().variant()))}</p>
    }
}

#[component]
fn ClueKeys(state: SolverState, rules: Rules) -> impl IntoView {
    let language = use_language();
    let key = move |class: &'static str, name: Option<Phrase>, face: AnyView, edit: Edit| {
        view! {
            <button
                type="button"
                class=class
                aria-label=name.map(|name| language.say(name))
                on:click=move |_| state.edit(edit.clone())
            >
                {face}
            </button>
        }
    };
    let figure =
        move |figure: u8| key("live", None, figure.to_string().into_any(), Edit::Figure(figure));
    let operation = move |operation: Operation| {
        key("live sign", Some(sign(operation)), operation.sign().into_any(), Edit::Sign(operation))
    };
    let erase = view! { <Icon glyph=Glyph::ERASE /> }.into_any();
    let backspace = key("live sign", Some(BACKSPACE), erase, Edit::Backspace);
    let (variant, side) = (rules.variant(), rules.size().get() as u8);
    let keys = match (variant.has_signs(), variant.has_cages()) {
        (true, _) => view! {
            {[1, 2, 3, 4, 5].map(figure)}
            {[Operation::Add, Operation::Subtract].map(operation)}
            {backspace}
            {[6, 7, 8, 9, 0].map(figure)}
            {[Operation::Multiply, Operation::Divide, Operation::Hidden].map(operation)}
        }
        .into_any(),
        (_, true) => {
            let given = language.say(sign(Operation::Given)).into_any();
            view! {
                {[1, 2, 3, 4, 5].map(figure)}
                {backspace}
                {[6, 7, 8, 9, 0].map(figure)}
                {key("live sign word", None, given, Edit::Sign(Operation::Given))}
            }
            .into_any()
        }
        _ => view! {
            {(1..=side).map(figure).collect_view()}
            {key("live sign word wide", None, language.say(EMPTY_CELL).into_any(), Edit::Figure(0))}
            {backspace}
        }
        .into_any(),
    };
    view! {
        <div class="clue-keys" class:few=!variant.has_signs() role="group" translate="no" aria-label=language.say(CLUE)>
            {keys}
        </div>
    }
}

#[component]
fn Tools(state: SolverState) -> impl IntoView {
    let idle_unless =
        move |can: fn(&Editor) -> bool| Memo::new(move |_| !can(&state.editor.read()));
    let is_off_cage = idle_unless(|editor| !editor.selection().is_empty());
    let has_no_cages = move || !state.sketch.read().rules().variant().has_cages();
    let is_blank = idle_unless(|editor| !editor.sketch().is_blank());
    let is_whole = Memo::new(move |_| state.sketch.read().is_drawn());
    view! {
        <div class="toolbar" class:cageless=has_no_cages role="group" aria-label=use_language().say(game::TOOLS)>
            <Tool glyph=Glyph::UNDO label=game::UNDO is_idle=idle_unless(Editor::can_undo) on_press=state.editing(Edit::Undo) />
            <Tool glyph=Glyph::REDO label=game::REDO is_idle=idle_unless(Editor::can_redo) on_press=state.editing(Edit::Redo) />
            <Tool glyph=CELL_OFF label=REMOVE_CELL is_idle=is_off_cage on_press=state.editing(Edit::RemoveCell) />
            <Tool glyph=CAGE_OFF label=REMOVE_CAGE is_idle=is_off_cage on_press=state.editing(Edit::RemoveCage) />
            <Tool glyph=Glyph::BIN label=CLEAR is_idle=is_blank on_press=state.editing(Edit::Clear) />
            <Tool glyph=Glyph::FORWARD label=NEXT is_idle=is_whole on_press=state.editing(Edit::Next) />
        </div>
    }
}
