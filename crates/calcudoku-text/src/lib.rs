//! Every sentence that a person reads, in English and Italian.
//!
//! Fixed words are [`Phrase`] constants, and sentences with numbers in them are
//! functions that match on the [`Language`]. Either way a missing translation
//! does not compile, and a bundle carries only the words that it uses.

pub mod board;
pub mod combinations;
pub mod daily;
pub mod dates;
pub mod game;
pub mod games;
pub mod guide;
mod language;
pub mod names;
pub mod orders;
pub mod print;
pub mod reading;
pub mod reasoning;
pub mod settings;
pub mod site;
pub mod solver;
pub mod verdict;

pub use language::{Language, Phrase};
