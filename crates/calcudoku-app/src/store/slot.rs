use calcudoku_core::game::Game;

use super::{current, games};
use crate::browser::storage::{Refusal, Storage};

/// Why a game is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// The browser refuses.
    Refused(Refusal),
    /// Its key holds a damaged or newer save, which is never overwritten.
    Occupied,
}

/// The place in storage of one game, which other tabs may be writing too.
pub struct Slot {
    key: String,
    /// What the key held when this tab last read or wrote it.
    last_seen: Option<String>,
    is_occupied: bool,
    /// Whether a save that this tab saw has gone since, and none has taken its place.
    was_deleted: bool,
}

impl Slot {
    /// The slot of a game. Nothing is read yet.
    pub fn of(game: &Game) -> Self {
        Self { key: games::key_of(game), last_seen: None, is_occupied: false, was_deleted: false }
    }

    /// The storage key.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether another tab deleted the save. What is stored next is then a new beginning.
    pub fn was_deleted(&self) -> bool {
        self.was_deleted
    }

    /// The stored game, if it is not what this tab last saw.
    pub fn news(&mut self) -> Option<Game> {
        let text = Storage::local().ok()?.get(&self.key);
        if text == self.last_seen {
            return None;
        }
        let opened = text.as_deref().map(|text| games::open(&self.key, text));
        self.is_occupied = matches!(opened, Some(Err(_)));
        self.was_deleted = text.is_none();
        self.last_seen = text;
        opened?.ok()
    }

    /// Stores the game, which must have caught up with [`Self::news`] first.
    pub fn write(&mut self, game: &Game) -> Result<(), Unsaved> {
        if self.is_occupied {
            return Err(Unsaved::Occupied);
        }
        let text = game.to_save();
        Storage::local()
            .and_then(|storage| storage.set(&self.key, &text))
            .map_err(Unsaved::Refused)?;
        (self.last_seen, self.was_deleted) = (Some(text), false);
        Ok(())
    }

    /// Stores a game that no page has open. `None` if it adds nothing to the stored copy.
    pub fn merge(game: &Game) -> Result<Option<Replaced>, Unsaved> {
        let (mut slot, mut merged) = (Self::of(game), game.clone());
        match slot.news() {
            Some(stored) if game.adds_to(&stored) => merged.catch_up(stored),
            Some(_) => return Ok(None),
            None => {}
        }
        let text = slot.last_seen.take();
        slot.write(&merged)?;
        Ok(Some(Replaced { key: slot.key, text }))
    }

    /// Makes it the game that the site reopens on.
    pub fn make_current(&self) {
        current::set(&self.key);
    }

    /// Deletes the save, unless it is one that does not open.
    pub fn clear(&mut self) {
        if let (Ok(storage), false) = (Storage::local(), self.is_occupied) {
            storage.remove(&self.key);
            self.last_seen = None;
        }
    }
}

/// What a key held before [`Slot::merge`] wrote to it.
pub struct Replaced {
    key: String,
    text: Option<String>,
}

impl Replaced {
    /// Takes the merge back.
    pub(super) fn restore(&self, storage: &Storage) {
        match &self.text {
            Some(text) => _ = storage.set(&self.key, text),
            None => storage.remove(&self.key),
        }
    }
}
