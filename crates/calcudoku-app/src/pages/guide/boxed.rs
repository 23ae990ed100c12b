//! The short guides to the games with boxes.

use calcudoku_core::puzzle::{Cage, House, Level, Variant};
use calcudoku_text::guide::basics::{NEXT, RULES, TRY};
use calcudoku_text::guide::levels::{FAIR, SHORT_PROMISE};
use calcudoku_text::guide::techniques::*;
use calcudoku_text::guide::{killer, sudoku};
use calcudoku_text::{Language, site};
use leptos::prelude::*;

use super::article::Guide;
use super::examples::{Lesson, any};
use super::parts::{self, paragraph, worked};
use super::tables;

pub const KILLER: Guide = Guide {
    title: site::KILLER_GUIDE,
    lead: killer::LEAD,
    sections: &[
        ("rules", RULES, |language| {
            let dealt = any(Variant::Killer, 4, Level::Medium);
            let lit = dealt.puzzle.cages().iter().map(Cage::cells).max_by_key(|cells| cells.len());
            parts::rules(language, &killer::RULE_LIST, Some(dealt).zip(lit), killer::SOLVED_CAPTION)
        }),
        ("try", TRY, |language| {
            let boards = [(killer::TRY_FIRST, Level::Easy), (killer::TRY_SECOND, Level::Medium)];
            let boards =
                boards.map(|(words, level)| (words, Some(any(Variant::Killer, 4, level).puzzle)));
            parts::first_puzzles(language, Variant::Killer, boards)
        }),
        ("sums", killer::SUMS, |language| {
            view! { {paragraph(language, killer::SUMS_INTRO)}{tables::sure_sums(language)} }
                .into_any()
        }),
        ("totals", killer::RULE_OF_45, |language| {
            let lessons =
                [(killer::STICKING_IN, Lesson::Total), (killer::STICKING_OUT, Lesson::StickingOut)];
            parts::lessons(language, Variant::Killer, &lessons)
        }),
        ("against", killer::AGAINST, |language| {
            view! { {paragraph(language, killer::AGAINST_NOTE)}{worked(language, Variant::Killer, Lesson::Pair)} }.into_any()
        }),
        ("levels", FAIR, |language| fairness(language, Variant::Killer)),
        ("next", NEXT, |language| parts::next(language, Variant::Killer)),
    ],
};

pub const SUDOKU: Guide = Guide {
    title: site::SUDOKU_GUIDE,
    lead: sudoku::LEAD,
    sections: &[
        ("rules", RULES, |language| {
            let dealt = any(Variant::Sudoku, 4, Level::Medium);
            let lit = dealt.puzzle.rules().cells(House::Box(0));
            parts::rules(language, &sudoku::RULE_LIST, Some((dealt, lit)), sudoku::SOLVED_CAPTION)
        }),
        ("try", TRY, |language| {
            let boards = [(sudoku::TRY_FIRST, 4), (sudoku::TRY_SECOND, 6)];
            let boards = boards
                .map(|(words, side)| (words, Some(any(Variant::Sudoku, side, Level::Easy).puzzle)));
            parts::first_puzzles(language, Variant::Sudoku, boards)
        }),
        ("singles", sudoku::SINGLES, |language| {
            let lessons =
                [(sudoku::ONLY_PLACE, Lesson::OnlyPlace), (sudoku::ONLY_DIGIT, Lesson::OnlyDigit)];
            parts::lessons(language, Variant::Sudoku, &lessons)
        }),
        ("deeper", DEEPER, |language| {
            let techniques = [
                (sudoku::CONFINED, sudoku::CONFINED_NOTE, Some(Lesson::Confined)),
                (SETS, sudoku::SETS_NOTE, Some(Lesson::Set)),
                (FISH, FISH_NOTE, Some(Lesson::Fish)),
                (sudoku::WINGS, sudoku::WINGS_NOTE, Some(Lesson::Wing)),
                (CHAINS, CHAINS_NOTE, None),
            ];
            parts::techniques(language, Variant::Sudoku, &techniques)
        }),
        ("levels", FAIR, |language| fairness(language, Variant::Sudoku)),
        ("next", NEXT, |language| parts::next(language, Variant::Sudoku)),
    ],
};

fn fairness(language: Language, variant: Variant) -> AnyView {
    view! { {paragraph(language, SHORT_PROMISE)}{tables::ladder(language, variant)} }.into_any()
}
