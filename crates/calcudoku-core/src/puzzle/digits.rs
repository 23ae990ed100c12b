use std::fmt;

use super::Digit;
use super::bit_set::bit_set;

/// A set of digits: a cell's notes, or its candidates.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(u16);

bit_set!(Digits of Digit);

impl Digits {
    /// The set whose lowest bit stands for 1. Bits past the largest digit are dropped.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & ((1 << Digit::MAX.value()) - 1))
    }

    /// One bit a digit, the lowest for 1.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The digits from `low` to `high`, both included.
    #[inline]
    pub fn between(low: u64, high: u64) -> Self {
        let up_to = |value: u64| (1_u16 << value.min(Digit::MAX.value())) - 1;
        Self(up_to(high) & !up_to(low.saturating_sub(1)))
    }
}

/// Written as `256`.
impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.into_iter().try_for_each(|digit| digit.fmt(f))
    }
}
