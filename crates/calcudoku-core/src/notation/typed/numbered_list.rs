//! The cage list whose cells are numbers: `+ 9 0,0 1,0`, `[(1,1),(2,1)] add 7`, `6+ 0 4 8`.
//!
//! Each line is a cage. The text does not say where its target is or how it numbers cells, so
//! every way is tried, and the one that tiles a square stands.

use super::attempt::{Account, Attempt};
use super::clue::scan_sign;
use super::scanner::Scanner;
use crate::notation::assemble::{self, Listed, Place};
use crate::notation::source::Line;
use crate::notation::{Cause, Note, Numbering, ReadError, Reading};
use crate::puzzle::{Clue, Operation};

struct Entry {
    line: usize,
    numbers: Vec<u64>,
    /// The operation, and how many numbers come before it.
    sign: Option<(Operation, usize)>,
}

pub(super) fn read(lines: &[Line]) -> Attempt {
    let (mut entries, mut account) = (Vec::new(), Account::default());
    for line in lines {
        match scan_entry(line) {
            Some(entry) => {
                account.used(line);
                entries.push(entry);
            }
            None => account.unused(line),
        }
    }
    // Without signs, the numbers could mean anything.
    if 3 * entries.iter().filter(|entry| entry.sign.is_some()).count() <= entries.len() {
        return Attempt::none();
    }
    let mut tries = Vec::new();
    for is_target_first in [true, false] {
        for (is_paired, first) in [(true, 0), (true, 1), (false, 0), (false, 1)] {
            tries.extend(try_numbering(&entries, is_target_first, Numbering { is_paired, first }));
        }
    }
    tries.sort_by_key(|(misfits, outcome)| (outcome.is_err(), *misfits));
    match &tries[..] {
        [] => Attempt::none(),
        [(_, Ok(one)), (_, Ok(other)), ..] if one.puzzle != other.puzzle => {
            account.close(Err(Cause::Ambiguous.into()))
        }
        [(_, outcome), ..] => account.close(outcome.clone()),
    }
}

/// A line of two numbers or more, at most one sign, and nothing else.
fn scan_entry(line: &Line) -> Option<Entry> {
    let mut scanner = Scanner::new(&line.text);
    let mut entry = Entry { line: line.number, numbers: Vec::new(), sign: None };
    while !scanner.after_gap().is_done() {
        if let Some(number) = scanner.number() {
            entry.numbers.push(number);
        } else if entry.sign.replace((scan_sign(&mut scanner)?.0, entry.numbers.len())).is_some() {
            return None;
        }
    }
    (entry.numbers.len() >= 2).then_some(entry)
}

/// The outcome of one way to read the entries, and how many cells keep it from tiling its square.
/// `None` if that is more than a slip or a lost line explains: the text is then not in this form.
fn try_numbering(
    entries: &[Entry],
    is_target_first: bool,
    numbering: Numbering,
) -> Option<(usize, Result<Reading, ReadError>)> {
    let Numbering { is_paired, first } = numbering;
    let per_cell = if is_paired { 2 } else { 1 };
    let count: usize = entries.iter().map(|entry| (entry.numbers.len() - 1) / per_cell).sum();
    let side = (1..).find(|side| count <= side * side + side / 2)? as u64;
    let (mut cages, mut fault) = (Vec::new(), None);
    for Entry { line, numbers, sign } in entries {
        let (target, cells) =
            if is_target_first { numbers.split_first()? } else { numbers.split_last()? };
        let (operation, before) =
            sign.unwrap_or((Operation::Given, if is_target_first { 0 } else { numbers.len() }));
        // The sign stands beside the target.
        (if is_target_first { before <= 1 } else { before >= cells.len() }).then_some(())?;
        let place = |cell: &[u64]| match cell
            .iter()
            .map(|number| number.checked_sub(first))
            .collect::<Vec<_>>()[..]
        {
            [Some(row), Some(column)] => Some((row, column)),
            [Some(index)] if !is_paired => Some((index / side, index % side)),
            _ => None,
        };
        let places: Vec<Place> = cells.chunks(per_cell).filter_map(place).collect();
        if places.len() * per_cell < cells.len() {
            fault.get_or_insert(Cause::CellNumbers(numbering).on_line(*line));
        }
        let clue = Clue::new(*target, operation);
        cages.push(Listed { name: clue.to_string(), line: Some(*line), places, clue: Some(clue) });
    }
    let misfits = assemble::misfits(side, &cages) + usize::from(fault.is_some());
    let name_of = |(row, column): Place| match is_paired {
        true => format!("({}, {})", row.saturating_add(first), column.saturating_add(first)),
        false => (row * side + column).saturating_add(first).to_string(),
    };
    let puzzle =
        fault.map_or_else(|| assemble::puzzle(assemble::size(side)?, &cages, &name_of), Err);
    let marked =
        entries.iter().filter(|entry| matches!(entry.sign, Some((Operation::Hidden, _)))).count();
    let reading = puzzle
        .map(|it| Reading::from(it).noting(Some(Note::Numbered(numbering))).noting_hidden(marked));
    (misfits as u64 <= side + 1 && side > 2).then_some((misfits, reading))
}
