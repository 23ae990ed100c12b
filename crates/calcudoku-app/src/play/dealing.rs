//! New games, which never wait on the network.

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::game::Game;
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Level, Size};
use calcudoku_core::search::Budget;
use calcudoku_core::storage::Slot;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Notice, Play};
use crate::address;
use crate::browser::storage::WebStorage;
use crate::browser::{events, network, time};

/// A small easy puzzle can come up twice. So many deals in a row that do are out of reach.
const FRESH_TRIES: usize = 20;

/// Where puzzles come from.
#[derive(Default)]
pub(super) struct Supply {
    dealer: Dealer,
    /// One puzzle from the server, kept in memory only.
    spare: Option<(Order, Game)>,
    is_fetching: bool,
}

impl Supply {
    fn take(&mut self, order: Order) -> Game {
        let mut next = || match self.spare.take_if(|(spare_order, _)| *spare_order == order) {
            Some((_, game)) => game,
            None => self.dealer.deal(order, time::random_seed()).into(),
        };
        let is_fresh = |game: &Game| Slot::of(game).load(&WebStorage::local()).is_none();
        (0..FRESH_TRIES).map(|_| next()).find(is_fresh).unwrap_or_else(next)
    }
}

impl Play {
    /// What a deal at this size or level means. Whichever is left out stays as it is, if it can.
    fn order(self, size: Option<Size>, level: Option<Level>) -> Order {
        self.game.read_untracked().next_order(size, level, &self.settings.get_untracked())
    }

    /// Asks the server for the puzzle that New game would deal, once this one is on screen.
    /// Nothing waits for the answer.
    pub fn fetch_spare(self) {
        events::after_paint(move || self.request_spare());
    }

    fn request_spare(self) {
        let order = self.order(None, None);
        if !network::is_online()
            || std::mem::replace(&mut self.supply.write_value().is_fetching, true)
        {
            return;
        }
        spawn_local(async move {
            let code = network::fetch_text(&address::puzzle_api(order)).await;
            let spare = code
                .and_then(|code| share::decode(code.trim_end()).ok())
                .map(|puzzle| (order, Game::new(puzzle, Some(order.level()), Budget::QUICK)))
                .filter(|(_, game)| game.solution().is_some());
            self.supply.update_value(|supply| (supply.spare, supply.is_fetching) = (spare, false));
        });
    }

    /// Leaves the game on screen, which stays saved, for a new one.
    pub fn deal(self, size: Option<Size>, level: Option<Level>) {
        let game = self.supply.write_value().take(self.order(size, level));
        // A second deal, as by a double tap, keeps the way back that the first one offered.
        let offered =
            self.overlays.notice.get_untracked().filter(|it| matches!(it, Notice::GameLeft(_)));
        let notice = self.visit(game).or(offered);
        self.settle();
        self.overlays.notice.set(notice);
        self.fetch_spare();
    }
}
