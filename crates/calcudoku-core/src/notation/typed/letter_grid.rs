//! The letter grid: a row of cage labels a line, and a clue for each label.

use super::clue::{self, Typed};
use super::rows::Block;
use super::{labelled, ordered, stated_side};
use crate::notation::assemble::{self, Listed, Place};
use crate::notation::error::excerpt;
use crate::notation::source::Line;
use crate::notation::{Cause, ReadError, Reading};
use crate::puzzle::{Clue, Operation, Size};

/// A label, where it stands, and its clue once it has one.
pub(super) struct Label<'a> {
    pub(super) text: &'a str,
    places: Vec<Place>,
    /// The line of its first cell.
    line: usize,
    pub(super) clue: Option<(Clue, usize)>,
}

/// The labels of a grid, in the reading order of their first cells.
pub(super) struct Labels<'a> {
    size: Size,
    pub(super) all: Vec<Label<'a>>,
    /// Whether a digit with no clue is a one-cell cage. In a grid of numbered cages it is not.
    has_givens: bool,
}

/// How far one way of reading the clues got.
pub(super) struct Attempt {
    pub(super) outcome: Result<Reading, ReadError>,
    /// The number of lines that it could not use.
    pub(super) strays: usize,
}

/// Reads the puzzle from the one block that gives a puzzle, or blames the likeliest.
pub(super) fn read(lines: &[Line], blocks: &[Block]) -> Result<Reading, ReadError> {
    let mut outcomes: Vec<_> = blocks.iter().map(|block| read_at(lines, block)).collect();
    outcomes.sort_by_key(Result::is_err);
    let mut outcomes = outcomes.into_iter();
    match (outcomes.next().ok_or(Cause::Unrecognised)?, outcomes.next()) {
        (Ok(first), Some(Ok(second))) if first.puzzle != second.puzzle => {
            Err(Cause::SeveralPuzzles.into())
        }
        (outcome, _) => outcome,
    }
}

fn read_at(lines: &[Line], block: &Block) -> Result<Reading, ReadError> {
    let size = block.size()?;
    let (before, after) = block.surroundings(lines);
    let mut before: Vec<&Line> = before.iter().collect();
    let states_size = |line: &&Line| stated_side(line) == Some(size.get() as u64);
    // Further down, `6` or `N 6` would be a clue.
    let heading =
        before.iter().position(|line| states_size(line) || !super::words::is_prose(&line.text));
    if let Some(at) = heading.filter(|&at| states_size(&before[at])) {
        before.remove(at);
    }
    let after: Vec<&Line> = after.iter().collect();
    let by_label = labelled::read(Labels::new(size, block), &[&before[..], &after].concat());
    let in_order = ordered::read(Labels::new(size, block), &before, &after);
    let attempts = by_label.into_iter().chain([in_order]);
    let best = attempts.min_by_key(|attempt| (attempt.outcome.is_err(), attempt.strays));
    best.map_or(Err(Cause::Unrecognised.into()), |attempt| attempt.outcome)
}

impl<'a> Labels<'a> {
    fn new(size: Size, block: &Block<'a>) -> Self {
        let mut all: Vec<Label> = Vec::new();
        for cell in size.cells() {
            let row = &block.rows[cell.row()];
            let (text, place) = (row.labels[cell.column()], assemble::place(cell));
            match all.iter_mut().find(|label| label.text == text) {
                Some(label) => label.places.push(place),
                None => all.push(Label { text, places: vec![place], line: row.line, clue: None }),
            }
        }
        let is_numbered =
            all.iter().all(|label| label.text.chars().all(|each| each.is_ascii_digit()));
        Self { size, all, has_givens: !is_numbered }
    }

    /// The place of the label. Case counts, unless the grid is all in one case.
    pub(super) fn find(&self, text: &str) -> Option<usize> {
        let has =
            |is_case: fn(char) -> bool| self.all.iter().any(|label| label.text.contains(is_case));
        let exact = self.all.iter().position(|label| label.text == text);
        exact.or_else(|| {
            let folded = self.all.iter().position(|label| label.text.eq_ignore_ascii_case(text))?;
            (!has(char::is_uppercase) || !has(char::is_lowercase)).then_some(folded)
        })
    }

    /// The digit that a label stands for, if it is a one-cell cage wherever it is written.
    pub(super) fn given(&self, label: &Label) -> Option<u64> {
        let is_given = self.has_givens && label.clue.is_none() && label.text.len() == 1;
        label.text.parse().ok().filter(|_| is_given)
    }

    /// The puzzle, once the clues are with their labels.
    pub(super) fn finish(&self, typed: &[&Typed]) -> Result<Reading, ReadError> {
        let mut cages = Vec::new();
        for label in &self.all {
            let listed = |places, clue| Listed {
                name: excerpt(label.text),
                line: Some(label.clue.map_or(label.line, |(_, line)| line)),
                places,
                clue,
            };
            match self.given(label) {
                Some(digit) => {
                    let clue = Some(Clue::new(digit, Operation::Given));
                    cages.extend(label.places.iter().map(|&place| listed(vec![place], clue)));
                }
                None => cages.push(listed(label.places.clone(), label.clue.map(|(clue, _)| clue))),
            }
        }
        let puzzle = assemble::puzzle(self.size, &cages, &assemble::row_and_column);
        // A cage in pieces is a fault of the grid, and not of its clue's line.
        let puzzle = puzzle.map_err(|error| match error.cause {
            Cause::Disconnected { .. } | Cause::NoClue { .. } => error.cause.into(),
            _ => error,
        })?;
        Ok(clue::noting(puzzle.into(), typed))
    }
}
