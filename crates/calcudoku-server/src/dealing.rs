//! Deals with a dealer per thread, so that its cache is kept and never locked.

use std::cell::RefCell;

use calcudoku_app::FirstPuzzle;
use calcudoku_core::deal::{Dealer, Dealt, Order};
use calcudoku_core::puzzle::{Level, Size};

pub const USUAL_SIZE: Size = Size::clamped(6);
pub const USUAL_LEVEL: Level = Level::Medium;

thread_local! {
    static DEALER: RefCell<Dealer> = RefCell::default();
}

/// The puzzle of a seed, or a fresh one.
pub fn deal(order: Order, seed: Option<u64>) -> Dealt {
    DEALER.with_borrow_mut(|dealer| dealer.deal(order, seed.unwrap_or_else(rand::random)))
}

pub fn first_puzzle() -> FirstPuzzle {
    FirstPuzzle(deal(Order::nearest(USUAL_SIZE, USUAL_LEVEL, false), None).puzzle)
}
