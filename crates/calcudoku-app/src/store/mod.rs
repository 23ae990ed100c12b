//! What the site keeps in the browser beside games and wins, described in `docs/saves.md`.

pub mod backup;
pub mod current;
pub mod settings;
pub mod shelf;
pub mod viewed;

/// The key of the solver's draft.
pub const DRAFT_KEY: &str = "calcudoku.draft";
