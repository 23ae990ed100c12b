use std::collections::HashSet;

use calcudoku_core::calendar::Date;
use calcudoku_core::daily::{Almanac, KINDS, deal_almanac};
use calcudoku_core::deal::Recipe;
use calcudoku_core::logic::grade;
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Level, Puzzle, Size, Variant};
use calcudoku_core::search::{Budget, Verdict, solve};

const FILE: &str = include_str!("../../../../public/daily.txt");

fn days_from(first: &str, count: i32) -> impl Iterator<Item = Date> {
    (0..count).filter_map(move |days| Date::parse(first)?.plus_days(days))
}

fn on(date: &str, side: usize) -> Option<(Puzzle, Level)> {
    Almanac::parse(FILE)?.puzzle(Date::parse(date)?, Size::new(side)?)
}

#[test]
fn every_puzzle_of_eight_years_is_fair_and_new() {
    let (almanac, mut seen) = (Almanac::parse(FILE).unwrap(), HashSet::new());
    for date in days_from("2026-12-28", 8 * 364) {
        for kind in KINDS {
            let (puzzle, level) = almanac.puzzle(date, kind).unwrap();
            assert_eq!(
                grade(&puzzle),
                Some(Recipe::of(kind.variant(), level).depth),
                "{date} {kind:?}"
            );
            assert!(
                matches!(solve(&puzzle, Budget::DEFAULT), Verdict::Unique(_)),
                "{date} {kind:?}"
            );
            assert!(seen.insert(puzzle), "{date} {kind:?}");
        }
    }
}

#[test]
fn a_week_gets_harder_from_monday() {
    use Level::*;
    let almanac = Almanac::parse(FILE).unwrap();
    for monday in ["0001-01-01", "2027-01-04", "2031-06-02"] {
        let week = |size| -> Vec<Level> {
            days_from(monday, 7).map(|date| almanac.puzzle(date, size).unwrap().1).collect()
        };
        assert_eq!(week(KINDS[0]), [Easy, Medium, Hard, Expert, Expert, Master, Master]);
        assert_eq!(week(KINDS[2]), [Easy, Medium, Hard, Expert, Expert, Master, Grandmaster]);
    }
}

/// A day's puzzle must never change.
#[test]
fn days_are_pinned() {
    let code = |date, side| share::encode(&on(date, side).unwrap().0);
    assert_eq!(code("2027-01-31", 6), "dHiDAE37TdD1x4IyNCYa3jZJoFykOX6");
    assert_eq!(code("2026-12-27", 4), "8AFeS7xEiMj4y4RQ");
    let almanac = Almanac::parse(FILE).unwrap();
    let [killer, sudoku] =
        [3, 4].map(|at| almanac.puzzle(Date::parse("2031-06-02").unwrap(), KINDS[at]));
    let codes = [killer, sudoku].map(|day| share::fingerprint(&share::encode(&day.unwrap().0)));
    assert_eq!(codes, ["ed27fcb00a4f", "dda283c43b1a"]);
    assert_eq!(code("2032-02-29", 4), "1iqQsGkC5iGQCivGG");
}

#[test]
fn every_date_has_its_own_kinds_and_no_other() {
    assert!(on("9999-12-31", 9).is_some());
    assert_eq!(on("2027-01-31", 5), None);
}

#[test]
fn another_text_or_a_file_cut_short_is_refused() {
    for text in ["", "<!DOCTYPE html>", &FILE[..FILE.len() / 2]] {
        assert_eq!(Almanac::parse(text), None);
    }
    assert_eq!(Almanac::parse(&FILE.replace('\n', "\r\n")), Almanac::parse(FILE));
}

#[test]
fn a_new_file_can_be_dealt() {
    let almanac = Almanac::parse(&deal_almanac(1)).unwrap();
    let (puzzle, level) = almanac.puzzle(Date::parse("2027-01-31").unwrap(), Size::MAX).unwrap();
    assert_eq!(
        (level, grade(&puzzle)),
        (Level::Grandmaster, Some(Recipe::of(Variant::Calcudoku, level).depth))
    );
}
