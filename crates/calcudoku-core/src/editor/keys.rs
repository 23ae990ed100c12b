//! The editor's keyboard, which shares its arrows, digits and undo with the game's.

use super::Edit;
use crate::game::{Command, Input, Keystroke, Move};
use crate::puzzle::Operation;

impl Edit {
    /// What the key asks of the editor. `None` leaves it to the browser.
    pub fn from_key(stroke: &Keystroke) -> Option<Self> {
        if !stroke.control && !stroke.alt {
            // Signs come first: on many layouts Shift and a digit's key types one.
            let sign = stroke.key.parse().ok().and_then(Operation::from_sign);
            match (stroke.key, sign) {
                (_, Some(sign)) => return Some(Self::Sign(sign)),
                (" ", _) => return Some(Self::Tap),
                ("Enter", _) => return Some(Self::Next),
                ("Backspace", _) => return Some(Self::Backspace),
                ("Delete", _) if stroke.shift => return Some(Self::RemoveCell),
                ("Delete", _) => return Some(Self::RemoveCage),
                _ if stroke.key == "0" || stroke.code == "Digit0" => return Some(Self::Figure(0)),
                _ => {}
            }
        }
        match stroke.command()? {
            Command::Input(Input::Step(direction)) => Some(Self::Step(direction)),
            Command::Input(Input::Stretch(direction)) => Some(Self::Stretch(direction)),
            Command::Input(Input::Digit(digit)) => Some(Self::Figure(digit.value() as u8)),
            Command::Move(Move::Undo) => Some(Self::Undo),
            Command::Move(Move::Redo) => Some(Self::Redo),
            _ => None,
        }
    }

    /// Whether a key that is held down makes the edit again and again.
    pub const fn repeats(&self) -> bool {
        matches!(self, Self::Step(_) | Self::Stretch(_) | Self::Undo | Self::Redo)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(key: &str, code: &str, shift: bool) -> Option<Edit> {
        Edit::from_key(&Keystroke { key, code, shift, ..Keystroke::default() })
    }

    #[test]
    fn a_sign_on_a_digit_key_is_a_sign() {
        assert_eq!(edit("*", "Digit8", true), Some(Edit::Sign(Operation::Multiply)));
        assert_eq!(edit("/", "Digit7", true), Some(Edit::Sign(Operation::Divide)));
        assert_eq!(edit("-", "Digit6", false), Some(Edit::Sign(Operation::Subtract)));
    }

    #[test]
    fn zero_is_a_figure_on_any_layout() {
        assert_eq!(edit("0", "Numpad0", false), Some(Edit::Figure(0)));
        assert_eq!(edit("à", "Digit0", false), Some(Edit::Figure(0)));
        assert_eq!(edit("é", "Digit2", false), Some(Edit::Figure(2)));
    }

    #[test]
    fn the_browser_keeps_its_zoom_keys() {
        for (key, code) in [("+", "Equal"), ("-", "Minus"), ("0", "Digit0")] {
            let stroke = Keystroke { key, code, control: true, ..Keystroke::default() };
            assert_eq!(Edit::from_key(&stroke), None);
        }
    }
}
