use calcudoku_core::deal::Dealt;
use calcudoku_core::puzzle::Entry;
use calcudoku_text::names;
use calcudoku_text::print::*;
use leptos::prelude::*;

use super::run::{Job, Leaf};
use crate::browser::page;
use crate::components::board::{Diagram, looks_of};
use crate::components::use_language;
use crate::{Page, address};

/// One page, the same on the screen as on paper. Only the browser draws it.
#[component]
pub fn Paper(leaf: Leaf) -> impl IntoView {
    let language = use_language();
    let Leaf { job: Job { setup, order, .. }, number, first, puzzles, room, solutions_at } = leaf;
    let shows_solutions = solutions_at.is_some();
    let title = if shows_solutions {
        language.say(SOLUTIONS)
    } else {
        names::game(order.rules().variant())
    };
    let figure = |(number, dealt): (usize, &Dealt)| {
        let looks = looks_of(|cell| {
            if shows_solutions { Entry::Digit(dealt.solution[cell]) } else { Entry::EMPTY }
        });
        view! {
            <figure>
                <figcaption>{number}</figcaption>
                <Diagram puzzle=dealt.puzzle.clone() looks />
            </figure>
        }
    };
    let blanks = (!shows_solutions).then(|| {
        view! {
            <p class="blank name">{language.say(NAME)}</p>
            <p class="blank">{language.say(DATE)}</p>
        }
    });
    view! {
        <div class="paper">
            <article data-room=room data-solutions=shows_solutions>
                <header>
                    <h2>{title}<small>{names::size_and_level(language, order.rules(), Some(order.level()))}</small></h2>
                    {blanks}
                </header>
                {(setup.has_rules && !shows_solutions).then(|| view! { <p class="rules">{rules(language, order)}</p> })}
                <div class="puzzles">{(first..).zip(puzzles.iter()).map(figure).collect_view()}</div>
                <footer>
                    // On a pupil's page, the address would lead to the solutions.
                    <span>{page::absolute(&solutions_at.map_or(address::root(language).into(), |query| Page::Print.path(language) + &query))}</span>
                    <span>{number}</span>
                </footer>
            </article>
        </div>
    }
}
