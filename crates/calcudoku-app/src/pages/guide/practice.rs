use calcudoku_core::game::{Command, Game, Input, Move, Outcome};
use calcudoku_core::notation::share;
use calcudoku_core::search::Budget;
use calcudoku_text::game::*;
use leptos::prelude::*;

use crate::browser::page;
use crate::components::screen::{FocusKeeper, GameBoard, GameKeypad, HintPanel, Messages};
use crate::components::{Glyph, Tool, use_language};
use crate::play::Play;

/// Puts a board to play in the place of each diagram that the server drew for practice.
pub fn bring_to_life() {
    while let Some(place) = page::find(".practice[data-code]") {
        let code = place.get_attribute("data-code").unwrap_or_default();
        _ = place.remove_attribute("data-code");
        if let Ok(puzzle) = share::decode(&code) {
            place.set_text_content(None);
            mount_to(place, || view! { <Practice game=Game::new(puzzle, None, Budget::QUICK) /> })
                .forget();
        }
    }
}

/// A small game with no clock, which is not saved.
#[component]
fn Practice(game: Game) -> impl IntoView {
    let language = use_language();
    let play = Play::practising(game);
    let is_won = Memo::new(move |_| play.game.read().outcome() == Outcome::Won);
    let writes_notes = Memo::new(move |_| play.controls.get().writes_notes());
    let class =
        Signal::derive(move || if is_won.get() { "practice-game won" } else { "practice-game" });
    view! {
        <FocusKeeper play class on:keydown=move |event| play.key_down(&event) on:keyup=move |event| play.key_up(&event)>
            <GameBoard play swipe_scrolls=true />
            <Messages play />
            <div class="toolbar">
                <Tool glyph=Glyph::UNDO label=UNDO on_press=play.runner(Command::Move(Move::Undo)) />
                <Tool glyph=Glyph::PENCIL label=NOTES is_on=writes_notes on_press=play.runner(Command::Input(Input::SwitchNotes)) />
                <Tool glyph=Glyph::ERASE label=ERASE on_press=play.runner(Command::Input(Input::Erase)) />
                <Tool glyph=Glyph::BULB label=HINT on_press=play.runner(Command::Hint) />
            </div>
            <GameKeypad play />
            <div class="panel-slot" aria-live="polite">
                <HintPanel play />
                {move || is_won.get().then(|| view! { <p class="panel praise">{language.say(WON)}</p> })}
            </div>
        </FocusKeeper>
    }
}
