//! Dealing puzzles that reasoning alone finishes.
//!
//! ```
//! use calcudoku_core::deal::{Dealer, Order};
//! use calcudoku_core::puzzle::{Level, Size};
//!
//! let order = Order::nearest(Size::MAX, Level::Expert, false);
//! let dealt = Dealer::default().deal(order, 7);
//! assert!(dealt.puzzle.is_solved_by(&dealt.solution));
//! ```

mod cache;
mod caging;
mod cut;
mod dealer;
mod dice;
mod giving;
mod latin;
mod layout;
mod order;
mod promise;
mod recipe;

pub use dealer::{Dealer, Dealt, nth_seed};
pub use order::{Order, OrderError};
pub use promise::Breach;
pub use recipe::Recipe;
