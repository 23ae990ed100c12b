//! `/games`: the saved games, what they add up to, and the way to carry them elsewhere.

mod bin;
mod list;
mod statistics;
mod transfer;

use calcudoku_core::game::Outcome;
use calcudoku_core::storage::{Card, Refusal};
use calcudoku_text::games::*;
use calcudoku_text::site;
use leptos::prelude::*;
use leptos::task::spawn_local;

use self::bin::{Bin, WayBack};
use self::list::GameList;
use self::statistics::Statistics;
use self::transfer::Transfer;
use crate::Page;
use crate::browser::storage::{WebStorage, ask_to_persist, is_persistent};
use crate::components::{Button, PageLink, use_language};
use crate::effects::effect;
use crate::store::shelf;

/// Storage counts as full when it would not take a 9×9 that is well under way.
const ROOM_FOR_A_GAME: usize = 5000;

/// The page. Only the browser knows the games, so the server draws just its heading.
#[component]
pub fn GamesPage() -> impl IntoView {
    let language = use_language();
    let is_running = RwSignal::new(false);
    effect(move || is_running.set(true));
    view! {
        <div class="page games">
            <h1>{language.say(site::GAMES)}</h1>
            {move || is_running.get().then(|| view! { <Contents /> })}
        </div>
    }
}

#[component]
fn Contents() -> impl IntoView {
    let language = use_language();
    let shelf = shelf::follow();
    let bin = Bin::new(shelf);
    let is_empty = Memo::new(move |_| shelf.read().cards().next().is_none());
    let unreadable = Memo::new(move |_| shelf.read().unreadable());
    // Not on every change of the shelf: two tabs would set off each other's probes for ever.
    let count = Memo::new(move |_| shelf.read().cards().count());
    let refusal = Memo::new(move |_| {
        count.with(|_| ());
        WebStorage::local().has_room_for(ROOM_FOR_A_GAME).err()
    });
    let is_finished = |card: &Card| card.outcome != Outcome::Playing;
    let delete_finished = Callback::new(move |()| {
        let codes: Vec<String> = shelf.with_untracked(|shelf| {
            shelf.cards().filter(is_finished).map(|card| card.code.to_owned()).collect()
        });
        bin.delete(&codes);
    });
    view! {
        {move || (refusal.get() == Some(Refusal::Full)).then(|| view! { <p class="warning">{language.say(FULL)}</p> })}
        {move || (unreadable.get() > 0).then(|| view! { <p class="warning">{unreadable_saves(language, unreadable.get())}</p> })}
        {move || is_empty.get().then(|| view! {
            <p class="soft">{language.say(NO_GAMES)}</p>
            <p><PageLink to=Page::HOME label=site::GO_PLAY class="button primary" /></p>
        })}
        <GameList bin heading=UNFINISHED belongs=|card| card.outcome == Outcome::Playing />
        <Statistics shelf />
        <GameList bin heading=FINISHED belongs=is_finished>
            <Button label=DELETE_FINISHED on_press=delete_finished />
            <span class="soft">{language.say(RESULTS_STAY)}</span>
        </GameList>
        <section>
            <h2>{language.say(KEEPING)}</h2>
            <Durability is_blocked=refusal.get_untracked() == Some(Refusal::Blocked) />
            <Transfer shelf />
        </section>
        <WayBack bin />
    }
}

/// How safe the games are in this browser.
#[component]
fn Durability(is_blocked: bool) -> impl IntoView {
    let language = use_language();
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
