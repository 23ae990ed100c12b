//! `/solver`: draw or paste any puzzle, and learn how many solutions it has.

mod findings;
mod input;
mod keeping;
mod pad;
mod paste;
mod picture;
mod report;
mod slips;
mod state;
mod steps;

use calcudoku_core::editor::Edit;
use calcudoku_core::puzzle::{Size, Variant};
use calcudoku_text::{game, names, site, solver};
use leptos::prelude::*;

use self::pad::Pad;
use self::paste::{Paste, Pasted, ReadingNotes};
use self::report::{Report, Solutions};
use self::state::{Panel, SolverState};
use self::steps::Steps;
use crate::browser::events::on_window;
use crate::components::board::{Board, keep_focus_on_board};
use crate::components::{Choice, use_language};
use crate::effects::effect;

/// The editor, and what the search makes of the puzzle in it.
#[component]
pub fn SolverPage() -> impl IntoView {
    let language = use_language();
    let state = SolverState::new();
    let is_unkept = keeping::keep(state);
    keeping::count_peeks(state);
    let pasted = Pasted::new(state);
    effect(move || on_window("keydown", move |event| input::key_down(state, &event)));
    let panel = move || match state.panel.get() {
        Panel::Pad => view! { <Pad state /> }.into_any(),
        Panel::Report => view! { <Report state /> }.into_any(),
        Panel::Steps => view! { <Steps state /> }.into_any(),
    };
    view! {
        <div class="page solver" on:mousedown=keep_focus_on_board>
            <header>
                <h1>{language.say(solver::HEADING)}</h1>
                <p>
                    {language.say(solver::INTRO)} " "
                    <a href="#pasted">{language.say(solver::INTRO_LINK)}</a> "."
                </p>
                <noscript inner_html=language.say(site::NEEDS_SCRIPTS)></noscript>
            </header>
            <Kinds state />
            <div class="drawing">
                <Board
                    draft=Memo::new(move |_| state.sketch.read().draft())
                    looks=Memo::new(move |_| picture::looks(state))
                    on_gesture=Callback::new(move |gesture| input::follow_gesture(state, gesture))
                    swipe_scrolls=Signal::derive(move || state.panel.get() != Panel::Pad)
                />
            </div>
            <div class="beside">
                <p class="unseen" role="status">{move || state.status(language)}</p>
                {panel}
                <ReadingNotes pasted />
                <p class="warning" role="alert">
                    {move || is_unkept.get().then(|| view! { <span>{language.say(solver::NOT_KEPT)}</span> })}
                </p>
            </div>
            <Solutions state />
            <Paste pasted />
        </div>
    }
}

#[component]
fn Kinds(state: SolverState) -> impl IntoView {
    let (language, variant) =
        (use_language(), Memo::new(move |_| state.sketch.read().rules().variant()));
    let game = move |each: Variant| {
        let is_chosen = Signal::derive(move || variant.get() == each);
        view! { <Choice label=names::short_game(each) is_chosen on_choose=state.editing(Edit::Switch(each)) /> }
    };
    let choice = move |size: Size| {
        let is_chosen = Signal::derive(move || state.sketch.read().size() == size);
        view! { <Choice label=size.to_string() is_chosen on_choose=state.editing(Edit::Resize(size)) /> }
    };
    view! {
        <div class="kinds">
            <div class="choices" role="group" aria-label=language.say(game::GAME)>{Variant::ALL.map(game)}</div>
            <div class="choices sides" role="group" aria-label=language.say(game::SIZE)>
                {move || variant.get().sizes().map(choice).collect_view()}
            </div>
        </div>
    }
}
