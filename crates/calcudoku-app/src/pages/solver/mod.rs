//! `/solver`: draw or paste any puzzle, and learn how many solutions it has.

mod desk;
mod findings;
mod input;
mod keeping;
mod pad;
mod paste;
mod picture;
mod report;
mod slips;
mod steps;

use calcudoku_core::editor::Edit;
use calcudoku_core::puzzle::Size;
use calcudoku_text::{game, site, solver};
use leptos::prelude::*;

use self::desk::{Desk, Panel};
use self::pad::Pad;
use self::paste::{Paste, Pasted, ReadingNotes};
use self::report::{Report, Solutions};
use self::steps::Steps;
use crate::browser::events::on_window;
use crate::components::board::{Board, keep_focus_on_board};
use crate::components::{Choice, use_language};
use crate::effects::effect;

/// The editor, and what the search makes of the puzzle in it.
#[component]
pub fn SolverPage() -> impl IntoView {
    let language = use_language();
    let desk = Desk::new();
    let is_unkept = keeping::keep(desk);
    keeping::count_peeks(desk);
    let pasted = Pasted::new(desk);
    effect(move || on_window("keydown", move |event| input::key_down(desk, &event)));
    let panel = move || match desk.panel.get() {
        Panel::Pad => view! { <Pad desk /> }.into_any(),
        Panel::Report => view! { <Report desk /> }.into_any(),
        Panel::Steps => view! { <Steps desk /> }.into_any(),
    };
    view! {
        <div class="page solver" on:mousedown=keep_focus_on_board>
            <header>
                <h1>{language.say(solver::HEADING)}</h1>
                <p>
                    {language.say(solver::INTRO)} " "
                    <a href="#pasted" rel="external">{language.say(solver::INTRO_LINK)}</a> "."
                </p>
                <noscript inner_html=language.say(site::NEEDS_SCRIPTS)></noscript>
            </header>
            <Sizes desk />
            <div class="drawing">
                <Board
                    draft=Memo::new(move |_| desk.sketch.read().draft())
                    looks=Memo::new(move |_| picture::looks(desk))
                    on_gesture=Callback::new(move |gesture| input::follow_gesture(desk, gesture))
                    swipe_scrolls=Signal::derive(move || desk.panel.get() != Panel::Pad)
                />
            </div>
            <div class="beside">
                <p class="unseen" role="status">{move || desk.status(language)}</p>
                {panel}
                <ReadingNotes pasted />
                <p class="warning" role="alert">
                    {move || is_unkept.get().then(|| view! { <span>{language.say(solver::NOT_KEPT)}</span> })}
                </p>
            </div>
            <Solutions desk />
            <Paste pasted />
        </div>
    }
}

#[component]
fn Sizes(desk: Desk) -> impl IntoView {
    let choice = move |size: Size| {
        let is_chosen = Signal::derive(move || desk.sketch.read().size() == size);
        view! { <Choice label=size.to_string() is_chosen on_choose=desk.editing(Edit::Resize(size)) /> }
    };
    view! {
        <div class="choices sides" role="group" aria-label=use_language().say(game::SIZE)>
            {Size::all().map(choice).collect_view()}
        </div>
    }
}
