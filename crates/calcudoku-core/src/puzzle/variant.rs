//! The three games. Each is a row of data, so that no other code asks which game it is in.

use super::{Operation, Operations, Size};

/// Which game a puzzle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// Cages with any operation, and no boxes.
    #[default]
    Calcudoku,
    /// Boxes, and cages of different digits that add up.
    Killer,
    /// Boxes and givens.
    Sudoku,
}

struct Traits {
    /// The names that addresses, flags and JSON take. The first is the one that they write.
    keys: &'static [&'static str],
    has_boxes: bool,
    /// What a cage of several cells may do.
    operations: &'static [Operation],
    /// Whether every cell must be in a cage.
    cages_cover: bool,
}

const TRAITS: [Traits; 3] = {
    use Operation::*;
    [
        Traits {
            keys: &["calcudoku", "kenken", "keen", "mathdoku"],
            has_boxes: false,
            operations: &[Add, Subtract, Multiply, Divide, Hidden],
            cages_cover: true,
        },
        Traits {
            keys: &["killer"],
            has_boxes: true,
            operations: &[AddDistinct],
            cages_cover: false,
        },
        Traits { keys: &["sudoku"], has_boxes: true, operations: &[], cages_cover: false },
    ]
};

impl Variant {
    /// In the order of every table that has a row for each.
    pub const ALL: [Self; 3] = [Self::Calcudoku, Self::Killer, Self::Sudoku];

    #[inline]
    const fn traits(self) -> &'static Traits {
        &TRAITS[self as usize]
    }

    /// The name in addresses, flags and JSON.
    pub const fn key(self) -> &'static str {
        self.traits().keys[0]
    }

    /// The key, unless this is the game that is meant when none is named.
    pub fn key_unless_default(self) -> Option<&'static str> {
        (self != Self::default()).then(|| self.key())
    }

    /// The game with this name, in any letter case.
    pub fn from_key(key: &str) -> Option<Self> {
        let is_named =
            |it: &Self| it.traits().keys.iter().any(|each| each.eq_ignore_ascii_case(key));
        Self::ALL.into_iter().find(is_named)
    }

    /// Whether its grids are cut into boxes.
    #[inline]
    pub const fn has_boxes(self) -> bool {
        self.traits().has_boxes
    }

    /// Whether it has cages at all.
    pub const fn has_cages(self) -> bool {
        !self.traits().operations.is_empty()
    }

    /// Whether every cell must be in a cage.
    pub const fn cages_cover(self) -> bool {
        self.traits().cages_cover
    }

    /// What a cage of several cells may do.
    pub fn operations(self) -> Operations {
        self.traits().operations.iter().copied().collect()
    }

    /// Whether its cages have operations to choose from, and so show a sign.
    pub const fn has_signs(self) -> bool {
        self.traits().operations.len() > 1
    }

    /// Its sizes, smallest first.
    pub fn sizes(self) -> impl Iterator<Item = Size> + Clone {
        Size::all().filter(move |&size| super::Rules::new(self, size).is_some())
    }

    /// The sizes that its page offers. A 3×3 is only printed or solved.
    pub fn playable_sizes(self) -> impl Iterator<Item = Size> + Clone {
        self.sizes().filter(|&size| size > Size::MIN)
    }
}
