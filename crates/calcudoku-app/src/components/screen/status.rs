use calcudoku_core::game::{Checking, Command};
use calcudoku_text::{game, names};
use leptos::prelude::*;

use crate::components::{Glyph, Icon, use_language};
use crate::play::Play;

/// The puzzle's name, which on a phone opens the chooser, the mistakes and the clock.
#[component]
pub fn Status(play: Play) -> impl IntoView {
    let language = use_language();
    let name = Memo::new(move |_| {
        play.game.with(|game| names::puzzle(language, game.rules(), game.level()))
    });
    let mistakes = Memo::new(move |_| {
        let count = play.game.read().record().mistakes;
        (play.settings.get().checking != Checking::Off)
            .then(|| format!("{} {count}", language.say(game::MISTAKES)))
    });
    let time = move || match play.settings.get().shows_clock {
        true => game::duration(play.clock.seconds.get() * 1000),
        false => String::new(),
    };
    view! {
        <div class="status">
            <button
                class="picker live"
                aria-description=language.say(game::CHOOSE)
                aria-expanded=move || play.overlays.chooser.expanded()
                on:click=move |_| play.overlays.chooser.toggle()
            >
                <span>{move || name.get()}</span>
                <Icon glyph=Glyph::DOWN />
            </button>
            <span class="mistakes">{move || mistakes.get().unwrap_or_default()}</span>
            <span class="clock" role="timer" translate="no">{time}</span>
            <button
                class="pause live"
                aria-label=language.say(game::PAUSE)
                aria-pressed=move || play.is_paused.get().to_string()
                on:click=move |_| play.run(Command::Pause)
            >
                <Icon glyph=Glyph::PAUSE />
                <span>{language.say(game::PAUSE)}</span>
            </button>
        </div>
    }
}
