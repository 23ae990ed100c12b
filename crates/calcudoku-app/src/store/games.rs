//! The saved games: one key each and no index, so that no write can harm another game.

use calcudoku_core::game::{Game, SaveError};
use calcudoku_core::notation::share;

use crate::browser::storage::Storage;

const GAME_PREFIX: &str = "calcudoku.game.";

/// The key of a game, which its puzzle decides.
pub fn key_of(game: &Game) -> String {
    key_of_code(&share::encode(game.puzzle()))
}

fn key_of_code(code: &str) -> String {
    [GAME_PREFIX, code].concat()
}

/// The share code in a key, if it is the key of a game.
pub(super) fn code_in(key: &str) -> Option<&str> {
    key.strip_prefix(GAME_PREFIX)
}

/// Opens a save, which must be of the puzzle that its key names.
pub(super) fn open(key: &str, text: &str) -> Result<Game, SaveError> {
    Game::from_save(text)
        .and_then(|game| if key_of(&game) == key { Ok(game) } else { Err(SaveError::Damaged) })
}

/// The saved game of a share code, if there is one.
pub fn load(code: &str) -> Option<Result<Game, SaveError>> {
    let key = key_of_code(code);
    Some(open(&key, &Storage::local().ok()?.get(&key)?))
}

/// Every saved game.
#[derive(Default)]
pub struct Shelf {
    /// The games that have moves in them.
    pub games: Vec<Game>,
    /// The keys of the saves that do not open.
    pub unreadable: Vec<String>,
}

impl Shelf {
    /// Reads them all.
    pub fn load() -> Self {
        let mut shelf = Self::default();
        if let Ok(storage) = Storage::local() {
            storage.keys().for_each(|key| shelf.add(&storage, key));
        }
        shelf
    }

    /// Reads one key again, or with no key, all of them.
    pub fn refresh(&mut self, key: Option<&str>) {
        let (Some(key), Ok(storage)) = (key, Storage::local()) else {
            *self = Self::load();
            return;
        };
        let puzzle = code_in(key).and_then(|code| share::decode(code).ok());
        self.games.retain(|game| Some(game.puzzle()) != puzzle.as_ref());
        self.unreadable.retain(|other| other != key);
        self.add(&storage, key.to_owned());
    }

    fn add(&mut self, storage: &Storage, key: String) {
        let text = code_in(&key).and_then(|_| storage.get(&key));
        match text.map(|text| open(&key, &text)) {
            Some(Ok(game)) if game.has_moves() => self.games.push(game),
            Some(Err(_)) => self.unreadable.push(key),
            _ => {}
        }
    }
}
