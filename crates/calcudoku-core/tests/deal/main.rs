//! The dealer keeps its promise, and deals lively puzzles.

mod daily;
mod orders;
mod promise;
mod variety;

use calcudoku_core::deal::{Dealer, Dealt, Order, nth_seed};
use calcudoku_core::puzzle::{Level, Size};

fn order(side: usize, level: Level) -> Order {
    Order::nearest(Size::clamped(side), level, false)
}

fn batch(order: Order, count: u64) -> Vec<Dealt> {
    let mut dealer = Dealer::default();
    (0..count).map(|n| dealer.deal(order, nth_seed(1, n))).collect()
}
