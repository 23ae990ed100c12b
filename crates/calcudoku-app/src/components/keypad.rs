use std::time::Duration;

use calcudoku_core::game::Input;
use calcudoku_core::puzzle::{Digit, Size};
use calcudoku_text::game;
use leptos::prelude::*;

use super::buttons::aria_flag;
use super::use_language;

const LONG_PRESS: Duration = Duration::from_millis(450);

/// A key for each digit, in two rows like the notes in a cell.
#[component]
pub fn Keypad(
    size: Memo<Size>,
    /// How many of each digit are still to be placed.
    left: Memo<Vec<usize>>,
    writes_notes: Memo<bool>,
    /// The digit that waits for its cells.
    picked: Memo<Option<Digit>>,
    on_input: Callback<Input>,
) -> impl IntoView {
    let language = use_language();
    let key = move |digit: Digit| {
        let left = Memo::new(move |_| left.read().get(digit.index()).copied().unwrap_or_default());
        let press = LongPress::default();
        let on_click = move |_| {
            if !press.take_fired() {
                on_input.run(Input::Key(digit));
            }
        };
        view! {
            <button
                class="key live"
                aria-label=digit.to_string()
                aria-description=move || game::left(language, left.get())
                aria-pressed=move || picked.get().map(|picked| aria_flag(picked == digit))
                data-left=move || left.get().to_string()
                on:pointerdown=move |_| press.begin(move || on_input.run(Input::LongKey(digit)))
                on:pointerup=move |_| press.end()
                on:pointerleave=move |_| press.end()
                on:contextmenu=|event| event.prevent_default()
                on:click=on_click
            >
                {digit.to_string()}
            </button>
        }
    };
    view! {
        <div
            class=move || if writes_notes.get() { "keypad notes-on" } else { "keypad" }
            role="group"
            translate="no"
            aria-label=language.say(game::DIGITS)
            data-size=move || size.get().get().to_string()
        >
            {move || size.get().digits().map(key).collect_view()}
        </div>
    }
}

/// Tells a long press from a tap.
#[derive(Clone, Copy, Default)]
struct LongPress {
    timer: StoredValue<Option<TimeoutHandle>>,
    fired: StoredValue<bool>,
}

impl LongPress {
    fn begin(self, on_long_press: impl FnOnce() + 'static) {
        self.end();
        self.fired.set_value(false);
        let fire = move || {
            self.fired.set_value(true);
            on_long_press();
        };
        self.timer.set_value(set_timeout_with_handle(fire, LONG_PRESS).ok());
    }

    fn end(self) {
        if let Some(Some(timer)) = self.timer.try_get_value() {
            timer.clear();
        }
    }

    /// Whether the click that has just come ends a long press.
    fn take_fired(self) -> bool {
        self.fired.try_update_value(std::mem::take).unwrap_or_default()
    }
}
