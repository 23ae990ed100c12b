//! The game as it is laid out on a page: the board, and everything round it.

mod chooser;
mod combinations;
mod finish;
mod focus;
mod hint_panel;
mod inputs;
mod layout;
mod looks;
mod messages;
mod share;
mod sheets;
mod status;
mod toolbar;

pub use chooser::Chooser;
pub use focus::FocusKeeper;
pub use hint_panel::HintPanel;
pub use inputs::{GameBoard, GameKeypad};
pub use layout::GameScreen;
pub use messages::Messages;
