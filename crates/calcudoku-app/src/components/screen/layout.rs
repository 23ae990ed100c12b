use calcudoku_core::game::{Command, Outcome};
use calcudoku_text::{game, site};
use leptos::prelude::*;

use super::finish::Finish;
use super::focus::FocusKeeper;
use super::hint_panel::HintPanel;
use super::inputs::{GameBoard, GameKeypad};
use super::messages::Messages;
use super::sheets::Sheets;
use super::status::Status;
use super::toolbar::Toolbar;
use crate::components::{Button, Scrim, use_language};
use crate::play::{Play, Sheet};

/// The whole game. Its children choose the puzzle: beside the board, or on a phone in a dropdown.
#[component]
pub fn GameScreen(
    play: Play,
    heading: &'static str,
    on_new_game: Callback<()>,
    on_play_another: Callback<()>,
    children: Children,
) -> impl IntoView {
    let language = use_language();
    let outcome = Memo::new(move |_| play.game.read().outcome());
    // One finished game can follow another, and has its own result.
    let finished =
        Memo::new(move |_| play.game.with(|game| game.is_over().then(|| *game.record())));
    let class = move || match (outcome.get(), play.hint.read().is_some(), play.is_paused.get()) {
        (_, _, true) => "table paused",
        (Outcome::Won, ..) => "table over won",
        (Outcome::Shown, ..) => "table over",
        (_, true, _) => "table hinting",
        _ => "table",
    };
    view! {
        <FocusKeeper play class=Signal::derive(class)>
            <h1 class="unseen">{heading}</h1>
            <Status play />
            <div class="stage">
                <GameBoard play swipe_scrolls=false />
                {move || play.is_paused.get().then(|| view! { <PauseCover play /> })}
            </div>
            <Toolbar play />
            <GameKeypad play />
            <div class="panel-slot" aria-live="polite">
                <HintPanel play />
                {move || finished.get().map(|_| view! { <Finish play on_play_another /> })}
            </div>
            <Messages play />
            <div class="actions">
                <Button label=game::NEW_GAME class="primary" on_press=on_new_game />
                <Button label=game::SOLVE on_press=play.opener(Sheet::Solve) />
                <Button label=game::SHARE class="spare" on_press=play.opener(Sheet::Share) />
                <Button label=game::MORE on_press=play.opener(Sheet::More) />
            </div>
            <Scrim dropdown=play.overlays.chooser />
            <div id="chooser" class=move || play.overlays.chooser.class() tabindex="-1">
                {children()}
                <Button label=game::DONE class="done" on_press=Callback::new(move |()| play.overlays.chooser.close()) />
            </div>
            <noscript inner_html=language.say(site::NEEDS_SCRIPTS)></noscript>
        </FocusKeeper>
        <Sheets play on_new_game />
    }
}

#[component]
fn PauseCover(play: Play) -> impl IntoView {
    view! {
        <div class="cover">
            <p>{use_language().say(game::PAUSED)}</p>
            <Button label=game::RESUME class="primary" on_press=play.runner(Command::Pause) />
        </div>
    }
}
