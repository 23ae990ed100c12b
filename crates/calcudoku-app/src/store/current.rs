//! Which game the site reopens on. Each tab remembers its own.

use calcudoku_core::game::{Game, SaveError};
use calcudoku_core::storage::{Slot, Storage};

use crate::browser::storage::WebStorage;

const KEY: &str = "calcudoku.current";

/// Where the game's code is kept, this tab's own place first.
fn places() -> [WebStorage; 2] {
    [WebStorage::of_tab(), WebStorage::local()]
}

/// The game that this tab played last, or else the one that any tab did.
pub fn load() -> Option<Result<Game, SaveError>> {
    places().iter().find_map(|place| Slot::new(place.get(KEY)?).load(&WebStorage::local()))
}

/// Makes it the game with this code, and drops the one that it replaces if nobody made a move in it.
pub fn set(code: &str) {
    let codes = places().map(|place| place.get(KEY));
    if codes.iter().all(|each| each.as_deref() == Some(code)) {
        return;
    }
    if let Some(left) = codes.into_iter().flatten().next().filter(|left| left != code) {
        Slot::new(left).drop_if_untouched(&WebStorage::local());
    }
    // If this fails the game is still saved, and listed.
    places().iter().for_each(|place| _ = place.set(KEY, code));
}
