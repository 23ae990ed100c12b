use calcudoku_core::combinations::{ClueWays, Question, has_repeat};
use calcudoku_core::puzzle::Digit;
use calcudoku_text::combinations::*;
use leptos::prelude::*;

use crate::components::use_language;

/// The table, or why there is none. There is no question while the target is no number.
#[component]
pub fn Answer(question: Memo<Option<Question>>) -> impl IntoView {
    let language = use_language();
    let rows = Memo::new(move |_| question.get().and_then(Question::table));
    let count = move || Some(rows.read().as_ref()?.iter().map(|row| row.combinations.len()).sum());
    let status = move || match (question.get(), count()) {
        (None, _) => language.say(BAD_TARGET).to_owned(),
        (Some(question), None) => too_many(language, question),
        (Some(question), Some(count)) => summary(language, question, count),
    };
    view! {
        <section class="result" aria-labelledby="summary">
            <p id="summary" role="status">{status}</p>
            {move || rows.read().as_deref().filter(|rows| !rows.is_empty()).map(table)}
        </section>
    }
}

fn table(rows: &[ClueWays]) -> AnyView {
    let language = use_language();
    let has_only_way = rows.iter().any(|row| row.combinations.len() == 1);
    let has_bend = rows.iter().flat_map(|row| &row.combinations).any(|each| has_repeat(each));
    let key = |is_shown: bool, class: &'static str, words| {
        is_shown.then(
            || view! { <li><span class=class aria-hidden="true"></span>{language.say(words)}</li> },
        )
    };
    view! {
        <ul class="legend soft">
            {key(has_only_way, "set only", ONLY_WAY)}
            {key(has_bend, "set bent", NEEDS_BEND)}
        </ul>
        <table class="figures" aria-labelledby="summary">
            <thead>
                <tr>
                    <th scope="col">{language.say(CLUE)}</th>
                    <th scope="col">{language.say(COMBINATIONS)}</th>
                    <th scope="col">{language.say(CERTAIN)}</th>
                </tr>
            </thead>
            <tbody>{rows.iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn row(row: &ClueWays) -> impl IntoView + use<> {
    let is_only = row.combinations.len() == 1;
    let set = |digits: &Vec<Digit>| {
        view! { <li class="set" class:only=is_only class:bent=has_repeat(digits)>{spaced(digits.iter().copied())}</li> }
    };
    view! {
        <tr>
            <th scope="row">{row.clue.to_string()}</th>
            <td><ul>{row.combinations.iter().map(set).collect_view()}</ul></td>
            <td>{spaced(row.certain_digits())}</td>
        </tr>
    }
}

/// `1 2 6`, which a screen reader says as digits and not as one number.
fn spaced(digits: impl Iterator<Item = Digit>) -> String {
    digits.map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
}
