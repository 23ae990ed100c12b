//! Finding the rows of a letter grid among titles and clues.

use super::scanner::{Scanner, is_separator};
use crate::notation::source::Line;
use crate::notation::{Cause, ReadError, Reading};
use crate::puzzle::Size;

/// A wider line is not taken for a row, not even of a grid that is too large.
const WIDEST_ROW: usize = 25;
/// The most characters in a label that ends in a digit, such as `box12`. Others have three.
pub(super) const LONGEST_LABEL: usize = 16;
/// No more places than this are tried as the grid. A text with more is no puzzle.
const MOST_BLOCKS: usize = 16;
/// Each try reads every line, so a text of more lines than this gets one.
const MANY_LINES: usize = 1000;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub line: &'a Line,
    /// The place of that line among the lines.
    pub at: usize,
    pub labels: Vec<&'a str>,
}

/// The runs of rows that may be the grid, each with the width that its rows should have. There can
/// be several, since a title such as `KenKen` is also a row of six labels.
pub(super) fn blocks(lines: &[Line]) -> Vec<(Vec<Row<'_>>, usize)> {
    let mut rows = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        rows.extend(rows_in(&line.text).into_iter().map(|labels| Row { line, at, labels }));
    }
    let mut found: Vec<(&[Row], usize)> = Vec::new();
    for run in rows.chunk_by(|above, below| below.at <= above.at + 1) {
        for from in (0..run.len()).map(|start| &run[start..]) {
            // The first row may be the one with the slip, so the second's width is tried too.
            let mut widths: Vec<usize> = from.iter().take(2).map(|row| row.labels.len()).collect();
            widths.dedup();
            found.extend(widths.into_iter().map(|width| (&from[..from.len().min(width)], width)));
        }
    }
    let even = |(rows, width): &(&[Row], usize)| {
        rows.iter().filter(|it| it.labels.len() == *width).count()
    };
    let most = found.iter().map(even).max().unwrap_or_default().max(2);
    let best = found.into_iter().filter(|block| even(block) == most);
    let tries = if lines.len() > MANY_LINES { 1 } else { MOST_BLOCKS };
    best.take(tries).map(|(rows, width)| (rows.to_vec(), width)).collect()
}

fn parts_labels(each: char) -> bool {
    is_separator(each) || each == '/'
}

/// The labels of the line as one row, as a whole grid (`AAB/CCB/CDD`), or as neither.
pub(super) fn rows_in(line: &str) -> Vec<Vec<&str>> {
    let words: Vec<&str> = line.split(parts_labels).filter(|word| !word.is_empty()).collect();
    let characters = |word| str::split_inclusive(word, |_| true).collect::<Vec<_>>();
    let is_label_char = |each: char| each.is_alphanumeric() || "._@$&#".contains(each);
    let longest = |word: &str| if word.ends_with(char::is_numeric) { LONGEST_LABEL } else { 3 };
    let is_row =
        |word: &&str| word.chars().count() == words.len() && word.contains(char::is_alphabetic);
    let mut rows = match words[..] {
        _ if !words.iter().all(|word| word.chars().all(is_label_char)) => Vec::new(),
        [_, _, _, ..] if words.iter().all(is_row) => words.into_iter().map(characters).collect(),
        _ if line.contains('/') => Vec::new(),
        [word] => vec![characters(word)],
        _ if words.iter().all(|word| word.chars().count() <= longest(word)) => vec![words],
        _ => Vec::new(),
    };
    // Two letters are a row of a grid that is too small, but `A 4` is a clue.
    let is_pair =
        |labels: &[&str]| labels.len() == 2 && !labels.concat().contains(char::is_numeric);
    rows.retain(|labels| (Size::MIN.get()..=WIDEST_ROW).contains(&labels.len()) || is_pair(labels));
    rows
}

/// Makes two lines of one that has a whole grid and then its clues.
pub(super) fn part_grid_from_clues(line: Line) -> Vec<Line> {
    let mut scanner = Scanner::new(&line.text);
    let side = { scanner }.take_while(char::is_alphanumeric).chars().count();
    let is_row = |_| {
        let row = scanner.take_while(char::is_alphanumeric);
        scanner.take_while(parts_labels);
        // Mostly letters, unlike a cell such as `r1c2`.
        row.chars().count() == side && 2 * row.matches(char::is_alphabetic).count() > side
    };
    if side < Size::MIN.get() || !(0..side).all(is_row) || scanner.is_done() {
        return vec![line];
    }
    [scanner.passed(), scanner.rest]
        .map(|text| Line { number: line.number, text: text.into() })
        .into()
}

/// Refuses a grid in which `#` stands as a label, since as a comment it has cut a row short.
pub(super) fn refuse_hash_label(
    text: &[Line],
    outcome: Result<Reading, ReadError>,
) -> Result<Reading, ReadError> {
    let is_cut = |line: &&Line| {
        let is_row = |labels: &Vec<&str>| {
            labels.contains(&"#") && labels.iter().all(|it| it.chars().count() == 1)
        };
        let is_clue = line.text.contains(char::is_numeric)
            && line.text.matches(char::is_alphabetic).count() == 1;
        !is_clue && rows_in(&line.text).iter().any(is_row)
    };
    let is_to_blame = |line: &&Line| match &outcome {
        Ok(reading) => !reading.skipped().contains(&line.number),
        Err(error) => matches!(error.cause, Cause::RowLength { .. } | Cause::RowCount { .. }),
    };
    text.iter()
        .filter(is_cut)
        .find(is_to_blame)
        .map_or(outcome, |line| Err(Cause::HashLabel.on_line(line.number)))
}
