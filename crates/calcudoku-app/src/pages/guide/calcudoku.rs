//! The guide to Calcudoku.

use calcudoku_core::puzzle::Variant;
use calcudoku_text::Language;
use calcudoku_text::guide::basics::*;
use calcudoku_text::guide::levels::*;
use calcudoku_text::guide::techniques::*;
use leptos::prelude::*;

use super::article::Guide;
use super::examples::{self, Lesson};
use super::parts::{self, numbered, paragraph, worked};
use super::tables;

const GAME: Variant = Variant::Calcudoku;

pub const GUIDE: Guide = Guide {
    title: TITLE,
    lead: LEAD,
    sections: &[
        ("rules", RULES, rules),
        ("try", TRY, first_puzzles),
        ("cages", CAGES, cages),
        ("totals", TOTALS, totals),
        ("order", ORDER, order),
        ("deeper", DEEPER, deeper),
        ("levels", FAIR, fairness),
        ("controls", CONTROLS, controls),
        ("next", NEXT, |language| parts::next(language, GAME)),
    ],
};

fn rules(language: Language) -> AnyView {
    let solved = examples::showcase().map(|(dealt, cage)| (dealt, cage.cells()));
    view! { {parts::rules(language, &RULE_LIST, solved, SOLVED_CAPTION)}{paragraph(language, ORIGIN)} }.into_any()
}

fn first_puzzles(language: Language) -> AnyView {
    let boards =
        [(TRY_FIRST, examples::first_practice()), (TRY_SECOND, examples::second_practice())];
    parts::first_puzzles(language, GAME, boards)
}

fn cages(language: Language) -> AnyView {
    view! { {paragraph(language, CAGES_INTRO)}{tables::cages(language)}{paragraph(language, PAIRS_NOTE)}{worked(language, GAME, Lesson::Pair)} }.into_any()
}

fn totals(language: Language) -> AnyView {
    view! { {paragraph(language, TOTALS_INTRO)}{tables::totals(language)}{worked(language, GAME, Lesson::Total)} }.into_any()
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
    view! { {paragraph(language, DEEPER_INTRO)}{parts::techniques(language, GAME, &techniques)} }
        .into_any()
}

fn fairness(language: Language) -> AnyView {
    view! { {paragraph(language, PROMISE)}{paragraph(language, LEVELS_NOTE)}{tables::levels(language)}{paragraph(language, WHAT_TO_PLAY)} }.into_any()
}

fn controls(language: Language) -> AnyView {
    let control =
        |(name, effect)| view! { <dt>{language.say(name)}</dt><dd>{language.say(effect)}</dd> };
    view! { <dl>{CONTROL_LIST.into_iter().map(control).collect_view()}</dl>{paragraph(language, KEYS_NOTE)} }.into_any()
}
