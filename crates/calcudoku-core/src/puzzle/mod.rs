//! The vocabulary: digits, cells, lines and cages, and the puzzles made of them.
//!
//! A [`Draft`] may hold anything. [`Draft::finish`] is the one step from there
//! to a [`Puzzle`], whose cages always cut the whole grid into connected parts.

mod bit_set;
mod cage;
mod cell;
mod cells;
mod clue;
mod digit;
mod digits;
mod draft;
mod entry;
mod filling;
mod grid;
mod level;
mod line;
mod listing;
mod size;
mod solution;
mod valid;

pub use cage::Cage;
pub use cell::{Cell, Direction};
pub use cells::Cells;
pub use clue::{Clue, Operation};
pub use digit::Digit;
pub use digits::Digits;
pub use draft::{Draft, DraftCage, Fault};
pub use entry::Entry;
pub use filling::Filling;
pub(crate) use filling::combinations;
pub use grid::Grid;
pub use level::Level;
pub(crate) use line::PerLine;
pub use line::{Axis, Line};
pub use listing::list_fillings;
pub use size::Size;
pub use solution::Solution;
pub use valid::Puzzle;
