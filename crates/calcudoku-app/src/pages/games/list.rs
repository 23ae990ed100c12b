use std::cmp::Reverse;

use calcudoku_core::game::Outcome;
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::Draft;
use calcudoku_core::storage::Card;
use calcudoku_text::games::{self, DELETE, SHOW_MORE};
use calcudoku_text::{Language, Phrase, daily, dates, names};
use leptos::prelude::*;

use super::bin::Bin;
use crate::Address;
use crate::browser::time;
use crate::components::board::Thumbnail;
use crate::components::{Button, Glyph, Icon, use_language};

/// So many cards are drawn at first. Each "show more" draws three times as many.
const FIRST_CARDS: usize = 24;

/// The games that belong under a heading, last played first. Its children follow them.
#[component]
pub fn GameList(
    bin: Bin,
    heading: Phrase,
    belongs: fn(&Card) -> bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let language = use_language();
    let limit = RwSignal::new(FIRST_CARDS);
    let total = Memo::new(move |_| bin.shelf.read().cards().filter(belongs).count());
    let cards = move || {
        let shelf = bin.shelf.read();
        let mut cards: Vec<Card> = shelf.cards().filter(belongs).collect();
        cards.sort_by_key(|card| Reverse(card.record.played_at_ms));
        let drawn = |card: &Card| {
            ((card.code.to_owned(), card.record.revision), card_view(language, bin, card))
        };
        cards.iter().take(limit.get()).map(drawn).collect::<Vec<_>>()
    };
    let show_more = Callback::new(move |()| *limit.write() *= 3);
    view! {
        <section hidden=move || total.get() == 0>
            <h2>{language.say(heading)} <span class="count">{move || total.get()}</span></h2>
            <ul class="cards">
                <For each=cards key=|(key, _)| key.clone() children=|(_, card)| card />
            </ul>
            <div class="button-row">
                {move || (total.get() > limit.get()).then(|| view! { <Button label=SHOW_MORE on_press=show_more /> })}
                {children.map(|children| children())}
            </div>
        </section>
    }
}

fn card_view(language: Language, bin: Bin, card: &Card) -> AnyView {
    let name = names::puzzle(language, card.rules, card.level);
    let day = match card.daily {
        Some(tag) => daily::mark(language, tag.date),
        None => dates::day(language, time::local_date(card.record.played_at_ms)),
    };
    let (code, filled) = (card.code.to_owned(), card.filled);
    let draft = share::decode(&code).ok().map(|puzzle| Draft::from(&puzzle));
    view! {
        <li class=if card.outcome == Outcome::Won { "card won" } else { "card" }>
            <a href=Address::shared(language, code.clone()).path()>
                {draft.map(|draft| view! { <Thumbnail draft filled /> })}
                <b>{name.clone()}</b>
                <span>{games::progress(language, card)}</span>
                <span>{day}</span>
            </a>
            <button
                class="icon-button"
                aria-label=format!("{} {name}", language.say(DELETE))
                on:click=move |_| bin.delete(std::slice::from_ref(&code))
            >
                <Icon glyph=Glyph::BIN />
            </button>
        </li>
    }
    .into_any()
}
