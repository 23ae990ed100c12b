//! `/games`: the saved games, what they add up to, and the way to carry them elsewhere.

mod list;
mod statistics;
mod transfer;

use calcudoku_core::game::Game;
use calcudoku_text::games::*;
use calcudoku_text::site;
use leptos::prelude::*;
use leptos::task::spawn_local;

use self::list::GameList;
use self::statistics::Statistics;
use self::transfer::Transfer;
use crate::Page;
use crate::browser::events;
use crate::browser::storage::{Storage, ask_to_persist, is_persistent};
use crate::components::{Button, PageLink, use_language};
use crate::store::games::Shelf;

/// The page. Only the browser knows the games, so the server draws just its heading.
#[component]
pub fn GamesPage() -> impl IntoView {
    let language = use_language();
    let shelf = RwSignal::new(Shelf::default());
    let is_loaded = RwSignal::new(false);
    Effect::new(move || {
        shelf.set(Shelf::load());
        is_loaded.set(true);
        events::on_storage(move |key| shelf.write().refresh(key.as_deref()));
    });
    view! {
        <div class="page games">
            <h1>{language.say(site::GAMES)}</h1>
            {move || is_loaded.get().then(|| view! { <Contents shelf /> })}
        </div>
    }
}

#[component]
fn Contents(shelf: RwSignal<Shelf>) -> impl IntoView {
    let language = use_language();
    let is_empty = Memo::new(move |_| shelf.read().games.is_empty());
    let unreadable = Memo::new(move |_| shelf.read().unreadable.len());
    let deleted = RwSignal::new(Vec::new());
    view! {
        {move || (unreadable.get() > 0).then(|| view! { <p class="warning">{unreadable_saves(language, unreadable.get())}</p> })}
        {move || is_empty.get().then(|| view! {
            <p class="soft">{language.say(NO_GAMES)}</p>
            <p><PageLink to=Page::Game label=site::GO_PLAY class="button primary" /></p>
        })}
        <GameList shelf deleted heading=UNFINISHED belongs=Game::is_under_way />
        <Statistics shelf />
        <GameList shelf deleted heading=FINISHED belongs=Game::is_over />
        <section>
            <h2>{language.say(KEEPING)}</h2>
            <Durability />
            <Transfer shelf />
        </section>
        <list::WayBack shelf deleted />
    }
}

/// How safe the games are in this browser.
#[component]
fn Durability() -> impl IntoView {
    let language = use_language();
    let is_blocked = Storage::local().is_err();
    // `None` until the browser has answered, and where it cannot be asked.
    let is_kept = RwSignal::new(None);
    let was_asked = RwSignal::new(false);
    spawn_local(async move { _ = is_kept.try_set(is_persistent().await) });
    let ask = Callback::new(move |()| {
        spawn_local(async move {
            _ = is_kept.try_set(ask_to_persist().await);
            _ = was_asked.try_set(true);
        })
    });
    let words = move || match (is_blocked, is_kept.get()) {
        (true, _) => BLOCKED,
        (_, Some(true)) => PERSISTENT,
        _ => NOT_PERSISTENT,
    };
    let can_ask = move || !is_blocked && is_kept.get() == Some(false);
    view! {
        <p class=if is_blocked { "warning" } else { "soft" } aria-live="polite">{move || language.say(words())}</p>
        <p class="button-row" hidden=move || !can_ask()>
            <Button label=ASK_TO_KEEP on_press=ask />
            <span role="status">{move || if was_asked.get() { language.say(KEEPING_DECLINED) } else { "" }}</span>
        </p>
    }
}
