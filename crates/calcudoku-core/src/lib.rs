//! The rules of Calcudoku, the same natively and in the browser.
//!
//! ```
//! use calcudoku_core::deal::{Dealer, Order};
//! use calcudoku_core::game::{Game, Move, Outcome, Settings};
//! use calcudoku_core::logic::hint;
//! use calcudoku_core::puzzle::{Level, Size};
//!
//! let order = Order::nearest(Size::clamped(6), Level::Master, false);
//! let dealt = Dealer::default().deal(order, 7);
//! let mut game = Game::from(dealt.clone());
//! while let Some(hint) = hint(&dealt.puzzle, &dealt.solution, game.board()) {
//!     let (cell, entry) = hint.conclusion();
//!     game.play(Move::FollowHint(cell, entry), &Settings::default());
//! }
//! assert_eq!(game.outcome(), Outcome::Won);
//! ```
//!
//! The crate has no clock, I/O or source of entropy, and no words: its errors
//! and its reasoning are data, which `calcudoku-text` turns into sentences.

pub mod calendar;
pub mod combinations;
pub mod daily;
pub mod deal;
pub mod editor;
pub mod game;
pub mod logic;
pub mod notation;
pub mod puzzle;
pub mod search;
pub mod storage;
pub mod worksheet;
