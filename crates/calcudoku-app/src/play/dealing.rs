//! New games, which never wait on the network.

use calcudoku_core::deal::{Dealer, Dealt, Order};
use calcudoku_core::game::Game;
use calcudoku_core::notation::{json, share};
use calcudoku_core::puzzle::{Level, Size};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Notice, Play};
use crate::browser::{network, page, time};
use crate::store::games;
use crate::{Address, Bundle, Page, address};

/// A small easy puzzle can come up twice. So many deals in a row that do are out of reach.
const FRESH_TRIES: usize = 20;

/// Where puzzles come from.
#[derive(Default)]
pub(super) struct Supply {
    dealer: Dealer,
    /// One puzzle from the server, kept in memory only.
    spare: Option<(Order, Dealt)>,
    is_fetching: bool,
}

impl Supply {
    fn take(&mut self, order: Order) -> Dealt {
        let mut next = || match self.spare.take_if(|(spare_order, _)| *spare_order == order) {
            Some((_, dealt)) => dealt,
            None => self.dealer.deal(order, time::random_seed()),
        };
        let is_fresh = |dealt: &Dealt| games::load(&share::encode(&dealt.puzzle)).is_none();
        (0..FRESH_TRIES).map(|_| next()).find(is_fresh).unwrap_or_else(next)
    }
}

impl Play {
    /// What a deal at this size or level means. Whichever is left out stays as it is, if it can.
    fn order(self, size: Option<Size>, level: Option<Level>) -> Order {
        self.game.read_untracked().next_order(size, level, &self.settings.get_untracked())
    }

    /// Asks the server for the puzzle that New game would deal. Nothing waits for the answer.
    pub fn fetch_spare(self) {
        let order = self.order(None, None);
        if !network::is_online()
            || std::mem::replace(&mut self.supply.write_value().is_fetching, true)
        {
            return;
        }
        spawn_local(async move {
            let text = network::fetch_text(&address::puzzle_api(order)).await;
            let spare = text.and_then(|text| Some((order, json::read_dealt(&text).ok()?)));
            self.supply.update_value(|supply| (supply.spare, supply.is_fetching) = (spare, false));
        });
    }

    /// Leaves the game on screen, which stays saved, for a new one.
    pub fn deal(self, size: Option<Size>, level: Option<Level>) {
        let dealt = self.supply.write_value().take(self.order(size, level));
        let left_one = self.visit(dealt.into());
        self.settle();
        self.notice.set(left_one.then_some(Notice::GameLeft));
        self.fetch_spare();
    }

    /// Returns to the unfinished game that was left last.
    pub fn go_back(self) {
        let Some(game) = self.left.read_untracked().last().cloned() else { return };
        if self.visit(game) {
            // Going back again leads on to earlier games, not to this one.
            self.left.write().rotate_right(1);
        }
        self.settle();
    }

    /// Opens another game, as this page left it if it did. Returns whether the game that
    /// was on screen is unfinished, and so can be gone back to.
    pub fn visit(self, mut game: Game) -> bool {
        self.save_clock();
        let old = self.game.get_untracked();
        let is_unfinished = old.has_moves() && !old.is_over();
        self.left.update(|left| {
            left.extend(is_unfinished.then_some(old));
            if let Some(place) = left.iter().position(|earlier| earlier.puzzle() == game.puzzle()) {
                game = left.remove(place);
            }
        });
        self.open(game);
        self.notice.set(None);
        is_unfinished
    }

    /// Makes a reload open the game on screen, and not what the address asked for.
    fn settle(self) {
        self.keep();
        let address = Address::parse(&page::path());
        if address.page.bundle() == Bundle::Game {
            page::replace_address(&Page::Game.path(address.language));
        }
    }
}
