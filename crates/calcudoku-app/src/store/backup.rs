//! Everything in storage, out to a file and back.

use calcudoku_core::game::Backup;

use super::games::Shelf;
use super::{DRAFT_KEY, Slot, Unsaved, settings};
use crate::browser::storage::Storage;

/// Everything that this browser keeps.
pub fn gather() -> Backup {
    let draft = Storage::local().ok().and_then(|storage| storage.get(DRAFT_KEY));
    Backup { games: Shelf::load().games, settings: settings::load(), draft }
}

/// What became of a file's games.
pub struct Merged {
    pub taken: usize,
    /// Those whose place a damaged or newer save holds.
    pub blocked: usize,
}

/// Adds the games that are new here or further on, and the settings and draft if there are
/// none. If storage refuses a game, it takes nothing.
pub fn merge(backup: &Backup) -> Result<Merged, Unsaved> {
    let storage = Storage::local().map_err(Unsaved::Refused)?;
    let mut replaced = Vec::new();
    let mut blocked = 0;
    for game in &backup.games {
        match Slot::merge(game) {
            Ok(before) => replaced.extend(before),
            Err(Unsaved::Occupied) => blocked += 1,
            Err(refusal) => {
                // Last first, so that storage passes only through states that have fitted.
                replaced.iter().rev().for_each(|before| before.restore(&storage));
                return Err(refusal);
            }
        }
    }
    if let (Some(theirs), None) = (&backup.settings, settings::load()) {
        settings::save(theirs);
    }
    if let (Some(theirs), None) = (&backup.draft, storage.get(DRAFT_KEY)) {
        _ = storage.set(DRAFT_KEY, theirs);
    }
    Ok(Merged { taken: replaced.len(), blocked })
}
