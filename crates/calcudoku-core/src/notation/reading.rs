//! A puzzle as it was read, and what reading it took for granted.

use serde::{Deserialize, Serialize};

use super::source::Line;
use crate::puzzle::{Operation, Puzzle, Variant};

/// What the letter stands for in a cell named like `B3`. The two give mirrored grids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Letters {
    /// `B3` is row 2, column 3.
    #[default]
    Rows,
    /// `B3` is column 2, row 3, as in a spreadsheet.
    Columns,
}

/// What to take for granted where a text leaves it open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assumptions {
    /// What the letter in a cell's name stands for.
    pub letters: Letters,
    /// The game, for cages under no title that names one.
    pub variant: Variant,
}

impl From<Letters> for Assumptions {
    fn from(letters: Letters) -> Self {
        Self { letters, ..Self::default() }
    }
}

/// How a text numbers its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    /// Whether a cell is a row and a column, and not its place in reading order.
    pub is_paired: bool,
    /// What counting starts from: 0 or 1.
    pub first: u64,
}

/// A puzzle read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Each choice made between possible readings, for the person to check.
    pub notes: Vec<Note>,
}

/// Something that the text left open. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Cells were named by letter and number, and read this way.
    Letters(Letters),
    /// Cells were numbers, and read this way.
    Numbered(Numbering),
    /// The text was a grid of clues and a grid of labels.
    TwoGrids,
    /// The number on this line was taken for the number of cages.
    CageCount(usize),
    /// The text was a game saved by Keen, of which only the puzzle was read.
    KeenSave,
    /// The title named this game, and the cages were read by its rules.
    Titled(Variant),
    /// The clues had no labels, and went to the cages in reading order.
    CluesInOrder,
    /// So many cages of several cells had no sign, which is a hidden operation.
    Hidden(usize),
    /// This target was typed with its thousands set apart.
    Thousands(u64),
    /// These lines were taken for titles or remarks.
    Skipped(Vec<usize>),
    /// The ID or link ran on to so many lines.
    Wrapped(usize),
}

impl Reading {
    /// The convention that was used, if the text had cells named like `B3`.
    pub fn letters(&self) -> Option<Letters> {
        self.notes.iter().find_map(|note| match note {
            Note::Letters(letters) => Some(*letters),
            _ => None,
        })
    }

    pub(super) fn noting(mut self, note: Option<Note>) -> Self {
        self.notes.extend(note);
        self
    }

    /// Notes the hidden operations beyond so many that the text marked with `?`.
    pub(super) fn noting_hidden(self, marked: usize) -> Self {
        let hidden =
            self.puzzle.cages().iter().filter(|cage| cage.clue().operation == Operation::Hidden);
        let bare = hidden.count().saturating_sub(marked);
        self.noting((bare > 0).then_some(Note::Hidden(bare)))
    }

    /// The lines that were taken for titles or remarks.
    pub(super) fn skipped(&self) -> &[usize] {
        let lines = self
            .notes
            .iter()
            .find_map(|note| if let Note::Skipped(lines) = note { Some(lines) } else { None });
        lines.map_or(&[], Vec::as_slice)
    }

    pub(super) fn skipping<'a>(mut self, lines: impl IntoIterator<Item = &'a Line>) -> Self {
        let mut numbers: Vec<usize> = lines.into_iter().map(|line| line.number).collect();
        numbers.extend(self.skipped());
        self.notes.retain(|note| !matches!(note, Note::Skipped(_)));
        numbers.sort_unstable();
        numbers.dedup();
        self.noting((!numbers.is_empty()).then_some(Note::Skipped(numbers)))
    }
}

impl From<Puzzle> for Reading {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, notes: Vec::new() }
    }
}
