//! Everything in storage, out to a file and back.

use calcudoku_core::storage::{Backup, Imported, Refusal, Shelf, Storage};
use calcudoku_text::{Phrase, games};

use super::{DRAFT_KEY, settings};
use crate::browser::storage::WebStorage;

/// Everything that this browser keeps.
pub fn gather() -> Backup {
    let storage = WebStorage::local();
    let records = Shelf::load(&storage).into_records();
    Backup { records, settings: settings::load(), draft: storage.get(DRAFT_KEY) }
}

/// Merges the games and wins, and takes the settings and the draft where there are none. Returns
/// what became of the games, and why anything else was left out.
pub fn merge(backup: &Backup) -> Result<(Imported, Vec<Phrase>), Refusal> {
    let storage = WebStorage::local();
    let imported = backup.records.import(&storage)?;
    let mut remarks = Vec::new();
    let mut is_refused = false;
    match (backup.settings, settings::load()) {
        (Some(theirs), None) => is_refused |= settings::save(&theirs).is_err(),
        (Some(theirs), Some(own)) if theirs != own => remarks.push(games::SETTINGS_KEPT),
        _ => {}
    }
    match (&backup.draft, storage.get(DRAFT_KEY)) {
        (Some(theirs), None) => is_refused |= storage.set(DRAFT_KEY, theirs).is_err(),
        (Some(theirs), Some(own)) if *theirs != own => remarks.push(games::DRAFT_KEPT),
        _ => {}
    }
    remarks.extend(is_refused.then_some(games::EXTRAS_REFUSED));
    Ok((imported, remarks))
}
