//! Puzzles as text, one file a form.
//!
//! [`read`] takes any form and tells them apart by itself. What it had to assume comes back
//! as [`Note`]s, and what it could not settle as a [`ReadError`].
//!
//! ```
//! use calcudoku_core::notation::{Letters, keen, read};
//!
//! let typed = "AAB\nCCB\nC3B\n\nA 1-  B 6x  C 4+";
//! let puzzle = read(typed, Letters::Rows).unwrap().puzzle;
//! assert_eq!(keen::write(&puzzle).unwrap(), "3:aa_3a_b,s1m6a4a3");
//! ```

mod any;
mod assemble;
pub mod drawing;
mod error;
pub mod json;
pub mod keen;
mod killer;
mod link;
mod numeral;
mod reading;
mod several;
pub mod share;
mod solo;
mod source;
mod sudoku;
mod title;
mod typed;
mod walls;

pub use any::{MAX_BYTES, is_blank, is_one_line_puzzle, is_title, read, read_all};
pub use error::{Cause, Expected, OtherHouses, ReadError};
pub use reading::{Assumptions, Letters, Note, Numbering, Reading};
pub use several::Placed;
pub use typed::read_clue;
