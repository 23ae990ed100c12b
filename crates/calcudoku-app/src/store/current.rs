//! Which game the site reopens on. Each tab remembers its own.

use calcudoku_core::game::{Game, SaveError};

use super::games::{self, code_in, key_of};
use crate::browser::storage::Storage;

const KEY: &str = "calcudoku.current";

/// Where the game's code is kept, this tab's own place first.
fn places() -> impl Iterator<Item = Storage> {
    [Storage::of_tab(), Storage::local()].into_iter().flatten()
}

/// The game that this tab played last, or else the one that any tab did.
pub fn load() -> Option<Result<Game, SaveError>> {
    places().find_map(|storage| games::load(&storage.get(KEY)?))
}

/// Makes it the game under this key, and drops the one that it replaces if nobody made a
/// move in it.
pub(super) fn set(key: &str) {
    let Some(code) = code_in(key) else { return };
    if places().all(|storage| storage.get(KEY).as_deref() == Some(code)) {
        return;
    }
    if let (Some(Ok(left)), Ok(storage)) = (load(), Storage::local())
        && !left.has_moves()
        && key_of(&left) != key
    {
        storage.remove(&key_of(&left));
    }
    // If this fails the game is still saved, and listed.
    places().for_each(|storage| _ = storage.set(KEY, code));
}
