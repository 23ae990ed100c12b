//! The keys of the game page, which work wherever the focus is.

use calcudoku_core::game::{Command, Input, Keystroke};
use leptos::ev::KeyboardEvent;

use super::Play;
use crate::browser::events::{closest, is_within, on_window};
use crate::browser::{focus, page};

/// What a key asks of a game. `None` leaves the key to the browser.
fn command_of(event: &KeyboardEvent) -> Option<Command> {
    read_key(event, |stroke| stroke.command())
}

/// Hands a key to one of the core's keyboards.
pub fn read_key<T>(event: &KeyboardEvent, read: fn(&Keystroke) -> T) -> T {
    let (key, code) = (event.key(), event.code());
    let control = event.ctrl_key() || event.meta_key();
    read(&Keystroke {
        key: &key,
        code: &code,
        shift: event.shift_key(),
        control,
        alt: event.alt_key(),
    })
}

impl Play {
    pub(super) fn follow_keyboard(self) {
        on_window("keydown", move |event: KeyboardEvent| self.key_down(&event));
        on_window("keyup", move |event: KeyboardEvent| self.key_up(&event));
        // The key may come up in another window.
        on_window("blur", move |_: web_sys::Event| self.take(Input::HoldNotes(false)));
    }

    /// Ends the notes that Space holds.
    pub fn key_up(self, event: &KeyboardEvent) {
        if event.key() == " " {
            self.take(Input::HoldNotes(false));
        }
    }

    /// Does what the key asks, unless a dialog, a button or the browser has a claim on it.
    pub fn key_down(self, event: &KeyboardEvent) {
        let Some(command) = command_of(event).filter(|_| !page::is_covered()) else {
            return;
        };
        // Space alone still presses a button. A key that follows takes the focus off it first.
        if command == Command::Input(Input::HoldNotes(true)) && is_within(event, "button") {
            return self.run(command);
        }
        event.prevent_default();
        if event.repeat() && !command.repeats() {
            return;
        }
        if let Some(game) =
            closest(event, ".practice-game").or_else(|| page::find(".table").map(Into::into))
            && focus::holder(".cell").is_none()
        {
            focus::move_to_board(&game);
        }
        self.run(command);
    }
}
