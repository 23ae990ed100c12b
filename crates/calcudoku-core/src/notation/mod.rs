//! Puzzles as text, one file a form.

mod numeral;
pub mod share;
mod walls;
