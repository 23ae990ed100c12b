//! The verdict, and what can be done with it.

use calcudoku_core::editor::Edit;
use calcudoku_core::game::Game;
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Cells, Solution};
use calcudoku_core::search::Verdict;
use calcudoku_text::solver::*;
use calcudoku_text::{Phrase, game, reasoning, verdict};
use leptos::prelude::*;

use super::picture;
use super::slips::Slips;
use super::state::{Panel, SolverState};
use crate::Address;
use crate::components::board::Diagram;
use crate::components::{Button, use_language};
use crate::store::viewed;

#[component]
pub fn Report(state: SolverState) -> impl IntoView {
    let language = use_language();
    let found = Memo::new(move |_| state.findings.read().verdict);
    let body = move |found: Verdict| {
        let more = match found {
            Verdict::Unique(only) => view! { <Study state grid=only.size().cells() /> }.into_any(),
            Verdict::Several(..) => view! {
                <p>{differences(language, found.differences())}</p>
                <Slips state />
                <div class="button-grid"><PlayLink state class="button" /></div>
            }
            .into_any(),
            Verdict::None => view! { <Slips state /> }.into_any(),
            Verdict::Undecided => {
                view! { {move || state.findings.read().diagnosis.is_some().then(|| view! { <Slips state /> })} <div class="button-grid"><PlayLink state class="button" /></div> }.into_any()
            }
        };
        view! { <p>{language.say(verdict::meaning(&found))}</p> {more} }
    };
    view! {
        <section class="report">
            <div class="advice">
                <h2 class=move || state.findings.read().class() tabindex="-1">
                    {move || language.say(state.findings.read().headline())}
                </h2>
                <span hidden=move || !state.editor.read().can_undo()>
                    <Button label=game::UNDO on_press=state.editing(Edit::Undo) />
                </span>
                <Button label=EDIT on_press=state.showing(Panel::Pad) />
            </div>
            {move || found.get().map(body)}
        </section>
    }
}

/// The ways into a sound puzzle, none of which shows a digit until it is pressed.
#[component]
fn Study(state: SolverState, grid: Cells) -> impl IntoView {
    let language = use_language();
    let SolverState { revealed, editor, findings, .. } = state;
    let is_shown = move || revealed.get() == grid;
    let reveal_cell =
        move |()| revealed.update(|cells| *cells = cells.with(editor.read_untracked().cursor()));
    view! {
        <p>{move || findings.read().grade.map(|grade| reasoning::grade(language, state.sketch.read().rules().variant(), grade))}</p>
        <div class="button-grid">
            <PlayLink state class="button primary" />
            <Button label=EXPLAIN on_press=state.showing(Panel::Steps) />
            <Button label=REVEAL_CELL on_press=Callback::new(reveal_cell) />
            <button
                type="button"
                class="button"
                on:click=move |_| revealed.update(|cells| *cells = if *cells == grid { Cells::EMPTY } else { grid })
            >
                {move || language.say(if is_shown() { HIDE_SOLUTION } else { SHOW_SOLUTION })}
            </button>
        </div>
    }
}

#[component]
fn PlayLink(state: SolverState, class: &'static str) -> impl IntoView {
    let language = use_language();
    let path = move || {
        Some(Address::shared(language, share::encode(state.puzzle.read().as_ref()?)).path())
    };
    // A link gets only a quick search, so the game is handed this page's longer proof.
    let hand_over = move |_| {
        if let (Some(puzzle), Some(found @ Verdict::Unique(_))) =
            (state.puzzle.get_untracked(), state.findings.read_untracked().verdict)
        {
            viewed::keep(&Game::judged(puzzle, None, &found));
        }
    };
    view! { <a class=class href=path on:click=hand_over>{language.say(PLAY)}</a> }
}

/// Both solutions of an ambiguous puzzle.
#[component]
pub fn Solutions(state: SolverState) -> impl IntoView {
    let language = use_language();
    move || {
        let found = state.findings.read().verdict.filter(|_| state.panel.get() == Panel::Report)?;
        let (Verdict::Several(first, second), Some(puzzle)) = (found, state.puzzle.get()) else {
            return None;
        };
        let figure = |(caption, solution): (Phrase, Solution)| {
            view! {
                <figure>
                    <figcaption>{language.say(caption)}</figcaption>
                    <Diagram puzzle=puzzle.clone() looks=picture::solution(&solution, found.differences()) />
                </figure>
            }
        };
        let figures = [(FIRST_SOLUTION, first), (SECOND_SOLUTION, second)].map(figure);
        Some(view! { <div class="solutions">{figures}</div> })
    }
}
