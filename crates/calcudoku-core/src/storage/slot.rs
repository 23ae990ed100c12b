use super::{Refusal, Storage, game_key, win_key};
use crate::game::{Game, SaveError, Win};
use crate::notation::share;

/// Why a game is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// The storage refuses.
    Refused(Refusal),
    /// Its key holds a damaged or newer save, which is never overwritten.
    Occupied,
}

/// One tab's view of the place in storage of one puzzle, which other tabs may be writing too.
pub struct Slot {
    code: String,
    /// What the game's key and the win's held when this tab last read or wrote them.
    last_seen: [Option<String>; 2],
    /// The game's revision then.
    saved_revision: u32,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Empty,
    Saved,
    /// A save that this tab saw has gone, and none has taken its place.
    Deleted,
    Occupied,
}

impl Slot {
    /// The slot of the puzzle with this share code. Nothing is read yet.
    pub const fn new(code: String) -> Self {
        Self { code, last_seen: [None, None], saved_revision: 0, state: State::Empty }
    }

    /// The slot of a game's puzzle.
    pub fn of(game: &Game) -> Self {
        Self::new(share::encode(game.puzzle()))
    }

    /// The puzzle's share code.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Whether it held the game when this tab last looked.
    pub fn is_saved(&self) -> bool {
        self.state == State::Saved
    }

    /// Whether another tab deleted the save. What is stored next is then a new beginning.
    pub fn was_deleted(&self) -> bool {
        self.state == State::Deleted
    }

    /// The stored game, if there is one.
    pub fn load(&self, storage: &dyn Storage) -> Option<Result<Game, SaveError>> {
        self.open(&self.read(storage))
    }

    fn read(&self, storage: &dyn Storage) -> [Option<String>; 2] {
        [game_key(&self.code), win_key(&share::fingerprint(&self.code))]
            .map(|key| storage.get(&key))
    }

    fn open(&self, [save, line]: &[Option<String>; 2]) -> Option<Result<Game, SaveError>> {
        let id = share::fingerprint(&self.code);
        let won = line.as_deref().and_then(|line| Win::from_line(&id, line).ok()?.reopen());
        won.map(Ok).or_else(|| Some(open_save(&self.code, save.as_deref()?)))
    }

    /// Takes into the game what others have stored since this tab last looked. If there was
    /// anything, returns whether the game has more than that, and so needs writing.
    pub fn catch_up(&mut self, storage: &dyn Storage, game: &mut Game) -> Option<bool> {
        let texts = self.read(storage);
        if texts == self.last_seen {
            return None;
        }
        let (stored, was) = (self.open(&texts), self.state);
        self.last_seen = texts;
        self.state = match stored {
            Some(Ok(_)) => State::Saved,
            Some(Err(_)) => State::Occupied,
            None if matches!(was, State::Saved | State::Deleted) => State::Deleted,
            None => State::Empty,
        };
        let stored = stored?.ok()?;
        *game = match (game.record().revision == self.saved_revision, was) {
            (true, State::Deleted) => stored.clone(),
            (true, _) => game.clone().follow(stored.clone()),
            (false, _) => game.clone().merge(stored.clone()),
        };
        self.saved_revision = stored.record().revision;
        Some(game.record().revision > self.saved_revision || game.win() != stored.win())
    }

    /// Stores the game, which must have caught up first.
    pub fn write(&mut self, storage: &dyn Storage, game: &Game) -> Result<(), Unsaved> {
        match game.win().map(|win| store_win(storage, win)) {
            // A game whose result cannot be stored apart is kept whole.
            None | Some(Err(Unsaved::Occupied)) => {
                if self.state == State::Occupied {
                    return Err(Unsaved::Occupied);
                }
                storage.set(&game_key(&self.code), &game.to_save()).map_err(Unsaved::Refused)?;
            }
            Some(stored) => _ = stored?,
        }
        (self.last_seen, self.state) = (self.read(storage), State::Saved);
        self.saved_revision = game.record().revision;
        Ok(())
    }

    /// Stores a game that no page has open, merged with any copy that is there.
    pub fn merge(storage: &dyn Storage, game: &Game) -> Result<(), Unsaved> {
        let (mut slot, mut merged) = (Self::of(game), game.clone());
        slot.catch_up(storage, &mut merged);
        slot.write(storage, &merged)
    }

    /// Deletes the save if it holds nothing but a puzzle and a time.
    pub fn drop_if_untouched(&self, storage: &dyn Storage) {
        let key = game_key(&self.code);
        let saved = storage.get(&key).and_then(|save| open_save(&self.code, &save).ok());
        if saved.is_some_and(|game| !game.is_worth_keeping()) {
            storage.remove(&key);
        }
    }
}

/// Opens a save, which must be of the puzzle that its key names.
pub(super) fn open_save(code: &str, save: &str) -> Result<Game, SaveError> {
    let game = Game::from_save(save)?;
    if share::encode(game.puzzle()) == code { Ok(game) } else { Err(SaveError::Damaged) }
}

/// Stores a win, merged with any that is there, in the place of its game's save. Returns whether
/// that changed anything.
pub(super) fn store_win(storage: &dyn Storage, mut win: Win) -> Result<bool, Unsaved> {
    let key = win_key(&win.id);
    let before = storage.get(&key);
    if let Some(line) = &before {
        win = Win::from_line(&win.id, line).map_err(|_| Unsaved::Occupied)?.merge(win);
    }
    let replaced = win.code().and_then(|code| {
        let save = storage.get(&game_key(code))?;
        Some((open_save(code, &save).ok()?, game_key(code), save))
    });
    if let Some((game, key, _)) = &replaced {
        win.daily = win.daily.max(game.daily().filter(|_| game.has_moves()));
        win = game.win().into_iter().fold(win, Win::merge);
        // The save goes first, so that a win fits even when storage is full.
        storage.remove(key);
    }
    let line = win.to_line();
    if let Err(refusal) = storage.set(&key, &line) {
        _ = replaced.map(|(_, key, save)| storage.set(&key, &save));
        return Err(Unsaved::Refused(refusal));
    }
    Ok(before != Some(line))
}
