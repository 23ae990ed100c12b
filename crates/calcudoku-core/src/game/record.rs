use serde::{Deserialize, Serialize};

use crate::calendar::Date;

/// What undo does not take back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Wrong digits entered while checking was on.
    pub mistakes: u32,
    /// Whether digits stood on the board while checking was on.
    #[serde(default, skip_serializing_if = "is_false")]
    pub was_checked: bool,
    /// Whether a digit was entered while checking was off.
    #[serde(default, skip_serializing_if = "is_false")]
    pub was_unchecked: bool,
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
    /// Hints opened. One that is opened again counts once.
    pub hints: u32,
    /// Cells revealed.
    pub reveals: u32,
    /// Whether the whole solution was shown. Such a game can no longer be won.
    pub saw_solution: bool,
    /// Whether the solver showed some of the puzzle's answers.
    #[serde(default, skip_serializing_if = "is_false")]
    pub used_solver: bool,
}

pub(super) const fn is_false(flag: &bool) -> bool {
    !*flag
}

impl Record {
    /// What is true of a game of which these are two copies' records.
    pub(super) fn join(self, other: Self) -> Self {
        Self {
            mistakes: self.mistakes.max(other.mistakes),
            was_checked: self.was_checked || other.was_checked,
            was_unchecked: self.was_unchecked || other.was_unchecked,
            help: Help {
                hints: self.help.hints.max(other.help.hints),
                reveals: self.help.reveals.max(other.help.reveals),
                saw_solution: self.help.saw_solution || other.help.saw_solution,
                used_solver: self.help.used_solver || other.help.used_solver,
            },
            elapsed_ms: self.elapsed_ms.max(other.elapsed_ms),
            played_at_ms: self.played_at_ms.max(other.played_at_ms),
            revision: self.revision.max(other.revision),
        }
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyTag {
    /// The day.
    pub date: Date,
    /// Whether it was begun before that day was over. Only then does it keep a streak. Of two
    /// tags of one day, the greater is the one that is on time.
    pub on_time: bool,
}
