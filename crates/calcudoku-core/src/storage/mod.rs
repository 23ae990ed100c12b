//! Games and results in a store of texts that several tabs share, described in `docs/saves.md`.
//!
//! Each has one key and there is no index, so no write can harm another game.

mod backup;
mod import;
mod shelf;
mod slot;

pub use backup::{Backup, BackupError};
pub use import::{Imported, Records};
pub use shelf::{Card, Shelf, wins};
pub use slot::{Slot, Unsaved};

/// What the key of a game that is not won begins with. Its share code follows.
const GAME_PREFIX: &str = "calcudoku.game.";
/// What the key of a win begins with. Its ID follows.
const WIN_PREFIX: &str = "calcudoku.win.";

/// A store of texts, such as a browser's local storage.
pub trait Storage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Puts text under a key. A refusal leaves what was there.
    fn set(&self, key: &str, text: &str) -> Result<(), Refusal>;
    /// Removes a key.
    fn remove(&self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// Why something was not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The site is allowed no storage.
    Blocked,
    /// There is no room.
    Full,
}

fn game_key(code: &str) -> String {
    [GAME_PREFIX, code].concat()
}

fn win_key(id: &str) -> String {
    [WIN_PREFIX, id].concat()
}
