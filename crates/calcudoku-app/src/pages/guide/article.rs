//! The guide's sections, in order.

use std::sync::OnceLock;

use calcudoku_core::logic::Scene;
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Entry, Level, Puzzle, Size};
use calcudoku_text::guide::basics::*;
use calcudoku_text::guide::levels::*;
use calcudoku_text::guide::techniques::*;
use calcudoku_text::{Language, Phrase, reasoning};
use leptos::prelude::*;

use super::examples::{self, Lesson, Worked};
use super::tables;
use crate::components::PageLink;
use crate::components::board::{Diagram, draw_scene, looks_of};
use crate::{Page, address};

type Section = (&'static str, Phrase, fn(Language) -> AnyView);

const SECTIONS: [Section; 9] = [
    ("rules", RULES, rules),
    ("try", TRY, first_puzzles),
    ("cages", CAGES, cages),
    ("totals", TOTALS, totals),
    ("order", ORDER, order),
    ("deeper", DEEPER, deeper),
    ("levels", FAIR, fairness),
    ("controls", CONTROLS, controls),
    ("next", NEXT, next),
];

/// The whole article. Finding its examples takes some deals, so it is written once.
pub fn html(language: Language) -> &'static str {
    static WRITTEN: [OnceLock<String>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    WRITTEN[language as usize].get_or_init(|| article(language).to_html())
}

fn article(language: Language) -> impl IntoView {
    let link = |(id, title, _): Section| view! { <li><a href=format!("#{id}") rel="external">{language.say(title)}</a></li> };
    let section = |(id, title, content): Section| view! { <section id=id><h2>{language.say(title)}</h2>{content(language)}</section> };
    view! {
        <header>
            <h1>{language.say(TITLE)}</h1>
            <p class="soft">{language.say(LEAD)}</p>
        </header>
        <nav aria-label=language.say(CONTENTS)><ol>{SECTIONS.into_iter().map(link).collect_view()}</ol></nav>
        {SECTIONS.into_iter().map(section).collect_view()}
    }
}

fn paragraph(language: Language, words: Phrase) -> impl IntoView {
    view! { <p>{language.say(words)}</p> }
}

fn numbered(items: Vec<String>) -> impl IntoView {
    view! { <ol>{items.into_iter().map(|item| view! { <li>{item}</li> }).collect_view()}</ol> }
}

fn rules(language: Language) -> AnyView {
    let figure = examples::showcase().map(|(dealt, cage)| {
        let scene = Scene { subject: cage.cells(), ..Scene::default() };
        let looks = draw_scene(&looks_of(|cell| Entry::Digit(dealt.solution[cell])), &scene);
        view! { <figure><Diagram puzzle=dealt.puzzle looks /><figcaption>{language.say(SOLVED_CAPTION)}</figcaption></figure> }
    });
    let rules = numbered(RULE_LIST.map(|rule| language.say(rule).to_owned()).into());
    view! { {rules}{figure}{paragraph(language, ORIGIN)} }.into_any()
}

fn first_puzzles(language: Language) -> AnyView {
    let practice = |puzzle: Puzzle| view! { <div class="practice" data-code=share::encode(&puzzle)><Diagram puzzle=puzzle.clone() /></div> };
    let easy = address::new_game(language, Size::clamped(4), Level::Easy);
    view! {
        {paragraph(language, TRY_FIRST)}
        {examples::first_practice().map(practice)}
        {paragraph(language, TRY_SECOND)}
        {examples::second_practice().map(practice)}
        <p class="invitation">{language.say(READY)} <a class="button primary" href=easy rel="external">{language.say(PLAY_EASY)}</a></p>
    }
    .into_any()
}

fn worked(language: Language, lesson: Lesson) -> impl IntoView {
    lesson.worked().map(|Worked { puzzle, board, lead_in, step }| {
        let pages =
            lead_in.iter().chain([&step]).map(|step| reasoning::step_page(language, &puzzle, step));
        let caption = pages.collect::<Vec<String>>().join(" ");
        let looks = draw_scene(&looks_of(|cell| board[cell]), &step.scene);
        view! { <figure><Diagram puzzle looks /><figcaption>{caption}</figcaption></figure> }
    })
}

fn cages(language: Language) -> AnyView {
    view! { {paragraph(language, CAGES_INTRO)}{tables::cages(language)}{paragraph(language, PAIRS_NOTE)}{worked(language, Lesson::Pair)} }.into_any()
}

fn totals(language: Language) -> AnyView {
    view! { {paragraph(language, TOTALS_INTRO)}{tables::totals(language)}{worked(language, Lesson::Total)} }.into_any()
}

fn order(language: Language) -> AnyView {
    numbered(order_of_work(language, tables::SIZE, &tables::tight_divisions()).into()).into_any()
}

fn deeper(language: Language) -> AnyView {
    let techniques = [
        (CLAIMING, CLAIMING_NOTE, Some(Lesson::Claiming)),
        (SETS, SETS_NOTE, Some(Lesson::Set)),
        (FISH, FISH_NOTE, Some(Lesson::Fish)),
        (PARITY, PARITY_NOTE, Some(Lesson::Parity)),
        (CHAINS, CHAINS_NOTE, None),
    ];
    let technique = |(name, idea, lesson): (Phrase, Phrase, Option<Lesson>)| {
        view! { <h3>{language.say(name)}</h3>{paragraph(language, idea)}{lesson.map(|lesson| worked(language, lesson))} }
    };
    view! { {paragraph(language, DEEPER_INTRO)}{techniques.into_iter().map(technique).collect_view()} }.into_any()
}

fn fairness(language: Language) -> AnyView {
    view! { {paragraph(language, PROMISE)}{paragraph(language, LEVELS_NOTE)}{tables::levels(language)}{paragraph(language, WHAT_TO_PLAY)} }.into_any()
}

fn controls(language: Language) -> AnyView {
    let control =
        |(name, effect)| view! { <dt>{language.say(name)}</dt><dd>{language.say(effect)}</dd> };
    view! { <dl>{CONTROL_LIST.into_iter().map(control).collect_view()}</dl>{paragraph(language, KEYS_NOTE)} }.into_any()
}

fn next(language: Language) -> AnyView {
    let page = |to: Page| view! { <dt><PageLink to label=to.words().name /></dt><dd>{language.say(to.words().description)}</dd> };
    let pages = [Page::Daily, Page::Solver, Page::Combinations, Page::Print];
    view! { <dl>{pages.into_iter().map(page).collect_view()}</dl> }.into_any()
}
