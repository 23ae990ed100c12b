//! The guide. Only the server says these words, so no wasm carries them.
//!
//! A number about the game is never written here: the engine supplies it.

pub mod basics;
pub mod killer;
pub mod levels;
pub mod sudoku;
pub mod techniques;
