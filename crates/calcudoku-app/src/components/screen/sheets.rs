//! The game's dialogs.

use calcudoku_core::game::{Command, Move, Outcome, Settings};
use calcudoku_text::game::*;
use calcudoku_text::settings::{KEY_LIST, KEYS};
use calcudoku_text::{Phrase, site};
use leptos::prelude::*;

use super::share::ShareSheet;
use crate::browser::{events, page};
use crate::components::{Button, Dialog, use_language};
use crate::play::{Play, Sheet};

/// Whichever dialog is open.
#[component]
pub fn Sheets(play: Play, on_new_game: Callback<()>) -> impl IntoView {
    let title = Signal::derive(move || {
        play.overlays.sheet.get().map(|sheet| match sheet {
            Sheet::More => MORE,
            Sheet::Solve => SOLVE_QUESTION,
            Sheet::Share => SHARE_PUZZLE,
            Sheet::Keys => KEYS,
        })
    });
    let content = move || match play.overlays.sheet.get_untracked() {
        Some(Sheet::More) => view! { <MoreSheet play on_new_game /> }.into_any(),
        Some(Sheet::Solve) => view! { <SolveSheet play /> }.into_any(),
        Some(Sheet::Share) => view! { <ShareSheet game=play.game.get_untracked() /> }.into_any(),
        Some(Sheet::Keys) | None => view! { <KeysSheet /> }.into_any(),
    };
    view! { <Dialog title on_close=Callback::new(move |()| play.overlays.sheet.set(None))>{content()}</Dialog> }
}

/// A button that closes the dialog and then acts.
fn closing(play: Play, label: Phrase, class: &'static str, act: Callback<()>) -> AnyView {
    let on_press = Callback::new(move |()| {
        play.overlays.sheet.set(None);
        act.run(());
    });
    view! { <Button label class on_press /> }.into_any()
}

/// An act on the board, which ends a pause first.
fn resuming(play: Play, act: impl Fn() + Send + Sync + 'static) -> Callback<()> {
    Callback::new(move |()| {
        if play.is_paused.get_untracked() {
            play.run(Command::Pause);
        }
        act();
    })
}

/// What is used too rarely for the page itself. Only what can be done now is listed.
#[component]
fn MoreSheet(play: Play, on_new_game: Callback<()>) -> impl IntoView {
    let (game, chosen) = (play.game.read_untracked(), play.settings.get_untracked());
    let (is_playing, is_won) = (!game.is_over(), game.outcome() == Outcome::Won);
    let can_help = is_playing && game.solution().is_some();
    let making = |play_move: Move| resuming(play, move || play.run(Command::Move(play_move)));
    let flipped = Settings { shows_combinations: !chosen.shows_combinations, ..chosen };
    let combinations =
        if chosen.shows_combinations { HIDE_COMBINATIONS } else { SHOW_COMBINATIONS };
    let items = [
        (is_playing, FILL_NOTES, making(Move::FillNotes)),
        (is_playing, ENTER_OBVIOUS, making(Move::EnterObvious)),
        (
            is_playing && !game.puzzle().cages().is_empty(),
            combinations,
            Callback::new(move |()| play.settings.set(flipped)),
        ),
        (can_help, REVEAL, resuming(play, move || play.reveal())),
        (!is_won, RESTART, making(Move::Restart)),
        (can_help, SOLVE, play.opener(Sheet::Solve)),
        (true, SHARE, play.opener(Sheet::Share)),
        (true, PRINT, resuming(play, || events::after_paint(page::print))),
        (true, KEYS, play.opener(Sheet::Keys)),
        (
            !play.saving.left.read_untracked().is_empty(),
            PREVIOUS_GAME,
            Callback::new(move |()| play.go_back()),
        ),
    ];
    let offered = items.into_iter().filter(|&(is_offered, ..)| is_offered);
    view! {
        <div class="button-grid">{offered.map(|(_, label, act)| closing(play, label, "", act)).collect_view()}</div>
        {closing(play, NEW_GAME, "primary", on_new_game)}
    }
}

#[component]
fn SolveSheet(play: Play) -> impl IntoView {
    let refusal = play.game.with_untracked(|game| match game.solution() {
        _ if game.is_over() => Some(ALREADY_SOLVED),
        None => Some(CHECKED_BY_RULES),
        Some(_) => None,
    });
    view! {
        <p>{use_language().say(refusal.unwrap_or(SOLVE_WARNING))}</p>
        <div class="button-grid">
            <Button label=site::CANCEL on_press=Callback::new(move |()| play.overlays.sheet.set(None)) />
            {refusal.is_none().then(|| closing(play, SOLVE_CONFIRM, "primary", resuming(play, move || play.run(Command::Move(Move::Solve)))))}
        </div>
    }
}

#[component]
fn KeysSheet() -> impl IntoView {
    let language = use_language();
    let row =
        |(keys, meaning)| view! { <dt>{language.say(keys)}</dt><dd>{language.say(meaning)}</dd> };
    view! { <dl class="key-list">{KEY_LIST.into_iter().map(row).collect_view()}</dl> }
}
