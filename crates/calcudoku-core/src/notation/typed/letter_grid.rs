//! The letter grid: a row of cage labels a line, and its clues by label or in order.

use super::attempt::{Attempt, weight};
use super::labels::Labels;
use super::rows::{self, Row};
use super::{labelled, ordered, words};
use crate::notation::source::Line;
use crate::notation::{Cause, ReadError};

/// Two attempts for each block of rows under that line that may be the grid.
pub(super) fn read(lines: &[Line], under: usize) -> Vec<Attempt> {
    rows::blocks(lines)
        .iter()
        .filter(|(rows, _)| rows[0].line.number > under)
        .flat_map(|(rows, width)| read_round(lines, rows, *width))
        .collect()
}

fn read_round(lines: &[Line], rows: &[Row], width: usize) -> [Attempt; 2] {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let (mut before, after) = (&lines[..first.at], &lines[last.at + 1..]);
    // A table may head its columns `1 2 3` or `A B C`.
    let is_heading = |line: &Line| matches!(&rows::rows_in(&line.text)[..], [it] if it.len() == width && it.is_sorted_by(|a, b| a < b));
    let heading = before.split_last().filter(|(line, _)| is_heading(line)).map(|(line, rest)| {
        before = rest;
        line
    });
    let labels = Labels::new(rows);
    // Of two blocks that the clues suit alike, the grid is the one whose cages hang together.
    let across =
        rows.iter().flat_map(|row| row.labels.windows(2)).filter(|pair| pair[0] == pair[1]);
    let progress = across.count()
        + rows.iter().flat_map(|row| &row.labels).map(|it| weight(it)).sum::<usize>();

    // A line that the clues have no use for, and that is another row, makes the grid too tall.
    let is_row = |line: &Line| {
        let is_known = |row: &[&str]| {
            3 * row.iter().filter(|it| labels.all.iter().any(|label| label.text == **it)).count()
                > 2 * width
        };
        let mut rows = rows::rows_in(&line.text).into_iter().filter(|row| row.len() == width);
        rows.any(|row| is_known(&row) || !words::is_prose(&line.text))
    };
    [labelled::read, ordered::read].map(|read_clues| {
        let attempt = read_clues(labels.clone(), before, after);
        let is_left_over = |line: &&Line| match &attempt.outcome {
            Ok(reading) => reading.skipped().contains(&line.number),
            Err(_) => !line.text.contains(char::is_numeric),
        };
        let extra = before
            .last()
            .into_iter()
            .chain(after.first())
            .filter(is_left_over)
            .find(|it| is_row(it));
        let outcome = check_shape(rows, width, extra).and(attempt.outcome);
        // Rows of bare numbers, with no sign anywhere, could be any form.
        let is_vague = !labels.all.iter().any(|label| label.text.contains(char::is_alphabetic))
            && !lines.iter().any(|line| words::has_sign(&line.text));
        if outcome.is_err() && is_vague {
            return Attempt::none();
        }
        Attempt {
            outcome: outcome.map(|it| it.skipping(heading)),
            progress: progress + attempt.progress,
        }
    })
}

fn check_shape(rows: &[Row], width: usize, extra: Option<&Line>) -> Result<(), ReadError> {
    if let Some((row, odd)) = (1..).zip(rows).find(|(_, row)| row.labels.len() != width) {
        return Err(Cause::RowLength { row, found: odd.labels.len(), expected: width }
            .on_line(odd.line.number));
    }
    let lines = rows.iter().map(|row| row.line).chain(extra).map(|line| line.number);
    match (lines.clone().count(), lines.max()) {
        (rows, Some(line)) if rows != width => Err(Cause::RowCount { rows, width }.on_line(line)),
        _ => Ok(()),
    }
}
