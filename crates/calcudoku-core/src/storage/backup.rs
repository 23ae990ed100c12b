//! One file that carries a player's things to another browser.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Records;
use crate::game::{Game, SaveError, Settings, Win};

const VERSION: u32 = 2;
/// What every version from 2 calls itself, which tells it from other files with a `version`.
const FORMAT: &str = "calcudoku-export";

/// Everything that a browser keeps for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// The games and the wins.
    pub records: Records,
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

/// Read first and alone, because a later version may change every other key.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

/// Version 1 has no `format` and no `wins`: its won games are whole, among the others.
#[derive(Serialize, Deserialize)]
struct File {
    #[serde(default)]
    format: String,
    version: u32,
    settings: Option<Settings>,
    draft: Option<String>,
    games: Vec<String>,
    #[serde(default)]
    wins: BTreeMap<String, String>,
}

impl Backup {
    /// The largest file that is read, in bytes: several times what a browser lets a site store.
    pub const MAX_BYTES: u32 = 64 << 20;

    /// The file's text.
    pub fn write(self) -> String {
        let Self { records: Records { games, wins }, settings, draft } = self;
        let games = games.iter().map(Game::to_save).collect();
        let wins = wins.iter().map(|win| (win.id.clone(), win.to_line())).collect();
        let file = File { format: FORMAT.into(), version: VERSION, settings, draft, games, wins };
        serde_json::to_string(&file).unwrap_or_default()
    }

    /// Reads a file, all of it or none.
    pub fn read(text: &str) -> Result<Self, BackupError> {
        let is_newer = |Heading { format, version }| format == FORMAT && version > VERSION;
        if serde_json::from_str(text).is_ok_and(is_newer) {
            return Err(BackupError::Newer);
        }
        let file = serde_json::from_str(text).ok().filter(|file: &File| {
            matches!((file.version, file.format.as_str()), (1, "") | (VERSION, FORMAT))
        });
        let File { settings, draft, games, wins, .. } = file.ok_or(BackupError::NotABackup)?;
        let wins = opened(wins.iter().map(|(id, line)| Win::from_line(id, line)), games.len())?;
        let games = opened(games.iter().map(|save| Game::from_save(save)), 0)?;
        Ok(Self { records: Records { games, wins }, settings, draft })
    }
}

/// All of them, or the fault of the first that does not open. `before` others precede them.
fn opened<T>(
    all: impl Iterator<Item = Result<T, SaveError>>,
    before: usize,
) -> Result<Vec<T>, BackupError> {
    let placed = |(place, one): (usize, Result<T, SaveError>)| {
        one.map_err(|error| match error {
            SaveError::Newer => BackupError::Newer,
            SaveError::Damaged => BackupError::DamagedGame(place),
        })
    };
    (before + 1..).zip(all).map(placed).collect()
}
