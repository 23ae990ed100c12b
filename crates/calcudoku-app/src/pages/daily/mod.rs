//! `/daily`: the three puzzles of a day, the same for everyone.

mod calendar;
mod chooser;
mod days;

use calcudoku_core::calendar::Date;
use calcudoku_core::daily::{Almanac, SIZES};
use calcudoku_text::daily::{HEADING, UNAVAILABLE};
use leptos::prelude::*;
use leptos::task::spawn_local;

use self::chooser::DayChooser;
use self::days::Days;
use crate::Page;
use crate::browser::{network, page};
use crate::components::table::Table;
use crate::components::use_language;
use crate::effects::effect;
use crate::query::Query;

/// The page. Only the browser knows the player's date, so the server draws no board.
#[component]
pub fn DailyPage() -> impl IntoView {
    let language = use_language();
    let almanac = RwSignal::new(None);
    effect(move || {
        spawn_local(async move {
            let file = network::fetch_text(&page::asset("daily.txt")).await;
            almanac.set(Some(file.as_deref().and_then(Almanac::parse)));
        });
    });
    move || match almanac.get() {
        None => view! { <div class="table"><h1 class="unseen">{language.say(HEADING)}</h1></div> }
            .into_any(),
        Some(almanac) => {
            let content =
                untrack(|| almanac.and_then(table)).unwrap_or_else(|| unavailable().into_any());
            effect(page::mark_ready);
            content
        }
    }
}

fn table(almanac: Almanac) -> Option<AnyView> {
    let language = use_language();
    let query = Query::opened();
    let date = query.get::<String>("date").as_deref().and_then(Date::parse);
    let size = query.size().filter(|size| SIZES.contains(size));
    let days = Days::begin(almanac, date, size)?;
    let play = days.play;
    let on_new_game = Callback::new(move |()| {
        play.deal(None, None);
        page::go_to(&Page::Game.path(language));
    });
    let on_play_another = Callback::new(move |()| match untrack(|| days.next_unfinished()) {
        Some((date, size)) => days.choose(date, size),
        None => on_new_game.run(()),
    });
    Some(view! { <Table play heading=HEADING on_new_game on_play_another><DayChooser days /></Table> }.into_any())
}

fn unavailable() -> impl IntoView {
    view! { <super::NotFoundPage heading=HEADING advice=UNAVAILABLE /> }
}
