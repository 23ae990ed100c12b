//! Why a puzzle has no solution or several, with a button for each way to mend it.

use calcudoku_core::editor::Edit;
use calcudoku_core::search::{Diagnosis, Mend};
use calcudoku_text::{solver, verdict};
use leptos::prelude::*;

use super::desk::Desk;
use crate::browser::focus;
use crate::components::use_language;

#[component]
pub fn Slips(desk: Desk) -> impl IntoView {
    let language = use_language();
    let finding = move |(sentence, mends): (String, Vec<Mend>)| {
        let label = match &mends[..] {
            [] => None,
            [Mend { old, new, .. }] => Some(match (&old[..], &new[..]) {
                ([_], [cage]) => solver::change_to(language, cage.clue()),
                ([_], _) => language.say(solver::PART_CAGE).to_owned(),
                (_, [_]) => language.say(solver::JOIN_CAGES).to_owned(),
                _ => language.say(solver::MOVE_CELL).to_owned(),
            }),
            _ => Some(language.say(solver::USE_SIGNS).to_owned()),
        };
        let edit = Edit::Recage(mends.into_iter().flat_map(|mend| mend.new).collect());
        let apply = move |_| {
            // The button is about to go.
            focus::move_to(".report h2");
            desk.edit(edit.clone());
        };
        let button = label.map(
            |label| view! { <button type="button" class="button" on:click=apply>{label}</button> },
        );
        view! { <li><p>{sentence}</p>{button}</li> }
    };
    let list = move |diagnosis: &Diagnosis| {
        verdict::findings(language, diagnosis).into_iter().map(finding).collect_view()
    };
    view! {
        <ul class="slips" aria-live="polite">
            {move || match &desk.findings.read().diagnosis {
                Some(diagnosis) => list(diagnosis).into_any(),
                None => view! { <li>{language.say(solver::DIAGNOSING)}</li> }.into_any(),
            }}
        </ul>
    }
}
