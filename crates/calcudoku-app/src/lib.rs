//! The pages and components of Calcudoku, rendered on the server and hydrated in the browser.
//!
//! Components hold no rules and no words: those are in `calcudoku-core` and `calcudoku-text`.

// A view is one deeply nested type.
#![recursion_limit = "256"]

pub mod address;
mod app;
mod browser;
mod components;
#[cfg(feature = "ssr")]
pub mod document;
mod dropdown;
mod effects;
mod page;
mod pages;
mod play;
mod query;
mod store;

pub use address::Address;
pub use app::{App, FirstPuzzle, GameApp};
pub use page::{Bundle, Page, PageWords};
pub use query::Query;
