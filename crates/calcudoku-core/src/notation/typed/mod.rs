//! The two forms that people type: the letter grid and the cage list.
//!
//! Titles and remarks are skipped, with a note. That is safe because a puzzle must be
//! complete without them: every cell in a cage, and every cage with a clue.

mod cage_list;
mod cell_name;
mod clue;
mod labelled;
mod letter_grid;
mod ordered;
mod rows;
mod scanner;
mod strays;
mod words;

use super::source::Line;
use super::{Cause, Letters, ReadError, Reading};
use crate::puzzle::Operation;
use cage_list::CageList;
use scanner::{Scanner, is_separator};

/// Reads the lines, if they look at all like either form.
pub(super) fn read(lines: &[Line], letters: Letters) -> Option<Result<Reading, ReadError>> {
    let lines: Vec<Line> = without_decoration(lines).flat_map(rows::part_grid_from_clues).collect();
    let (lines, solution) = split_off_solution(&lines);
    let (list, grids) = (CageList::scan(lines, letters), rows::find_grids(lines));
    // Either form can have a few lines that would pass for the other.
    let is_grid = grids.first().is_some_and(|grid| grid.even_rows() > list.weight());
    let reading = match list.read() {
        None | Some(Err(_)) if is_grid => letter_grid::read(lines, &grids),
        as_list => as_list?,
    };
    Some(reading.and_then(|reading| refuse_zero(lines, reading.skipping(solution))))
}

/// Parts the puzzle from a heading such as `Solution` and the rows of digits that end the text.
fn split_off_solution(lines: &[Line]) -> (&[Line], &[Line]) {
    let is_digits =
        |line: &Line| line.text.chars().all(|each| each.is_ascii_digit() || is_separator(each));
    let heading = lines.iter().rposition(|line| !is_digits(line));
    lines.split_at(
        heading.filter(|&at| words::heads_solution(&lines[at].text)).unwrap_or(lines.len()),
    )
}

/// Takes away comments, rules, the empty rows of a table, and bullets.
fn without_decoration(lines: &[Line]) -> impl Iterator<Item = Line> {
    let bullet = bullet(lines);
    let undecorate = move |line: &Line| {
        let text = line.text.split('#').next()?.split(" //").next()?;
        let text = bullet.and_then(|bullet| text.strip_prefix(bullet)).unwrap_or(text).trim();
        let has_content = text.contains(char::is_alphanumeric);
        has_content.then(|| Line { number: line.number, text: text.to_owned() })
    };
    lines.iter().filter_map(undecorate)
}

/// The sign that starts the items of a list, if most of them have a sign of their own as well.
fn bullet(lines: &[Line]) -> Option<&'static str> {
    let is_sign = |each| each != ':' && each != '=' && Operation::from_sign(each).is_some();
    ["- ", "* ", "• "].into_iter().find(|bullet| {
        let items = || lines.iter().filter_map(|line| line.text.strip_prefix(bullet));
        let signed = items().filter(|item| item.contains(is_sign)).count();
        signed >= 2 && 2 * signed > items().count()
    })
}

/// The side given by a line such as `6`, `6x6` or `Size: 6`.
fn stated_side(line: &Line) -> Option<u64> {
    let mut scanner = Scanner::new(&line.text);
    if scanner
        .attempt(|each| words::is_size(each.take_while(char::is_alphabetic)).then_some(()))
        .is_some()
    {
        scanner.take_while(|each| matches!(each, ':' | ' '));
    }
    scanner.skip_gap();
    let side = scanner.digits();
    scanner.skip_gap();
    scanner.attempt(|each| {
        each.take_while(|sign| Operation::from_sign(sign) == Some(Operation::Multiply));
        each.skip_gap();
        (each.digits() == side).then(|| each.skip_gap())
    });
    side.parse().ok().filter(|_| scanner.is_done())
}

/// A heading such as `Digits 0-5` on a 6×6 announces a variant, whatever the clues are.
fn refuse_zero(lines: &[Line], reading: Reading) -> Result<Reading, ReadError> {
    let highest = reading.puzzle.size().get() - 1;
    let ranges = ["-", "–", "..", " to ", " a "].map(|between| format!(" 0{between}{highest}"));
    let announces = |line: &&Line| {
        words::is_prose(&line.text) && ranges.iter().any(|range| line.text.contains(range))
    };
    lines.iter().find(announces).map_or(Ok(reading), |line| Err(Cause::Zero.on_line(line.number)))
}
