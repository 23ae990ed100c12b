//! Deals the server's puzzles.

use std::sync::{Mutex, PoisonError};

use calcudoku_app::FirstPuzzle;
use calcudoku_core::deal::{Dealer, Dealt, Order};
use calcudoku_core::game::Game;
use calcudoku_core::puzzle::Variant;

/// A dealer's cache takes megabytes, so there are only as many as have been busy at once.
static IDLE_DEALERS: Mutex<Vec<Dealer>> = Mutex::new(Vec::new());

/// The puzzle of a seed, or a fresh one.
pub fn deal(order: Order, seed: Option<u64>) -> Dealt {
    let idle = || IDLE_DEALERS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut dealer = idle().pop().unwrap_or_default();
    let dealt = dealer.deal(order, seed.unwrap_or_else(rand::random));
    idle().push(dealer);
    dealt
}

pub fn first_puzzle(variant: Variant) -> FirstPuzzle {
    FirstPuzzle(deal(Game::first_order(variant), None).puzzle)
}
