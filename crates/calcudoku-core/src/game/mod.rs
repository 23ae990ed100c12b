//! A puzzle in play: moves, history, mistakes, the win, and the save.
//!
//! [`Controls`] turns a key or a tap into a [`Move`], and [`Game::play`] applies it.
//! What undo restores is the board; what it leaves alone is the [`Record`].

mod checking;
mod combinations;
mod controls;
mod history;
mod keys;
mod merge;
mod moves;
mod next;
mod record;
mod save;
mod settings;
mod state;
mod statistics;
mod stopwatch;
mod win;

pub use checking::{Checking, Conflict};
pub use controls::{Controls, Input};
pub use keys::{Command, Keystroke};
pub use moves::Move;
pub use record::{DailyTag, Help, Outcome, Record};
pub use save::SaveError;
pub use settings::{Settings, Theme};
pub use state::Game;
pub use statistics::{Category, Times, streak, times_by_category};
pub use stopwatch::Stopwatch;
pub use win::Win;
