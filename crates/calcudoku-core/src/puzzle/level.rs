use serde::{Deserialize, Serialize};

/// How hard a dealt puzzle is. `deal` holds the table of what each level allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Sums of two cells.
    Easy,
    /// Sums and differences.
    Medium,
    /// Products too.
    Hard,
    /// All four operations.
    Expert,
    /// Needs the line techniques.
    Master,
    /// Needs the advanced techniques.
    Grandmaster,
}

impl Level {
    /// Easiest first.
    pub const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Grandmaster];

    /// The name in addresses, flags and JSON.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Grandmaster => "grandmaster",
        }
    }

    /// The level with this key, in any letter case.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key().eq_ignore_ascii_case(key))
    }
}
