//! The pages and components of Calcudoku, rendered on the server and hydrated in the browser.
//!
//! Components hold no rules and no words: those are in `calcudoku-core` and `calcudoku-text`.

pub mod address;
mod app;
#[cfg(feature = "ssr")]
pub mod document;
mod pages;

pub use address::{Address, Bundle, Page};
pub use app::{App, FirstPuzzle, GameApp};
