use std::cell::RefCell;

use super::slot::store_win;
use super::{Refusal, Slot, Storage, Unsaved};
use crate::game::{Game, Win};

/// Games and wins that are outside storage: in a file, or just deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The games that are kept whole.
    pub games: Vec<Game>,
    /// The wins.
    pub wins: Vec<Win>,
}

/// How many games and wins of an import fared in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// They were new, or added to what was there.
    pub taken: usize,
    /// Those of the taken that had been played differently here. Undo leads to the other copy.
    pub parted: usize,
    /// They added nothing.
    pub known: usize,
    /// A damaged or newer save holds their place.
    pub blocked: usize,
}

impl Records {
    /// Merges them all into storage. If it refuses one, it takes none.
    pub fn import(&self, storage: &dyn Storage) -> Result<Imported, Refusal> {
        let journal = Journal { storage, earlier: RefCell::default() };
        let mut tally = Imported::default();
        let wins = self.wins.iter().cloned().chain(self.games.iter().filter_map(Game::win));
        let others = self.games.iter().filter(|game| game.win().is_none());
        let mut parted = 0;
        let outcomes = wins
            .map(|win| store_win(&journal, win))
            .chain(others.map(|game| store_game(&journal, game, &mut parted)));
        for outcome in outcomes {
            match outcome {
                Ok(true) => tally.taken += 1,
                Ok(false) => tally.known += 1,
                Err(Unsaved::Occupied) => tally.blocked += 1,
                Err(Unsaved::Refused(refusal)) => {
                    journal.take_back();
                    return Err(refusal);
                }
            }
        }
        Ok(Imported { parted, ..tally })
    }
}

/// Returns whether the game added anything.
fn store_game(storage: &dyn Storage, game: &Game, parted: &mut usize) -> Result<bool, Unsaved> {
    let slot = Slot::of(game);
    let before = slot.load(storage).and_then(Result::ok);
    Slot::merge(storage, game)?;
    *parted += usize::from(before.as_ref().is_some_and(|stored| stored.has_parted_from(game)));
    Ok(slot.load(storage).and_then(Result::ok) != before)
}

/// A storage whose changes can be taken back.
struct Journal<'a> {
    storage: &'a dyn Storage,
    /// Each key that was changed, and what it held.
    earlier: RefCell<Vec<(String, Option<String>)>>,
}

impl Journal<'_> {
    fn remember(&self, key: &str) {
        self.earlier.borrow_mut().push((key.to_owned(), self.get(key)));
    }

    /// Last first, so that storage passes only through states that have fitted.
    fn take_back(&self) {
        for (key, text) in self.earlier.take().into_iter().rev() {
            match text {
                Some(text) => _ = self.storage.set(&key, &text),
                None => self.storage.remove(&key),
            }
        }
    }
}

impl Storage for Journal<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refusal> {
        self.remember(key);
        self.storage.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.remember(key);
        self.storage.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }
}
