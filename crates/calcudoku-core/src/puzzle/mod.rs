//! The vocabulary: digits, cells, houses and cages, and the puzzles made of them.
//!
//! A [`Draft`] may hold anything. [`Draft::finish`] is the one step from there
//! to a [`Puzzle`], whose cages are connected and share no cell.

mod bit_set;
mod cage;
mod cell;
mod cells;
mod clue;
mod digit;
mod digits;
pub(crate) mod distinct;
mod draft;
mod entry;
mod filling;
mod geometry;
mod grid;
mod house;
mod level;
mod line;
mod listing;
mod operations;
mod rules;
mod size;
mod solution;
mod valid;
mod variant;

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
pub use geometry::BoxShape;
pub(crate) use geometry::Geometry;
pub use grid::Grid;
pub(crate) use house::PerHouse;
pub use house::{House, Houses};
pub use level::Level;
pub use line::{Axis, Line};
pub use listing::list_fillings;
pub use operations::Operations;
pub use rules::Rules;
pub use size::Size;
pub use solution::Solution;
pub use valid::{Givens, Puzzle};
pub use variant::Variant;
