use calcudoku_core::game::{Game, Outcome};
use calcudoku_core::notation::share;
use calcudoku_text::game::{self, COPIED, COPY, COPY_BY_HAND, SEND, SHARE_NOTE, SHARE_PUZZLE};
use calcudoku_text::{Language, names};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::address::{self, Address};
use crate::browser::{page, sharing};
use crate::components::{Button, use_language};

/// The link to the puzzle, and after a win the result, which spoils nothing.
#[component]
pub fn ShareSheet(game: Game) -> impl IntoView {
    let language = use_language();
    let text = StoredValue::new(invitation(language, &game));
    let remark = RwSignal::new(SHARE_NOTE);
    let copy = move |()| {
        spawn_local(async move {
            _ = remark.try_set(if sharing::copy(&text.get_value()).await {
                COPIED
            } else {
                COPY_BY_HAND
            })
        })
    };
    let send = move |()| spawn_local(async move { sharing::send(&text.get_value()).await });
    view! {
        <textarea readonly rows="6" aria-label=language.say(SHARE_PUZZLE) prop:value=text.get_value()></textarea>
        <p class="soft" role="status">{move || language.say(remark.get())}</p>
        <div class="button-grid">
            <Button label=COPY class="primary" on_press=Callback::new(copy) />
            {sharing::can_send().then(|| view! { <Button label=SEND on_press=Callback::new(send) /> })}
        </div>
    }
}

fn invitation(language: Language, game: &Game) -> String {
    let date = game.daily().map(|tag| tag.date);
    let link = page::absolute(&match date {
        Some(_) => address::daily(language, date, game.rules()),
        None => Address::shared(language, share::encode(game.puzzle())).path(),
    });
    if game.outcome() != Outcome::Won {
        return link;
    }
    let date = date.map(|date| format!(" {date}")).unwrap_or_default();
    let name = names::size_and_level(language, game.rules(), game.level());
    format!(
        "{}{date} · {name}\n{}\n{link}",
        names::game(game.rules().variant()),
        game::result(language, game.record())
    )
}
