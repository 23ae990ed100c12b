use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::slot::{open_save, store_win};
use super::{GAME_PREFIX, Records, Storage, WIN_PREFIX, game_key, win_key};
use crate::game::{DailyTag, Game, Outcome, Record, Win};
use crate::notation::share;
use crate::puzzle::{Cells, Level, Rules};

/// So many puzzles that were opened in the solver, and never played, are remembered.
const MOST_SOLVER_NOTES: usize = 100;

/// Every stored game and win.
#[derive(Default)]
pub struct Shelf {
    /// By share code.
    games: BTreeMap<String, Game>,
    /// By ID.
    wins: BTreeMap<String, Win>,
    /// The keys that do not open.
    unreadable: BTreeSet<String>,
}

/// What a list says of a game, won or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is what a game's method of that name gives")]
pub struct Card<'a> {
    pub code: &'a str,
    pub rules: Rules,
    pub level: Option<Level>,
    pub daily: Option<DailyTag>,
    pub outcome: Outcome,
    pub record: &'a Record,
    pub filled: Cells,
}

impl Shelf {
    /// Reads them all, and tidies: a won game that was saved whole shrinks to its result, and
    /// what is left of puzzles that were only looked at goes.
    pub fn load(storage: &dyn Storage) -> Self {
        let mut shelf = Self::default();
        storage.keys().iter().for_each(|key| shelf.reread(storage, key));
        let mut from_solver = Vec::new();
        for (code, game) in std::mem::take(&mut shelf.games) {
            let is_dealt = game.level().is_some() && game.daily().is_none();
            match game.win() {
                Some(win) if store_win(storage, win.clone()).is_ok() => {
                    shelf.reread(storage, &win_key(&win.id));
                }
                // An untouched game that was dealt may be the one that a tab reopens on.
                None if !game.is_worth_keeping() && !is_dealt => storage.remove(&game_key(&code)),
                _ => {
                    from_solver.extend((!game.has_moves() && !is_dealt).then(|| code.clone()));
                    shelf.games.insert(code, game);
                }
            }
        }
        from_solver
            .sort_by_key(|code| Reverse(shelf.games.get(code).map(|it| it.record().played_at_ms)));
        for code in from_solver.iter().skip(MOST_SOLVER_NOTES) {
            storage.remove(&game_key(code));
            shelf.games.remove(code);
        }
        shelf
    }

    /// Reads one key again, of any kind.
    pub fn reread(&mut self, storage: &dyn Storage, key: &str) {
        let opens = if let Some(code) = key.strip_prefix(GAME_PREFIX) {
            put(&mut self.games, code, storage.get(key).map(|save| open_save(code, &save).ok()))
        } else if let Some(id) = key.strip_prefix(WIN_PREFIX) {
            put(&mut self.wins, id, storage.get(key).map(|line| Win::from_line(id, &line).ok()))
        } else {
            true
        };
        _ = if opens { self.unreadable.remove(key) } else { self.unreadable.insert(key.into()) };
    }

    /// Reads again the keys of the puzzle with this share code.
    pub fn reread_puzzle(&mut self, storage: &dyn Storage, code: &str) {
        self.reread(storage, &game_key(code));
        self.reread(storage, &win_key(&share::fingerprint(code)));
    }

    /// Every win, whether or not its game has been deleted.
    pub fn wins(&self) -> impl Iterator<Item = &Win> {
        self.wins.values()
    }

    /// How many saves are damaged or from a later release.
    pub fn unreadable(&self) -> usize {
        self.unreadable.len()
    }

    /// Every game that has a move in it and has not been deleted, in no order.
    pub fn cards(&self) -> impl Iterator<Item = Card<'_>> {
        let games =
            self.games.iter().filter(|(_, game)| game.has_moves()).map(|(code, game)| Card {
                code,
                rules: game.rules(),
                level: game.level(),
                daily: game.daily(),
                outcome: game.outcome(),
                record: game.record(),
                filled: game.filled(),
            });
        games.chain(self.wins().filter_map(|win| {
            let Win { rules, level, daily, ref record, .. } = *win;
            let (outcome, filled) = (Outcome::Won, rules.size().cells());
            Some(Card { code: win.code()?, rules, level, daily, outcome, record, filled })
        }))
    }

    /// All that an export carries.
    pub fn into_records(self) -> Records {
        let games = self.games.into_values().filter(Game::is_worth_keeping).collect();
        Records { games, wins: self.wins.into_values().collect() }
    }

    /// Deletes the games with these share codes, but not their results. Returns what brings
    /// them back when it is imported.
    pub fn delete(&mut self, storage: &dyn Storage, codes: &[String]) -> Records {
        let mut deleted = Records::default();
        for code in codes {
            // What is kept for the way back is what storage holds now, not what a list showed.
            self.reread_puzzle(storage, code);
            if let Some(game) = self.games.remove(code) {
                storage.remove(&game_key(code));
                deleted.games.push(game);
            }
            if let Some(win) = self.wins.get_mut(&share::fingerprint(code)) {
                let bare = win.clone().without_game();
                if storage.set(&win_key(&win.id), &bare.to_line()).is_ok() {
                    deleted.wins.push(std::mem::replace(win, bare));
                }
            }
        }
        deleted
    }
}

/// Every stored win, without the work of loading a [`Shelf`].
pub fn wins(storage: &dyn Storage) -> Vec<Win> {
    let win = |key: String| match (key.strip_prefix(WIN_PREFIX), key.strip_prefix(GAME_PREFIX)) {
        (Some(id), _) => Win::from_line(id, &storage.get(&key)?).ok(),
        (_, Some(code)) => open_save(code, &storage.get(&key)?).ok()?.win(),
        _ => None,
    };
    storage.keys().into_iter().filter_map(win).collect()
}

/// Keeps what a key opened as, if it is there. Returns whether it is absent or opened.
fn put<T>(all: &mut BTreeMap<String, T>, name: &str, opened: Option<Option<T>>) -> bool {
    let opens = !matches!(opened, Some(None));
    _ = match opened.flatten() {
        Some(value) => all.insert(name.to_owned(), value),
        None => all.remove(name),
    };
    opens
}
