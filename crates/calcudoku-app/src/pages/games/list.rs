use std::cmp::Reverse;

use calcudoku_core::game::{Game, Outcome};
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::Draft;
use calcudoku_text::games::{self, BRING_BACK, COULD_NOT_BRING_BACK, DELETE, SHOW_MORE};
use calcudoku_text::{Phrase, dates, names};
use leptos::prelude::*;

use crate::Address;
use crate::browser::{events, focus, time};
use crate::components::board::Thumbnail;
use crate::components::{Button, Glyph, Icon, use_language};
use crate::store::Slot;
use crate::store::games::Shelf;

/// So many cards are drawn at first. Each "show more" draws three times as many.
const FIRST_CARDS: usize = 24;

/// The games that belong under a heading, last played first.
#[component]
pub fn GameList(
    shelf: RwSignal<Shelf>,
    deleted: RwSignal<Vec<Game>>,
    heading: Phrase,
    belongs: fn(&Game) -> bool,
) -> impl IntoView {
    let language = use_language();
    let limit = RwSignal::new(FIRST_CARDS);
    let total = Memo::new(move |_| shelf.read().games.iter().filter(|game| belongs(game)).count());
    let cards = move || {
        let shelf = shelf.read();
        let mut games: Vec<&Game> = shelf.games.iter().filter(|game| belongs(game)).collect();
        games.sort_by_key(|game| Reverse(game.record().played_at_ms));
        games.into_iter().take(limit.get()).cloned().collect::<Vec<Game>>()
    };
    let card = move |game: Game| view! { <Card game shelf deleted /> };
    let show_more = Callback::new(move |()| *limit.write() *= 3);
    view! {
        <section hidden=move || total.get() == 0>
            <h2>{language.say(heading)} <span class="count">{move || total.get()}</span></h2>
            <ul class="cards">
                <For each=cards key=|game| (game.puzzle().clone(), game.record().revision) children=card />
            </ul>
            {move || (total.get() > limit.get()).then(|| view! { <Button label=SHOW_MORE on_press=show_more /> })}
        </section>
    }
}

#[component]
fn Card(game: Game, shelf: RwSignal<Shelf>, deleted: RwSignal<Vec<Game>>) -> impl IntoView {
    let language = use_language();
    let name = names::size_and_level(language, game.size(), game.level());
    let href = Address::shared(language, share::encode(game.puzzle())).path();
    let played = dates::day(language, time::local_date(game.record().played_at_ms));
    let (draft, filled, progress) =
        (Draft::from(game.puzzle()), game.filled(), games::progress(language, &game));
    let class = if game.outcome() == Outcome::Won { "card won" } else { "card" };
    let delete = move |_| {
        let mut slot = Slot::of(&game);
        // What is kept for the way back is what storage holds now, not what the card shows.
        deleted.write().extend(slot.news());
        slot.clear();
        shelf.write().refresh(Some(slot.key()));
        events::after_paint(|| focus::move_to(".way-back button"));
    };
    view! {
        <li class=class>
            <a href=href rel="external">
                <Thumbnail draft filled />
                <b>{name.clone()}</b>
                <span>{progress}</span>
                <span>{played}</span>
            </a>
            <button class="icon-button" aria-label=format!("{} {name}", language.say(DELETE)) on:click=delete>
                <Icon glyph=Glyph::BIN />
            </button>
        </li>
    }
}

/// Brings back deleted games, the last first, for as long as the page is open.
#[component]
pub fn WayBack(shelf: RwSignal<Shelf>, deleted: RwSignal<Vec<Game>>) -> impl IntoView {
    let language = use_language();
    let was_refused = RwSignal::new(false);
    // A further deletion makes room, and has its own news.
    Effect::watch(move || deleted.track(), move |_, _, _| was_refused.set(false), false);
    let bring_back = Callback::new(move |()| {
        let Some(game) = deleted.read_untracked().last().cloned() else { return };
        was_refused.set(Slot::merge(&game).is_err());
        if !was_refused.get_untracked() {
            deleted.write().pop();
            shelf.write().refresh(Some(Slot::of(&game).key()));
        }
    });
    let words = move || match was_refused.get() {
        true => language.say(COULD_NOT_BRING_BACK).to_owned(),
        false => games::deleted(language, deleted.read().len()),
    };
    view! {
        <div class="way-back" role="status" hidden=move || deleted.read().is_empty()>
            <span>{words}</span>
            <Button label=BRING_BACK on_press=bring_back />
        </div>
    }
}
