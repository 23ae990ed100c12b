use calcudoku_core::game::{Category, Times, times_by_category};
use calcudoku_core::storage::Shelf;
use calcudoku_text::game::duration;
use calcudoku_text::games::*;
use calcudoku_text::{Language, Phrase, names};
use leptos::prelude::*;

use crate::components::use_language;

/// The chart has a bar for each of so many latest wins.
const CHART_BARS: usize = 20;
const CHART_HEIGHT: u64 = 24;

/// Wins and times for each game, size and level, with the games that had help apart.
#[component]
pub fn Statistics(shelf: RwSignal<Shelf>) -> impl IntoView {
    let language = use_language();
    let times = Memo::new(move |_| times_by_category(shelf.read().wins()));
    let table = move |caption: Phrase, with_help: bool| {
        let times = times.read();
        let of_kind = times.iter().filter(|(category, _)| category.with_help == with_help);
        let rows: Vec<_> =
            of_kind.map(|(&category, times)| row(language, category, times)).collect();
        let heads = [PUZZLE, WINS, BEST, MEDIAN, LATEST]
            .map(|head| view! { <th scope="col">{language.say(head)}</th> });
        (!rows.is_empty()).then(|| {
            view! {
                <table class="figures">
                    <caption>{language.say(caption)}</caption>
                    <thead><tr>{heads.to_vec()}</tr></thead>
                    <tbody>{rows}</tbody>
                </table>
            }
        })
    };
    view! {
        <section hidden=move || times.read().is_empty()>
            <h2>{language.say(STATISTICS)}</h2>
            {move || table(WITHOUT_HELP, false)}
            {move || table(WITH_HELP, true)}
        </section>
    }
}

fn row(language: Language, category: Category, times: &Times) -> impl IntoView + use<> {
    view! {
        <tr>
            <th scope="row">{names::puzzle(language, category.rules, category.level)}</th>
            <td>{times.in_order().len()}</td>
            <td>{times.best().map(duration)}</td>
            <td>{times.median().map(duration)}</td>
            <td>{chart(times.in_order())}</td>
        </tr>
    }
}

fn chart(times: &[u64]) -> impl IntoView + use<> {
    let latest = times.rchunks(CHART_BARS).next().unwrap_or_default();
    let step = latest.iter().max().map_or(1, |longest| longest.div_ceil(CHART_HEIGHT).max(1));
    let bar = |(place, time): (usize, &u64)| {
        format!("M{} {CHART_HEIGHT}h3v-{}h-3z", place * 4, time.div_ceil(step).max(1))
    };
    let bars: String = latest.iter().enumerate().map(bar).collect();
    let label = latest.iter().copied().map(duration).collect::<Vec<String>>().join(", ");
    view! {
        <svg class="chart" role="img" aria-label=label viewBox=format!("0 0 {} {CHART_HEIGHT}", CHART_BARS * 4)>
            <path d=bars />
        </svg>
    }
}
