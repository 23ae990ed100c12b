//! What every game's guide is made of.

use calcudoku_core::deal::Dealt;
use calcudoku_core::logic::Scene;
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Cells, Entry, Level, Puzzle, Rules, Size, Variant};
use calcudoku_text::guide::basics::{PLAY_EASY, READY};
use calcudoku_text::{Language, Phrase, reasoning};
use leptos::prelude::*;

use super::examples::{Lesson, Worked};
use crate::components::board::{Diagram, draw_scene, looks_of};
use crate::{Page, address};

pub fn paragraph(language: Language, words: Phrase) -> impl IntoView {
    view! { <p>{language.say(words)}</p> }
}

pub fn numbered(items: Vec<String>) -> impl IntoView {
    view! { <ol>{items.into_iter().map(|item| view! { <li>{item}</li> }).collect_view()}</ol> }
}

/// The rules, and a solved puzzle with some cells lit.
pub fn rules(
    language: Language,
    rules: &[Phrase],
    solved: Option<(Dealt, Cells)>,
    caption: Phrase,
) -> AnyView {
    let figure = solved.map(|(dealt, subject)| {
        let scene = Scene { subject, ..Scene::default() };
        let looks = draw_scene(&looks_of(|cell| Entry::Digit(dealt.solution[cell])), &scene);
        view! { <figure><Diagram puzzle=dealt.puzzle looks /><figcaption>{language.say(caption)}</figcaption></figure> }
    });
    view! { {numbered(rules.iter().map(|&rule| language.say(rule).to_owned()).collect())}{figure} }
        .into_any()
}

/// Boards to try, each after some advice, and the way to a first real puzzle.
pub fn first_puzzles(
    language: Language,
    variant: Variant,
    boards: [(Phrase, Option<Puzzle>); 2],
) -> AnyView {
    let practice = |puzzle: Puzzle| view! { <div class="practice" data-code=share::encode(&puzzle)><Diagram puzzle=puzzle.clone() /></div> };
    let easy = address::new_game(language, Rules::at_least(variant, Size::clamped(4)), Level::Easy);
    view! {
        {boards.map(|(advice, puzzle)| view! { {paragraph(language, advice)}{puzzle.map(practice)} })}
        <p class="invitation">{language.say(READY)} <a class="button primary" href=easy>{language.say(PLAY_EASY)}</a></p>
    }
    .into_any()
}

pub fn worked(language: Language, variant: Variant, lesson: Lesson) -> impl IntoView {
    lesson.worked(variant).map(|Worked { puzzle, board, lead_in, step }| {
        let pages =
            lead_in.iter().chain([&step]).map(|step| reasoning::step_page(language, &puzzle, step));
        let caption = pages.collect::<Vec<String>>().join(" ");
        let looks = draw_scene(&looks_of(|cell| board[cell]), &step.scene);
        view! { <figure><Diagram puzzle looks /><figcaption>{caption}</figcaption></figure> }
    })
}

/// Ideas, each with its example.
pub fn lessons(language: Language, variant: Variant, lessons: &[(Phrase, Lesson)]) -> AnyView {
    let taught = |&(idea, lesson): &(Phrase, Lesson)| view! { {paragraph(language, idea)}{worked(language, variant, lesson)} };
    lessons.iter().map(taught).collect_view().into_any()
}

/// Techniques, each with its name, its idea and perhaps an example.
pub fn techniques(
    language: Language,
    variant: Variant,
    techniques: &[(Phrase, Phrase, Option<Lesson>)],
) -> AnyView {
    let technique = |&(name, idea, lesson): &(Phrase, Phrase, Option<Lesson>)| {
        view! { <h3>{language.say(name)}</h3>{paragraph(language, idea)}{lesson.map(|lesson| worked(language, variant, lesson))} }
    };
    techniques.iter().map(technique).collect_view().into_any()
}

/// Links to the other pages, and to the other games' guides.
pub fn next(language: Language, variant: Variant) -> AnyView {
    let page = |to: Page| view! { <dt><a href=to.path(language)>{language.say(to.name())}</a></dt><dd>{language.say(to.words().description)}</dd> };
    let guides = Variant::ALL.into_iter().filter(|&other| other != variant).map(Page::Guide);
    let pages =
        [Page::Daily, Page::Solver, Page::Combinations, Page::Print].into_iter().chain(guides);
    view! { <dl>{pages.map(page).collect_view()}</dl> }.into_any()
}
