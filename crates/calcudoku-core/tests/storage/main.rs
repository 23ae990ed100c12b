//! Games and wins in storage, which here is a map with a limit on its size.

#![expect(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod model;
mod released;
mod shelves;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::game::{Game, Move, Settings};
use calcudoku_core::puzzle::{Level, Size};
use calcudoku_core::storage::{Backup, Imported, Refusal, Shelf, Slot, Storage};

/// What browsers allow a site, in characters.
const QUOTA: usize = 5 << 20;

#[derive(Default)]
struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    /// Characters that are in use, by these texts or by anything else.
    used: Cell<usize>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refusal> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let used = self.used.get() - freed + key.len() + text.len();
        if used > QUOTA {
            return Err(Refusal::Full);
        }
        self.used.set(used);
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        if let Some(old) = self.texts.borrow_mut().remove(key) {
            self.used.set(self.used.get() - key.len() - old.len());
        }
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

impl Memory {
    fn export(&self) -> String {
        Backup { records: Shelf::load(self).into_records(), settings: None, draft: None }.write()
    }

    fn import(&self, file: &str) -> Result<Imported, Refusal> {
        Backup::read(file).unwrap().records.import(self)
    }

    fn load(&self, game: &Game) -> Option<Game> {
        Slot::of(game).load(self).map(Result::unwrap)
    }
}

fn dealt(dealer: &mut Dealer, side: usize, seed: u64) -> Game {
    dealer.deal(Order::nearest(Size::clamped(side), Level::Medium, false), seed).into()
}

/// Enters the answers of up to so many cells that lack them.
fn solve_cells(game: &mut Game, count: usize) {
    let (solution, board) = (*game.solution().unwrap(), *game.board());
    let open = game.size().cells().filter(|&cell| board[cell].digit() != Some(solution[cell]));
    for cell in open.take(count) {
        game.play(Move::Enter(cell, solution[cell]), &Settings::default());
    }
}
