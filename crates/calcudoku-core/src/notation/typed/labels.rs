//! The cages of a grid of labels, as they are given their clues.

use super::rows::Row;
use crate::notation::assemble::{self, Listed, Place};
use crate::notation::error::excerpt;
use crate::notation::{Cause, ReadError, Reading};
use crate::puzzle::{Clue, Operation};

/// The labels of a grid, in the reading order of their first cells.
#[derive(Clone)]
pub(super) struct Labels<'a> {
    side: usize,
    pub all: Vec<Label<'a>>,
    /// Whether a digit with no clue is a one-cell cage. In a grid of numbered cages it is not.
    has_givens: bool,
    /// Whether the grid has both cases, which then tell labels apart.
    has_cases: bool,
}

#[derive(Clone)]
pub(super) struct Label<'a> {
    pub text: &'a str,
    places: Vec<Place>,
    /// The line of its clue, or until it has one, of its first cell.
    line: usize,
    clue: Option<Clue>,
}

impl<'a> Labels<'a> {
    pub fn new(rows: &[Row<'a>]) -> Self {
        let mut all: Vec<Label> = Vec::new();
        for (row, Row { line, labels, .. }) in (0..).zip(rows) {
            for (column, &text) in (0..).zip(labels) {
                match all.iter_mut().find(|label| label.text == text) {
                    Some(label) => label.places.push((row, column)),
                    None => all.push(Label {
                        text,
                        places: vec![(row, column)],
                        line: line.number,
                        clue: None,
                    }),
                }
            }
        }
        let has = |is_kind: fn(char) -> bool| all.iter().any(|label| label.text.contains(is_kind));
        let has_cases = has(char::is_uppercase) && has(char::is_lowercase);
        Self { side: rows.len(), has_givens: has(|each| !each.is_ascii_digit()), has_cases, all }
    }

    /// The place of the label among them all.
    pub fn find(&self, text: &str) -> Option<usize> {
        let is_it = |label: &Label| {
            label.text == text || (!self.has_cases && label.text.eq_ignore_ascii_case(text))
        };
        self.all.iter().position(is_it)
    }

    /// The digit that a label stands for, if it is a one-cell cage wherever it is written.
    pub fn given(&self, label: &Label) -> Option<u64> {
        label
            .text
            .parse()
            .ok()
            .filter(|_| self.has_givens && label.clue.is_none() && label.text.len() == 1)
    }

    /// Gives a cage its clue, which may be written again as long as it is the same.
    pub fn give(&mut self, text: &str, clue: Clue, line: usize) -> Result<(), ReadError> {
        let cage = excerpt(text);
        let Some(label) = self.find(text).map(|place| &mut self.all[place]) else {
            return Err(Cause::UnknownCage { cage }.on_line(line));
        };
        match (label.clue.replace(clue), std::mem::replace(&mut label.line, line)) {
            (Some(first), first_line) if first != clue => {
                Err(Cause::ClueTwice { cage, first_line }.on_line(line))
            }
            _ => Ok(()),
        }
    }

    /// The puzzle, once the clues are with their labels.
    pub fn finish(&self) -> Result<Reading, ReadError> {
        let mut cages = Vec::new();
        for label in &self.all {
            let listed = |places, clue| Listed {
                name: excerpt(label.text),
                line: Some(label.line),
                places,
                clue,
            };
            match self.given(label).map(|digit| Clue::new(digit, Operation::Given)) {
                Some(clue) => {
                    cages.extend(label.places.iter().map(|&place| listed(vec![place], Some(clue))))
                }
                None => cages.push(listed(label.places.clone(), label.clue)),
            }
        }
        let puzzle =
            assemble::puzzle(assemble::size(self.side as u64)?, &cages, &assemble::row_and_column);
        // These are faults of the whole grid, and not of one line.
        puzzle.map(Reading::from).map_err(|error| match error.cause {
            Cause::Disconnected { .. } | Cause::NoClue { .. } => error.cause.into(),
            _ => error,
        })
    }
}
