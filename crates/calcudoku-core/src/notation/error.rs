//! Why a text is no puzzle.

use super::Numbering;
use super::share::ShareError;
use crate::puzzle::{Size, Variant};

/// A mistake in a typed puzzle, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line to look at, from 1, if the mistake is on one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a text. Cages and cells are named as the text names them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Cause {
    /// It has more than [`MAX_BYTES`](super::MAX_BYTES).
    TooLong,
    /// It has nothing but blank lines.
    Empty,
    /// It has nothing but comments.
    OnlyComments,
    /// It was decoded in the wrong character set.
    Encoding,
    /// It is in none of the forms.
    Unrecognised,
    /// It reads as two different puzzles.
    Ambiguous,
    /// This line has no place in the puzzle, and does not look like a remark.
    StrayLine(String),
    /// A row of the grid has `#` as a label.
    HashLabel,
    /// The header gives another number of cages than there are.
    CageCount { stated: u64, found: usize },
    /// The numbers of a cage are not cells as the other cages number them.
    CellNumbers(Numbering),
    /// It holds more than one puzzle.
    SeveralPuzzles,
    /// A grid with this side is past the limits.
    SizeLimit { side: u64 },
    /// The cages fill a grid of another size than the one stated.
    SizeMismatch { stated: Size, filled: Size },
    /// A row, from 1, is longer or shorter than the others.
    RowLength { row: usize, found: usize, expected: usize },
    /// The grid is not square.
    RowCount { rows: usize, width: usize },
    /// This stands where a clue should.
    BadClue(String),
    /// This stands where a cell should.
    BadCell(String),
    /// A target does not fit in 64 bits.
    TargetTooLarge,
    /// This operation belongs to a variant of the game.
    UnknownOperation(String),
    /// The digits include zero, as they do in a variant of the game.
    Zero,
    /// The cage has no clue.
    NoClue { cage: String },
    /// The cage has no cells.
    NoCells { cage: String },
    /// The cage has a clue already, on that line.
    ClueTwice { cage: String, first_line: usize },
    /// A clue's label is not in the grid.
    UnknownCage { cage: String },
    /// Clues that go by order are too few or too many.
    ClueCount { cages: usize, clues: usize },
    /// Clues without labels could follow either the alphabet or the grid.
    ClueOrder,
    /// The cage is in pieces.
    Disconnected { cage: String },
    /// The cell is in two cages.
    CellShared { cell: String },
    /// The cage lists the cell twice.
    CellRepeated { cage: String, cell: String },
    /// The cell lies outside the grid.
    Outside { cell: String, size: Size },
    /// These cells are in no cage.
    Uncovered { cells: Vec<String> },
    /// The JSON names a game that is none of ours.
    UnknownGame(String),
    /// The game is not played at this size.
    NoSuchSize { variant: Variant, size: Size },
    /// The game has no cage like this one.
    ForeignCage { cage: String, variant: Variant },
    /// The given is not one of the grid's digits.
    StrayGiven { cell: String, given: u64, size: Size },
    /// This stands where a digit or an empty cell should.
    BadGiven(String),
    /// A grid on one line has so many cells, which is no grid with boxes.
    CellCount(usize),
    /// The arrows from this cell of a Killer lead to no sum.
    LostArrow { cell: String },
    /// It is a kind of Sudoku with other houses.
    OtherHouses(OtherHouses),
    /// A Solo ID does not fit its size.
    SoloId { size: Size },
    /// It is a seed for Keen's generator.
    KeenSeed,
    /// The walls of a Keen ID do not fit its size.
    KeenWalls { size: Size },
    /// A share code does not open.
    Link(ShareError),
    /// The JSON breaks at this column, from 1.
    JsonSyntax { column: usize },
    /// The JSON stops before its end.
    JsonCutOff,
    /// There is no key at a path such as `cages[2].target`.
    JsonMissing { path: String },
    /// The value at a path such as `cages[2].op` is of the wrong kind.
    JsonValue { path: String, expected: Expected },
}

/// Houses that no game of ours has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherHouses {
    /// Boxes of any shape.
    Jigsaw,
    /// The two diagonals.
    Diagonals,
    /// Boxes of so many rows and columns.
    Boxes(u64, u64),
}

/// What a place in a puzzle's JSON must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// A whole number that is not negative.
    Number,
    /// An array.
    List,
    /// `[row, column]`.
    Cell,
    /// As many rows as the size, each with as many digits or nulls.
    Rows,
    /// One of the signs.
    Operation,
}

impl Cause {
    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// The start of someone's text, short and safe enough to show in a message or a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 24;
    let mut chars = text.chars().filter(|each| !each.is_control());
    let mut shown: String = chars.by_ref().take(SHOWN).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}
