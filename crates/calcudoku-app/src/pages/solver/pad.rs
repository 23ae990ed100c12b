//! The keys and tools for drawing.

use calcudoku_core::editor::{Edit, Editor};
use calcudoku_core::puzzle::Operation;
use calcudoku_text::solver::*;
use calcudoku_text::{Phrase, game};
use leptos::prelude::*;

use super::desk::{Desk, Panel};
use crate::components::{Button, Glyph, Icon, Tool, use_language};

const CELL_OFF: Glyph = Glyph("M6 6h12v12H6ZM9.5 12h5");
const CAGE_OFF: Glyph = Glyph("M3.5 3.5h17V12H12v8.5H3.5ZM15.5 15.5l5 5m0-5-5 5");

#[component]
pub fn Pad(desk: Desk) -> impl IntoView {
    let language = use_language();
    let class = move || match (desk.progress.read().flaws.is_empty(), desk.puzzle.read().is_some())
    {
        _ if desk.is_refused.get() => "",
        (false, _) => "verdict none",
        (true, true) => desk.findings.read().class(),
        (true, false) => "",
    };
    let is_whole = Memo::new(move |_| desk.puzzle.read().is_some());
    let details = move || view! { <Button label=DETAILS on_press=desk.showing(Panel::Report) /> };
    view! {
        <div class="advice" tabindex="-1">
            <p class=class>{move || desk.status(language)}</p>
            {move || is_whole.get().then(details)}
        </div>
        <ClueKeys desk />
        <Tools desk />
        <p class="shortcuts">{language.say(KEYS)}</p>
    }
}

#[component]
fn ClueKeys(desk: Desk) -> impl IntoView {
    let language = use_language();
    let key = move |class: &'static str, name: Option<Phrase>, face: AnyView, edit: Edit| {
        view! {
            <button
                type="button"
                class=class
                aria-label=name.map(|name| language.say(name))
                on:click=move |_| desk.edit(edit.clone())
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
    view! {
        <div class="clue-keys" role="group" translate="no" aria-label=language.say(CLUE)>
            {[1, 2, 3, 4, 5].map(figure)}
            {[Operation::Add, Operation::Subtract].map(operation)}
            {key("live sign", Some(BACKSPACE), erase, Edit::Backspace)}
            {[6, 7, 8, 9, 0].map(figure)}
            {[Operation::Multiply, Operation::Divide, Operation::Hidden].map(operation)}
        </div>
    }
}

#[component]
fn Tools(desk: Desk) -> impl IntoView {
    let idle_unless = move |can: fn(&Editor) -> bool| Memo::new(move |_| !can(&desk.editor.read()));
    let is_off_cage = idle_unless(|editor| !editor.selection().is_empty());
    let is_blank = idle_unless(|editor| !editor.sketch().cages().is_empty());
    let is_whole = Memo::new(move |_| desk.puzzle.read().is_some());
    view! {
        <div class="toolbar" role="group" aria-label=use_language().say(game::TOOLS)>
            <Tool glyph=Glyph::UNDO label=game::UNDO is_idle=idle_unless(Editor::can_undo) on_press=desk.editing(Edit::Undo) />
            <Tool glyph=Glyph::REDO label=game::REDO is_idle=idle_unless(Editor::can_redo) on_press=desk.editing(Edit::Redo) />
            <Tool glyph=CELL_OFF label=REMOVE_CELL is_idle=is_off_cage on_press=desk.editing(Edit::RemoveCell) />
            <Tool glyph=CAGE_OFF label=REMOVE_CAGE is_idle=is_off_cage on_press=desk.editing(Edit::RemoveCage) />
            <Tool glyph=Glyph::BIN label=CLEAR is_idle=is_blank on_press=desk.editing(Edit::Clear) />
            <Tool glyph=Glyph::FORWARD label=NEXT is_idle=is_whole on_press=desk.editing(Edit::Next) />
        </div>
    }
}
