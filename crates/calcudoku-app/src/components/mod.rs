//! The parts that pages are made of.

pub mod board;
mod buttons;
mod dialog;
mod dropdown;
pub mod fields;
mod frame;
mod icon;
mod keypad;
mod masthead;
mod settings_form;
pub mod table;

pub use buttons::{Button, Choice, PageLink, Tool};
pub use dialog::Dialog;
pub use dropdown::{Dropdown, Scrim};
pub use frame::{Frame, use_language};
pub use icon::{Glyph, Icon};
pub use keypad::Keypad;
