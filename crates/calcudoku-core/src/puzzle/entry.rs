use super::{Digit, Digits};

/// What a player has written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// Pencil marks. An empty cell has none.
    Notes(Digits),
    /// An answer, right or wrong.
    Digit(Digit),
}

impl Entry {
    /// Nothing written.
    pub const EMPTY: Self = Self::Notes(Digits::EMPTY);

    /// The answer, if there is one.
    #[inline]
    pub const fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Notes(_) => None,
        }
    }

    /// The pencil marks. A cell with an answer has none.
    #[inline]
    pub const fn notes(self) -> Digits {
        match self {
            Self::Digit(_) => Digits::EMPTY,
            Self::Notes(notes) => notes,
        }
    }
}

impl Default for Entry {
    fn default() -> Self {
        Self::EMPTY
    }
}
