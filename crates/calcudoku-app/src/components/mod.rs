//! The parts that pages are made of.

pub mod board;
mod buttons;
mod dialog;
pub mod fields;
mod frame;
mod icon;
mod keypad;
mod masthead;
mod settings_form;
pub mod table;

pub use buttons::{Button, Choice, PageLink, Tool, keep_focus};
pub use dialog::Dialog;
pub use frame::{Frame, use_language};
pub use icon::{Glyph, Icon};
pub use keypad::Keypad;
