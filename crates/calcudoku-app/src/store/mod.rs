//! What the site keeps in the browser, described in `docs/saves.md`.

pub mod backup;
pub mod current;
pub mod games;
pub mod settings;
mod slot;

pub use slot::{Slot, Unsaved};

/// The key of the solver's draft.
pub const DRAFT_KEY: &str = "calcudoku.draft";
