//! Which puzzle each game's page reopens on. Each tab remembers its own.

use calcudoku_core::game::{Game, SaveError};
use calcudoku_core::puzzle::Variant;
use calcudoku_core::storage::{Slot, Storage};

use crate::browser::storage::WebStorage;

/// `prepare.js` builds the same key.
fn key(variant: Variant) -> String {
    ["calcudoku.current"]
        .into_iter()
        .chain(variant.key_unless_default())
        .collect::<Vec<_>>()
        .join(".")
}

/// Where the game's code is kept, this tab's own place first.
fn places() -> [WebStorage; 2] {
    [WebStorage::of_tab(), WebStorage::local()]
}

/// The game that this tab played last, or else the one that any tab did.
pub fn load(variant: Variant) -> Option<Result<Game, SaveError>> {
    places()
        .iter()
        .find_map(|place| Slot::new(place.get(&key(variant))?).load(&WebStorage::local()))
}

/// Makes it the game with this code, and drops the one that it replaces if nobody made a move in it.
pub fn set(variant: Variant, code: &str) {
    let codes = places().map(|place| place.get(&key(variant)));
    if codes.iter().all(|each| each.as_deref() == Some(code)) {
        return;
    }
    if let Some(left) = codes.into_iter().flatten().next().filter(|left| left != code) {
        Slot::new(left).drop_if_untouched(&WebStorage::local());
    }
    // If this fails the game is still saved, and listed.
    places().iter().for_each(|place| _ = place.set(&key(variant), code));
}
