use std::fmt;

/// A number that a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The smallest digit.
    pub const ONE: Self = Self(1);
    /// The largest digit, which leaves room for grids of up to 12×12.
    pub const MAX: Self = Self(12);

    /// The digit with this value, if there is one.
    #[inline]
    pub const fn new(value: u64) -> Option<Self> {
        if value >= 1 && value <= Self::MAX.value() { Some(Self(value as u8)) } else { None }
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::MAX.0 as usize);
        Self(index as u8 + 1)
    }

    /// The value, as wide as a cage's target.
    #[inline]
    pub const fn value(self) -> u64 {
        self.0 as u64
    }

    /// The digit's place among the digits, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
