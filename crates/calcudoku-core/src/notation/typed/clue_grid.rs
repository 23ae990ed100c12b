//! Two grids, one above the other: each clue in a cell of its cage, with `-` or `.` in the other
//! cells, and the labels of the cages.

use super::attempt::{Account, Attempt};
use super::clue::{self, Side, TypedClue};
use super::labels::Labels;
use super::rows::Row;
use super::scanner::Scanner;
use super::words;
use crate::notation::error::excerpt;
use crate::notation::source::Line;
use crate::notation::{Cause, Note, ReadError, Reading};

const BLANKS: [&str; 3] = ["-", ".", "_"];

pub(super) fn read(lines: &[Line]) -> Attempt {
    let (mut rows, mut account) = (Vec::new(), Account::default());
    for (at, line) in lines.iter().enumerate() {
        let cells = line.text.split([' ', '\t', ',', ';']).filter(|cell| !cell.is_empty());
        match cells.collect::<Vec<_>>() {
            labels if labels.len() > 2 && !words::is_prose(&line.text) => {
                rows.push(Row { line, at, labels })
            }
            _ => account.unused(line),
        }
    }
    let has_blank = |row: &Row| row.labels.iter().any(|cell| BLANKS.contains(cell));
    let (clues, labels) = match rows.split_at(rows.len() / 2) {
        (upper, lower) if upper.iter().any(has_blank) => (upper, lower),
        (upper, lower) => (lower, upper),
    };
    let is_full = |row: &&Row| row.labels.len() == labels.len();
    let is_form = clues.iter().any(has_blank)
        && !labels.iter().any(|row| words::has_sign(&row.labels.concat().replace(['x', 'X'], "")));
    // It can name a slip in one row, but with more it is some other form.
    if !is_form
        || clues.len() != labels.len()
        || rows.iter().filter(is_full).count() + 1 < rows.len()
    {
        return Attempt::none();
    }
    rows.iter().for_each(|row| account.used(row.line));
    for (row, odd) in
        [clues, labels].into_iter().flat_map(|grid| (1..).zip(grid)).filter(|(_, it)| !is_full(it))
    {
        let cause = Cause::RowLength { row, found: odd.labels.len(), expected: labels.len() };
        account.refuse(cause.on_line(odd.line.number));
    }
    account.close(assign(clues, labels))
}

fn assign(clues: &[Row], rows: &[Row]) -> Result<Reading, ReadError> {
    let (mut labels, mut typed) = (Labels::new(rows), Vec::new());
    for (Row { line, labels: cells, .. }, row) in clues.iter().zip(rows) {
        for (cell, label) in
            cells.iter().zip(&row.labels).filter(|(cell, _)| !BLANKS.contains(cell))
        {
            let clue = TypedClue::alone(Scanner::new(cell), line.number);
            let clue = clue.ok_or_else(|| Cause::BadClue(excerpt(cell)).on_line(line.number))?;
            clue::settle(&[&clue], Side::Neither)?
                .into_iter()
                .try_for_each(|it| labels.give(label, it, line.number))?;
            typed.push(clue);
        }
    }
    Ok(clue::noting(labels.finish()?, &typed.iter().collect::<Vec<_>>())
        .noting(Some(Note::TwoGrids)))
}
