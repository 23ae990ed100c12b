//! What can be asked of the dealer.

use super::Recipe;
use crate::puzzle::{Level, Operation, Size};

/// A kind of puzzle that can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    size: Size,
    level: Level,
    hides_operations: bool,
    /// Which of [`Operation::ARITHMETIC`] the cages may use.
    mix: [bool; 4],
}

/// Why no such puzzle can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderError {
    /// A smaller grid never needs the level's reasoning.
    TooSmall {
        /// The level asked for.
        level: Level,
        /// The size at which it starts.
        smallest: Size,
    },
    /// Operations are hidden only from [`Order::HIDING_FROM`] up.
    TooEasyToHide,
    /// None of the four operations was chosen.
    NoOperations,
    /// Too few pairs of digits divide for `÷` to cover a grid.
    DivisionAlone,
    /// With `−` alone, a 4×4 never needs the line techniques.
    DifferenceAlone,
    /// Above [`Order::LARGEST_HIDDEN_WITHOUT_PRODUCTS`], hidden targets say too little without `×`.
    HidingNeedsProducts,
}

impl Order {
    /// The easiest level that can hide its operations.
    pub const HIDING_FROM: Level = Level::Expert;

    /// The largest grid that can hide a mix of operations without `×`.
    pub const LARGEST_HIDDEN_WITHOUT_PRODUCTS: Size = Size::clamped(6);

    /// The level at this size, with its own operations, shown.
    pub fn new(size: Size, level: Level) -> Result<Self, OrderError> {
        let smallest = Self::smallest_size(level);
        if size < smallest {
            return Err(OrderError::TooSmall { level, smallest });
        }
        Ok(Self::nearest(size, level, false))
    }

    /// The hardest level up to this one that the size has, hiding operations if it can.
    pub fn nearest(size: Size, level: Level, hide: bool) -> Self {
        let is_offered = |&easier: &Level| easier <= level && Self::smallest_size(easier) <= size;
        let level = Level::ALL.into_iter().rfind(is_offered).unwrap_or(Level::Easy);
        let hides_operations = hide && level >= Self::HIDING_FROM;
        Self { size, level, hides_operations, mix: mix_of(Recipe::of(level).operations) }
    }

    /// The size at which a level starts.
    pub const fn smallest_size(level: Level) -> Size {
        match level {
            Level::Grandmaster => Size::clamped(5),
            Level::Master => Size::clamped(4),
            _ => Size::MIN,
        }
    }

    /// The same, with targets that show no sign.
    pub fn hiding_operations(self) -> Result<Self, OrderError> {
        Self { hides_operations: true, ..self }.checked()
    }

    /// The same cage sizes and reasoning, with these operations in place of the level's.
    pub fn with_operations(self, operations: &[Operation]) -> Result<Self, OrderError> {
        Self { mix: mix_of(operations), ..self }.checked()
    }

    fn checked(self) -> Result<Self, OrderError> {
        let is_hidden = self.hides_operations;
        match self.mix {
            _ if is_hidden && self.level < Self::HIDING_FROM => Err(OrderError::TooEasyToHide),
            [false, false, false, false] => Err(OrderError::NoOperations),
            [false, false, false, true] => Err(OrderError::DivisionAlone),
            [false, true, false, false] if self.level == Level::Master && self.size.get() == 4 => {
                Err(OrderError::DifferenceAlone)
            }
            [_, _, false, _] if is_hidden && self.size > Self::LARGEST_HIDDEN_WITHOUT_PRODUCTS => {
                Err(OrderError::HidingNeedsProducts)
            }
            _ => Ok(self),
        }
    }

    /// Bits that differ from order to order. Mixed into a seed, they keep one seed from giving
    /// every level the same solution.
    pub(super) fn salt(self) -> u64 {
        let flags = self.mix.into_iter().chain([self.hides_operations]);
        let kind = (self.size.get() as u64) << 8 | self.level as u64;
        // An odd multiplier spreads the bits, so that near seeds of two orders do not meet.
        flags
            .fold(kind, |bits, flag| bits << 1 | u64::from(flag))
            .wrapping_mul(0xD6E8_FEB8_6659_FD93)
    }

    /// The size of the grid.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The level.
    pub const fn level(self) -> Level {
        self.level
    }

    /// Whether targets show no sign.
    pub const fn hides_operations(self) -> bool {
        self.hides_operations
    }

    /// The operations that cages may use, in the order `+ − × ÷`. The last is in every puzzle.
    pub fn operations(self) -> impl Iterator<Item = Operation> + Clone {
        Operation::ARITHMETIC
            .into_iter()
            .zip(self.mix)
            .filter_map(|(each, is_in)| is_in.then_some(each))
    }
}

fn mix_of(operations: &[Operation]) -> [bool; 4] {
    Operation::ARITHMETIC.map(|operation| operations.contains(&operation))
}
