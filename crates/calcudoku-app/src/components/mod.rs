//! The parts that pages are made of.

pub mod board;
mod buttons;
mod dialog;
pub mod fields;
mod frame;
mod icon;
mod keypad;
mod masthead;
pub mod screen;
mod scrim;
mod settings_form;

pub use buttons::{Button, Choice, PageLink, Tool};
pub use dialog::Dialog;
pub use frame::{Frame, use_language};
pub use icon::{Glyph, Icon};
pub use keypad::Keypad;
pub use scrim::Scrim;
