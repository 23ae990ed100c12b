//! The rules of Calcudoku, the same natively and in the browser.
//!
//! The crate has no clock, I/O or source of entropy, and no words: its errors
//! and its reasoning are data, which `calcudoku-text` turns into sentences.

pub mod calendar;
pub mod combinations;
pub mod daily;
pub mod deal;
pub mod editor;
pub mod game;
pub mod logic;
pub mod notation;
pub mod puzzle;
pub mod search;
pub mod worksheet;
