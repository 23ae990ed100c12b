//! Deals with a dealer per thread, so that its cache is kept and never locked.

use std::cell::RefCell;

use calcudoku_core::deal::{Dealer, Dealt, Order};

thread_local! {
    static DEALER: RefCell<Dealer> = RefCell::default();
}

/// The puzzle of a seed, or a fresh one.
pub fn deal(order: Order, seed: Option<u64>) -> Dealt {
    DEALER.with_borrow_mut(|dealer| dealer.deal(order, seed.unwrap_or_else(rand::random)))
}
