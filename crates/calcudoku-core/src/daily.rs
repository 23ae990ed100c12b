//! The daily puzzles: 52 weeks, dealt once into a file, so that no change to the dealer can
//! change a day's puzzle.
//!
//! The file has a line for each puzzle, `LEVEL CODE`: a Monday's five, then the Tuesday's,
//! and so on. Each time that the weeks come round again, the puzzles are turned or mirrored.

use crate::calendar::Date;
use crate::deal::{Dealer, Dealt, Order, nth_seed};
use crate::logic::grade;
use crate::notation::share;
use crate::puzzle::{Cage, Cell, Digit, Givens, Level, Puzzle, Rules, Size, Variant};

/// The games and sizes of a day's puzzles.
pub const KINDS: [Rules; 5] = [
    Rules::at_least(Variant::Calcudoku, Size::clamped(4)),
    Rules::at_least(Variant::Calcudoku, Size::clamped(6)),
    Rules::at_least(Variant::Calcudoku, Size::clamped(9)),
    Rules::at_least(Variant::Killer, Size::clamped(9)),
    Rules::at_least(Variant::Sudoku, Size::clamped(6)),
];

const DAYS: usize = 52 * 7;
/// The day of the file's first line, Monday 2026-12-28, counted as [`Date::days`] does.
const FIRST_MONDAY: i32 = 20_815;
/// The ways to turn and mirror a square, the first of which leaves it as it is.
const SYMMETRIES: i32 = 8;

/// From Monday to Sunday. A kind that lacks a level takes the hardest that it has.
const WEEK: [Level; 7] = {
    use Level::*;
    [Easy, Medium, Hard, Expert, Expert, Master, Grandmaster]
};

/// Every day's puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Almanac {
    codes: Vec<(Level, String)>,
}

impl Almanac {
    /// Reads the file. `None` if it is cut short or is some other text.
    pub fn parse(file: &str) -> Option<Self> {
        let read = |line: &str| {
            let (level, code) = line.split_once(' ')?;
            Some((Level::from_key(level)?, code.to_owned()))
        };
        let codes: Vec<_> = file.lines().map(read).collect::<Option<_>>()?;
        (codes.len() == DAYS * KINDS.len()).then_some(Self { codes })
    }

    /// The day's puzzle, for any date. `None` if the rules are not among [`KINDS`].
    pub fn puzzle(&self, date: Date, rules: impl Into<Rules>) -> Option<(Puzzle, Level)> {
        let rules = rules.into();
        let days = date.days() - FIRST_MONDAY;
        let (round, day) = (days.div_euclid(DAYS as i32), days.rem_euclid(DAYS as i32) as usize);
        let place = KINDS.iter().position(|&each| each == rules)?;
        let (level, code) = self.codes.get(day * KINDS.len() + place)?;
        let puzzle = share::decode(code).ok().filter(|puzzle| puzzle.rules() == rules)?;
        Some((turned(&puzzle, round.rem_euclid(SYMMETRIES)), *level))
    }
}

/// Deals a whole file, in which no puzzle comes twice, however it is turned.
pub fn deal_almanac(seed: u64) -> String {
    let (mut dealer, mut seen, mut file) = (Dealer::default(), Vec::new(), String::new());
    let mut seeds = (0..).map(|n| nth_seed(seed, n));
    for (&level, rules) in
        WEEK.iter().cycle().take(DAYS).flat_map(|level| KINDS.map(|rules| (level, rules)))
    {
        let order = Order::nearest(rules, level, false);
        for seed in &mut seeds {
            let Dealt { puzzle, level, .. } = dealer.deal(order, seed);
            let turns: Vec<Puzzle> = (0..SYMMETRIES).map(|way| turned(&puzzle, way)).collect();
            let depth = grade(&puzzle);
            let is_new =
                !turns[1..].contains(&puzzle) && !turns.iter().any(|turn| seen.contains(turn));
            // A chain is followed in reading order, so a turn can put one out of reach.
            if is_new && turns.iter().all(|turn| grade(turn) == depth) {
                file += &format!("{} {}\n", level.key(), share::encode(&puzzle));
                seen.push(puzzle);
                break;
            }
        }
    }
    file
}

/// The bits of `way` mirror the rows, mirror the columns, and swap the two. Oblong boxes cannot be
/// swapped, so the givens count down in place of that; such a puzzle has no cages here.
fn turned(puzzle: &Puzzle, way: i32) -> Puzzle {
    let size = puzzle.size();
    let is_oblong = puzzle.rules().box_shape().is_some_and(|shape| shape.rows != shape.columns);
    let (swaps, counts_down) = (way & 4 != 0 && !is_oblong, way & 4 != 0 && is_oblong);
    let mirror = |index: usize, bit| if way & bit == 0 { index } else { size.get() - 1 - index };
    let moved = |cell: Cell| {
        let (row, column) = (mirror(cell.row(), 1), mirror(cell.column(), 2));
        if swaps { size.cell(column, row) } else { size.cell(row, column) }
    };
    let cage = |cage: &Cage| Cage::new(cage.cells().filter_map(moved).collect(), cage.clue());
    let mut givens = Givens::BLANK;
    for (cell, digit) in puzzle.givens().each() {
        let counted_down = Digit::from_index(size.get() - 1 - digit.index());
        givens[moved(cell).unwrap_or(cell)] = Some(if counts_down { counted_down } else { digit });
    }
    Puzzle::unchecked(puzzle.rules(), puzzle.cages().iter().filter_map(cage).collect(), givens)
}
