//! The two forms in which the Sudoku forums post a Killer. Each has an item for every cell.
//!
//! - Long: `3x3::k:`, then numbers parted by colons. Each is 256 times the sum of the cell's cage,
//!   plus the cage's number.
//! - Short: a character a cell. One cell of a cage has its sum, and the others arrows towards it.
//!
//! In both, a sum of 0 is no cage.

use super::assemble::{self, place, row_and_column};
use super::error::excerpt;
use super::{Cause, OtherHouses};
use crate::puzzle::{
    Cell, Cells, Clue, Direction, Givens, Grid, Operation, Puzzle, Rules, Variant,
};

const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// In the order of [`Direction::ALL`].
const ARROWS: &str = "^>v<";

/// Whether a line could be the rest of a Killer that was wrapped, or written in rows.
pub(super) fn may_continue(line: &str) -> bool {
    let is_long = line.contains(':') && line.chars().all(|it| it.is_ascii_digit() || it == ':');
    is_long
        || line.parse::<u16>().is_ok()
        || (line.contains(['<', '>', '^']) && !line.contains(' '))
}

/// The puzzle, if the text is in one of the forms.
pub(super) fn read(text: &str) -> Option<Result<Puzzle, Cause>> {
    if let Some((head, numbers)) = text.split_once(":k:").filter(|(head, _)| head.contains("x")) {
        return Some(match head.ends_with(':') {
            true => read_long(numbers),
            false => Err(Cause::OtherHouses(OtherHouses::Diagonals)),
        });
    }
    let is_short = |word: &&str| {
        word.len() >= 16 && 4 * word.matches(['<', '>', '^', 'v']).count() > word.len()
    };
    text.split([' ', '\t', '"', '`']).find(is_short).map(read_short)
}

fn read_long(text: &str) -> Result<Puzzle, Cause> {
    let items = text.split(|each: char| ":\"`".contains(each) || each.is_whitespace());
    let number = |item: &str| item.parse().map_err(|_| Cause::StrayLine(excerpt(item)));
    let numbers: Vec<u64> =
        items.filter(|it| !it.is_empty()).map(number).collect::<Result<_, _>>()?;
    let rules = rules_of(numbers.len())?;
    assemble_cages(rules, rules.size().cells().zip(numbers).map(|(cell, it)| (cell, it, it / 256)))
}

fn read_short(text: &str) -> Result<Puzzle, Cause> {
    let rules = rules_of(text.chars().count())?;
    let (size, mut marks) = (rules.size(), Grid::filled(' '));
    size.cells().zip(text.chars()).for_each(|(cell, mark)| marks[cell] = mark);
    let head_of = |start: Cell| {
        let next = |&cell: &Cell| cell.step(Direction::ALL[ARROWS.find(marks[cell])?], size);
        // Arrows that run in a circle would never end.
        let head =
            std::iter::successors(Some(start), next).take(size.area()).last().unwrap_or(start);
        let lost = || Cause::LostArrow { cell: row_and_column(place(start)) };
        Ok((start, head.index() as u64, SUMS.find(marks[head]).ok_or_else(lost)? as u64))
    };
    assemble_cages(rules, size.cells().map(head_of).collect::<Result<Vec<_>, Cause>>()?)
}

fn rules_of(count: usize) -> Result<Rules, Cause> {
    let rules = assemble::rules(Variant::Killer, count.isqrt() as u64).ok();
    rules.filter(|rules| rules.size().area() == count).ok_or(Cause::CellCount(count))
}

/// Gathers cells, each with something that stands for its cage, and that cage's sum.
fn assemble_cages(
    rules: Rules,
    cells: impl IntoIterator<Item = (Cell, u64, u64)>,
) -> Result<Puzzle, Cause> {
    let mut cages: Vec<(u64, u64, Cells)> = Vec::new();
    for (cell, key, sum) in cells.into_iter().filter(|&(_, _, sum)| sum > 0) {
        match cages.iter_mut().find(|(known, ..)| *known == key) {
            Some((_, _, cells)) => *cells = cells.with(cell),
            None => cages.push((key, sum, Cells::only(cell))),
        }
    }
    let clued = |(_, sum, cells)| (cells, Some(Clue::new(sum, Operation::AddDistinct)));
    assemble::of_regions(rules, Givens::BLANK, cages.into_iter().map(clued))
}
