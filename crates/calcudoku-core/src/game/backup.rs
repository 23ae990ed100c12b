//! One file that carries a player's things to another browser.

use serde::{Deserialize, Serialize};

use super::save::Versioned;
use super::{Game, SaveError, Settings};

const VERSION: u32 = 1;

/// Everything that a browser keeps for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// The games.
    pub games: Vec<Game>,
    /// The settings, if any were changed.
    pub settings: Option<Settings>,
    /// The solver's draft, in its stored form.
    pub draft: Option<String>,
}

/// Why a file is refused, whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is cut off, or some other kind of file.
    NotABackup,
    /// A later release wrote it.
    Newer,
    /// The game at this place, from 1, does not open.
    DamagedGame(usize),
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    settings: Option<Settings>,
    draft: Option<String>,
    games: Vec<String>,
}

impl Backup {
    /// The largest file that is read, in bytes: several times what a browser lets a site store.
    pub const MAX_BYTES: u32 = 64 << 20;

    /// The file's text.
    pub fn write(self) -> String {
        let games = self.games.iter().map(Game::to_save).collect();
        let file = File { version: VERSION, settings: self.settings, draft: self.draft, games };
        serde_json::to_string(&file).unwrap_or_default()
    }

    /// Reads a file, all of it or none.
    pub fn read(text: &str) -> Result<Self, BackupError> {
        if serde_json::from_str(text).is_ok_and(|Versioned { version }| version > VERSION) {
            return Err(BackupError::Newer);
        }
        let file: File = serde_json::from_str(text).map_err(|_| BackupError::NotABackup)?;
        let open = |(place, save): (usize, &String)| {
            Game::from_save(save).map_err(|error| match error {
                SaveError::Newer => BackupError::Newer,
                SaveError::Damaged => BackupError::DamagedGame(place),
            })
        };
        let games = (1..).zip(&file.games).map(open).collect::<Result<_, _>>()?;
        Ok(Self { games, settings: file.settings, draft: file.draft })
    }
}
