//! `/daily`: the puzzles of a day, the same for everyone.

mod calendar;
mod chooser;
mod days;

use calcudoku_core::calendar::Date;
use calcudoku_core::daily::{Almanac, KINDS};
use calcudoku_text::daily::{HEADING, UNAVAILABLE};
use leptos::prelude::*;
use leptos::task::spawn_local;

use self::chooser::DayChooser;
use self::days::Days;
use crate::Page;
use crate::browser::{network, page};
use crate::components::screen::GameScreen;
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
                untrack(|| almanac.and_then(screen)).unwrap_or_else(|| unavailable().into_any());
            effect(page::mark_ready);
            content
        }
    }
}

fn screen(almanac: Almanac) -> Option<AnyView> {
    let language = use_language();
    let query = Query::opened();
    let date = query.text("date").and_then(Date::parse);
    let mut of_game = KINDS.into_iter().filter(|kind| kind.variant() == query.game());
    let kind = of_game.clone().find(|kind| Some(kind.size()) == query.size());
    let days =
        Days::begin(almanac, date, kind.or(query.text("game").and_then(|_| of_game.next())))?;
    let play = days.play;
    let on_new_game = Callback::new(move |()| {
        play.deal(None, None);
        page::go_to(&Page::Game(play.variant()).path(language));
    });
    let on_play_another = Callback::new(move |()| match untrack(|| days.next_unfinished()) {
        Some((date, kind)) => days.choose(date, kind),
        None => on_new_game.run(()),
    });
    Some(view! { <GameScreen play heading=language.say(HEADING) on_new_game on_play_another><DayChooser days /></GameScreen> }.into_any())
}

fn unavailable() -> impl IntoView {
    view! { <super::NotFoundPage heading=HEADING advice=UNAVAILABLE /> }
}
