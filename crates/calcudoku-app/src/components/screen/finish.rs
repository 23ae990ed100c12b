use calcudoku_core::game::Outcome;
use calcudoku_core::storage;
use calcudoku_text::game;
use leptos::prelude::*;

use crate::browser::events;
use crate::browser::storage::WebStorage;
use crate::components::{Button, use_language};
use crate::play::{Play, Sheet};

/// How the game ended, and what to do next.
#[component]
pub fn Finish(play: Play, on_play_another: Callback<()>) -> impl IntoView {
    let language = use_language();
    let (is_won, record) =
        play.game.with_untracked(|game| (game.outcome() == Outcome::Won, *game.record()));
    let is_best = RwSignal::new(false);
    // Reading every saved game must not hold up the winning move.
    events::after_paint(move || {
        if let Some(win) = play.game.read_untracked().win() {
            _ = is_best.try_set(win.is_best_among(storage::wins(&WebStorage::local()).iter()));
        }
    });
    let (title, detail) = match is_won {
        true => (game::WON, game::result(language, &record)),
        false => (game::SHOWN, language.say(game::NOT_A_WIN).to_owned()),
    };
    view! {
        <div class="panel finish">
            <h2>
                {language.say(title)}
                {move || is_best.get().then(|| view! { <span class="badge">{language.say(game::BEST_TIME)}</span> })}
            </h2>
            <p>{detail}</p>
            <Button label=game::PLAY_ANOTHER class="primary" on_press=on_play_another />
            <Button label=game::TELL_A_FRIEND on_press=play.opener(Sheet::Share) />
        </div>
    }
}
