//! What can be asked of the dealer.

use super::Recipe;
use crate::puzzle::{Level, Operation, Operations, Rules, Size, Variant};

/// A kind of puzzle that can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    rules: Rules,
    level: Level,
    hides_operations: bool,
    operations: Operations,
}

/// Why no such puzzle can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderError {
    /// The game is not played at this size.
    NoSuchSize(Variant),
    /// The game has no operations to choose or to hide.
    NoSigns(Variant),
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

    /// The level under these rules, with its own operations, shown.
    pub fn new(rules: impl Into<Rules>, level: Level) -> Result<Self, OrderError> {
        let rules = rules.into();
        let smallest = Recipe::of(rules.variant(), level).smallest;
        if rules.size() < smallest {
            return Err(OrderError::TooSmall { level, smallest });
        }
        Ok(Self::nearest(rules, level, false))
    }

    /// Exactly what someone has asked for, with the level's own operations unless they chose others.
    pub fn custom(
        variant: Variant,
        size: Size,
        level: Level,
        operations: Option<Operations>,
        hides_operations: bool,
    ) -> Result<Self, OrderError> {
        let plain =
            Self::new(Rules::new(variant, size).ok_or(OrderError::NoSuchSize(variant))?, level)?;
        let order = operations.map_or(Ok(plain), |chosen| plain.with_operations(chosen))?;
        if hides_operations { order.hiding_operations() } else { Ok(order) }
    }

    /// The hardest level up to this one that the rules have, hiding operations if it can.
    pub fn nearest(rules: impl Into<Rules>, level: Level, hide: bool) -> Self {
        let rules = rules.into();
        let recipe = |level| Recipe::of(rules.variant(), level);
        let is_offered =
            |&easier: &Level| easier <= level && recipe(easier).smallest <= rules.size();
        let level = Level::ALL.into_iter().rfind(is_offered).unwrap_or(Level::Easy);
        let hides_operations = hide && level >= Self::HIDING_FROM && rules.variant().has_signs();
        Self { rules, level, hides_operations, operations: recipe(level).operations() }
    }

    /// The same, with targets that show no sign.
    pub fn hiding_operations(self) -> Result<Self, OrderError> {
        Self { hides_operations: true, ..self }.checked()
    }

    /// The same cage sizes and reasoning, with these operations in place of the level's.
    pub fn with_operations(
        self,
        chosen: impl IntoIterator<Item = Operation>,
    ) -> Result<Self, OrderError> {
        let operations =
            chosen.into_iter().filter(|it| Operation::ARITHMETIC.contains(it)).collect();
        Self { operations, ..self }.checked()
    }

    fn checked(self) -> Result<Self, OrderError> {
        let (is_hidden, variant, size) = (self.hides_operations, self.rules.variant(), self.size());
        match self.operations.single() {
            _ if !variant.has_signs() => Err(OrderError::NoSigns(variant)),
            _ if is_hidden && self.level < Self::HIDING_FROM => Err(OrderError::TooEasyToHide),
            _ if self.operations.is_empty() => Err(OrderError::NoOperations),
            Some(Operation::Divide) => Err(OrderError::DivisionAlone),
            Some(Operation::Subtract) if self.level == Level::Master && size.get() == 4 => {
                Err(OrderError::DifferenceAlone)
            }
            _ if is_hidden
                && size > Self::LARGEST_HIDDEN_WITHOUT_PRODUCTS
                && !self.operations.contains(Operation::Multiply) =>
            {
                Err(OrderError::HidingNeedsProducts)
            }
            _ => Ok(self),
        }
    }

    /// Bits that differ from order to order. Mixed into a seed, they keep one seed from giving
    /// every level the same solution.
    pub(super) fn salt(self) -> u64 {
        let flags = Operation::ARITHMETIC
            .map(|it| self.operations.contains(it))
            .into_iter()
            .chain([self.hides_operations]);
        let kind = (self.rules.variant() as u64) << 16
            | (self.size().get() as u64) << 8
            | self.level as u64;
        // An odd multiplier spreads the bits, so that near seeds of two orders do not meet.
        flags
            .fold(kind, |bits, flag| bits << 1 | u64::from(flag))
            .wrapping_mul(0xD6E8_FEB8_6659_FD93)
    }

    /// The game and its size.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// What its level allows.
    pub const fn recipe(self) -> &'static Recipe {
        Recipe::of(self.rules.variant(), self.level)
    }

    /// The size of the grid.
    pub const fn size(self) -> Size {
        self.rules.size()
    }

    /// The level.
    pub const fn level(self) -> Level {
        self.level
    }

    /// Whether targets show no sign.
    pub const fn hides_operations(self) -> bool {
        self.hides_operations
    }

    /// The operations that cages may use. The last is in every puzzle.
    pub const fn operations(self) -> Operations {
        self.operations
    }
}
