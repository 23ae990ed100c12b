//! The board and the keypad, which know no game, joined to one.

use calcudoku_core::game::Command;
use calcudoku_core::puzzle::Draft;
use leptos::prelude::*;

use super::looks::{input_of, lit_digit, looks};
use crate::components::Keypad;
use crate::components::board::{Board, draw_scene};
use crate::play::Play;

/// The game's board, with the open hint drawn over it.
#[component]
pub fn GameBoard(play: Play, swipe_scrolls: bool) -> impl IntoView {
    let Play { game, controls, settings, hint, .. } = play;
    let looks = Memo::new(move |_| {
        let plain = looks(&game.read(), &controls.get(), &settings.get());
        hint.read().as_ref().map_or(plain, |open| draw_scene(&plain, &open.hint.scene(open.page)))
    });
    let lit_note = Memo::new(move |_| {
        lit_digit(&game.read(), &controls.get(), &settings.get()).filter(|_| hint.read().is_none())
    });
    let on_gesture = Callback::new(move |gesture| play.run(Command::Input(input_of(gesture))));
    view! { <Board draft=Memo::new(move |_| Draft::from(game.read().puzzle())) looks lit_note on_gesture swipe_scrolls /> }
}

/// The game's keypad.
#[component]
pub fn GameKeypad(play: Play) -> impl IntoView {
    let Play { game, controls, settings, .. } = play;
    let on_input = Callback::new(move |input| play.run(Command::Input(input)));
    view! {
        <Keypad
            size=Memo::new(move |_| game.read().size())
            left=Memo::new(move |_| game.read().digits_left(settings.get().checking))
            writes_notes=Memo::new(move |_| controls.get().writes_notes())
            picked=Memo::new(move |_| controls.get().picked(&settings.get()))
            on_input
        />
    }
}
