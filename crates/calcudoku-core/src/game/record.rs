use serde::{Deserialize, Serialize};

use crate::calendar::Date;

/// What undo does not take back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Wrong digits entered while checking was on.
    pub mistakes: u32,
    /// The help that was used.
    pub help: Help,
    /// Time on the clock.
    pub elapsed_ms: u64,
    /// When the last move was made, in milliseconds since 1970.
    pub played_at_ms: u64,
    /// Rises with every move, undo, redo and hint, so the later of two copies can be told.
    pub revision: u32,
}

/// The help that a game used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// Hints opened.
    pub hints: u32,
    /// Cells revealed.
    pub reveals: u32,
    /// Whether the whole solution was shown. Such a game can no longer be won.
    pub saw_solution: bool,
}

impl Help {
    /// Whether any help was used.
    pub fn was_used(self) -> bool {
        self != Self::default()
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Not finished.
    Playing,
    /// Finished by the player. A won game never changes again.
    Won,
    /// Finished after the solution was shown.
    Shown,
}

/// Marks a game as one day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyTag {
    /// The day.
    pub date: Date,
    /// Whether it was begun on that day. Only then does it keep a streak.
    pub on_time: bool,
}
