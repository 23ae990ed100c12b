use serde::{Deserialize, Serialize};

use super::Checking;

/// A player's choices. A key that a stored copy lacks takes its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// What digits are checked against.
    pub checking: Checking,
    /// Whether the selected cell lights its row, column, cage and digit.
    pub highlights: bool,
    /// Whether a digit leaves the notes of the cells that can no longer have it.
    pub clears_notes: bool,
    /// Whether the player picks a digit and then its cells.
    pub digit_first: bool,
    /// Whether the clock is on show. It runs either way.
    pub shows_clock: bool,
    /// Whether the selected cage's combinations are on show.
    pub shows_combinations: bool,
    /// Whether new puzzles, from Expert up, hide their operations.
    pub hides_operations: bool,
    /// Light or dark.
    pub theme: Theme,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            checking: Checking::default(),
            highlights: true,
            clears_notes: true,
            digit_first: false,
            shows_clock: true,
            shows_combinations: false,
            hides_operations: false,
            theme: Theme::default(),
        }
    }
}

/// The colours of the site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Whichever the device prefers.
    #[default]
    System,
    /// Ink on paper.
    Light,
    /// Chalk on slate.
    Dark,
}
