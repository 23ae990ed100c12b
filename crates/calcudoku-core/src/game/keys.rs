//! The keyboard, on any layout.

use super::{Input, Move};
use crate::puzzle::{Digit, Direction};

/// Anything that the game's keys and buttons can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Something that depends on the selection.
    Input(Input),
    /// A move that does not.
    Move(Move),
    /// Opens a hint, or goes on with the open one.
    Hint,
    /// Stops or restarts the clock.
    Pause,
    /// Lists the keys.
    ShowKeys,
}

impl Command {
    /// Whether a key that is held down gives the command again and again. Any other command would
    /// undo itself by turns, or go on making moves.
    pub const fn repeats(self) -> bool {
        matches!(
            self,
            Self::Input(Input::Step(_) | Input::Stretch(_)) | Self::Move(Move::Undo | Move::Redo)
        )
    }
}

/// A key going down, as a browser reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keystroke<'a> {
    /// What the key means on the player's layout, such as `z`, `é` or `ArrowUp`.
    pub key: &'a str,
    /// Where the key is, such as `Digit2`.
    pub code: &'a str,
    /// Shift.
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub control: bool,
    /// Alt.
    pub alt: bool,
}

impl Keystroke<'_> {
    /// What the key asks for. `None` leaves it to the browser.
    pub fn command(&self) -> Option<Command> {
        if self.alt {
            return None;
        }
        if self.control {
            return match (self.letter()?, self.shift) {
                ('z', false) => Some(Command::Move(Move::Undo)),
                ('z', true) | ('y', false) => Some(Command::Move(Move::Redo)),
                _ => None,
            };
        }
        let arrow =
            |direction| if self.shift { Input::Stretch(direction) } else { Input::Step(direction) };
        let input = match (self.key, self.letter()) {
            ("ArrowUp", _) => arrow(Direction::Up),
            ("ArrowRight", _) => arrow(Direction::Right),
            ("ArrowDown", _) => arrow(Direction::Down),
            ("ArrowLeft", _) => arrow(Direction::Left),
            ("Backspace" | "Delete" | "0", _) => Input::Erase,
            ("Escape", _) => Input::Narrow,
            (" ", _) => Input::HoldNotes(true),
            ("?", _) => return Some(Command::ShowKeys),
            (_, Some('n')) => Input::SwitchNotes,
            (_, Some('c')) => Input::SelectCage,
            (_, Some('f')) => return Some(Command::Move(Move::FillNotes)),
            (_, Some('e')) => return Some(Command::Move(Move::EnterObvious)),
            (_, Some('h')) => return Some(Command::Hint),
            (_, Some('p')) => return Some(Command::Pause),
            _ => Input::Digit(self.digit()?),
        };
        Some(Command::Input(input))
    }

    /// The letter on the key, which QWERTZ moves about, or its place if the layout is not Latin.
    fn letter(&self) -> Option<char> {
        let name = if self.key.is_ascii() { self.key } else { self.code.strip_prefix("Key")? };
        match name.as_bytes() {
            [letter] => Some(char::from(letter.to_ascii_lowercase())),
            _ => None,
        }
    }

    /// The digit on the key, or its place in the top row, which on AZERTY types `&é"'`.
    fn digit(&self) -> Option<Digit> {
        let value =
            self.key.parse().ok().or_else(|| self.code.strip_prefix("Digit")?.parse().ok())?;
        Digit::new(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key<'a>(key: &'a str, code: &'a str) -> Keystroke<'a> {
        Keystroke { key, code, ..Keystroke::default() }
    }

    #[test]
    fn a_digit_is_a_digit_on_the_numpad_and_on_azerty() {
        let two = Some(Command::Input(Input::Digit(Digit::new(2).unwrap())));
        assert_eq!(key("2", "Numpad2").command(), two);
        assert_eq!(key("é", "Digit2").command(), two);
        assert_eq!(Keystroke { shift: true, ..key("2", "Digit2") }.command(), two);
    }

    #[test]
    fn the_numpad_without_num_lock_moves() {
        assert_eq!(
            key("ArrowDown", "Numpad2").command(),
            Some(Command::Input(Input::Step(Direction::Down)))
        );
    }

    #[test]
    fn undo_follows_the_letter_and_on_cyrillic_the_place() {
        for stroke in [key("z", "KeyY"), key("z", "KeyW"), key("я", "KeyZ")] {
            assert_eq!(
                Keystroke { control: true, ..stroke }.command(),
                Some(Command::Move(Move::Undo))
            );
        }
        let redo = Keystroke { control: true, shift: true, ..key("Z", "KeyZ") };
        assert_eq!(redo.command(), Some(Command::Move(Move::Redo)));
    }

    #[test]
    fn the_browser_keeps_its_own_keys() {
        let with_control = [key("1", "Digit1"), key("n", "KeyN"), key("p", "KeyP")]
            .map(|key| Keystroke { control: true, ..key });
        let back = Keystroke { alt: true, ..key("ArrowLeft", "ArrowLeft") };
        for stroke in with_control.into_iter().chain([key("F5", "F5"), key("Tab", "Tab"), back]) {
            assert_eq!(stroke.command(), None, "{stroke:?}");
        }
    }
}
