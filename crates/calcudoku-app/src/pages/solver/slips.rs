//! Why a puzzle has no solution or several, with a button for each way to mend it.

use calcudoku_core::editor::Edit;
use calcudoku_core::puzzle::Variant;
use calcudoku_core::search::{Diagnosis, Mend};
use calcudoku_text::{solver, verdict};
use leptos::prelude::*;

use super::state::SolverState;
use crate::browser::focus;
use crate::components::use_language;

#[component]
pub fn Slips(state: SolverState) -> impl IntoView {
    let language = use_language();
    let finding = move |(sentence, mends): (String, Vec<Mend>), other_game: Option<Variant>| {
        let label = match &mends[..] {
            [] => other_game.map(|variant| solver::switch_to(language, variant)),
            [Mend { old, new, .. }] => Some(match (&old[..], &new[..]) {
                ([], []) => language.say(solver::USE_DIGIT).to_owned(),
                ([_], [cage]) => solver::change_to(language, cage.clue()),
                ([_], _) => language.say(solver::PART_CAGE).to_owned(),
                (_, [_]) => language.say(solver::JOIN_CAGES).to_owned(),
                _ => language.say(solver::MOVE_CELL).to_owned(),
            }),
            _ => Some(language.say(solver::USE_SIGNS).to_owned()),
        };
        let edit = other_game.map_or(Edit::Mend(mends), Edit::Switch);
        let apply = move |_| {
            // The button is about to go.
            focus::move_to(".report h2");
            state.edit(edit.clone());
        };
        let button = label.map(
            |label| view! { <button type="button" class="button" on:click=apply>{label}</button> },
        );
        view! { <li><p>{sentence}</p>{button}</li> }
    };
    let list = move |diagnosis: &Diagnosis| {
        let found =
            state.puzzle.get().map(|puzzle| verdict::findings(language, &puzzle, diagnosis));
        let mut other_game = diagnosis.other_game;
        found.into_iter().flatten().map(|it| finding(it, other_game.take())).collect_view()
    };
    view! {
        <ul class="slips" aria-live="polite">
            {move || match &state.findings.read().diagnosis {
                Some(diagnosis) => list(diagnosis).into_any(),
                None => view! { <li>{language.say(solver::DIAGNOSING)}</li> }.into_any(),
            }}
        </ul>
    }
}
