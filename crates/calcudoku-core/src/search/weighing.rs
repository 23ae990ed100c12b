use crate::puzzle::{Digit, Digits, Operation, Size};

/// Something that adds up over cells: their digits, or how often a prime divides them.
///
/// A product is four such totals, which stay small however large the cage is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Weighing {
    /// The prime, or 0 for the digits themselves.
    prime: u64,
    /// `up_to[weight]` is the digits that weigh that much or less.
    up_to: [Digits; Self::HEAVIEST + 1],
    weights: [u8; Size::MAX.get()],
}

impl Weighing {
    const HEAVIEST: usize = Size::MAX.get();
    const SUM: [Self; 1] = [Self::new(0)];
    const PRIMES: [Self; 4] = [Self::new(7), Self::new(5), Self::new(3), Self::new(2)];

    const fn new(prime: u64) -> Self {
        let mut weighing = Self {
            prime,
            up_to: [Digits::EMPTY; Self::HEAVIEST + 1],
            weights: [0; Size::MAX.get()],
        };
        let mut index = 0;
        while index < Size::MAX.get() {
            let digit = Digit::from_index(index);
            let mut weight = weighing.of(digit.value()) as usize;
            weighing.weights[index] = weight as u8;
            while weight <= Self::HEAVIEST {
                weighing.up_to[weight] = weighing.up_to[weight].with(digit);
                weight += 1;
            }
            index += 1;
        }
        weighing
    }

    /// The weighings that a sum or a product fixes.
    pub const fn fixed_by(operation: Operation) -> &'static [Self] {
        match operation {
            Operation::Multiply => &Self::PRIMES,
            _ => &Self::SUM,
        }
    }

    /// The prime that it counts, unless it is the sum.
    pub fn prime(&self) -> Option<u64> {
        (self.prime > 0).then_some(self.prime)
    }

    /// The total weight of digits that make this target. Sums that no grid reaches are cut short.
    pub const fn of(&self, mut target: u64) -> i64 {
        if self.prime == 0 {
            return if target < 1 << 16 { target as i64 } else { 1 << 16 };
        }
        let mut exponent = 0;
        while target > 0 && target.is_multiple_of(self.prime) {
            target /= self.prime;
            exponent += 1;
        }
        exponent
    }

    #[inline]
    pub const fn weight(&self, digit: Digit) -> i64 {
        self.weights[digit.index()] as i64
    }

    /// The digits that weigh from `low` to `high`.
    #[inline]
    pub fn between(&self, low: i64, high: i64) -> Digits {
        let up_to = |weight: i64| match usize::try_from(weight) {
            Ok(weight) => self.up_to[weight.min(Self::HEAVIEST)],
            Err(_) => Digits::EMPTY,
        };
        up_to(high) - up_to(low - 1)
    }

    /// The lightest of the digits.
    #[inline]
    pub fn lightest(&self, digits: Digits) -> Option<Digit> {
        if self.prime == 0 {
            return digits.first();
        }
        self.up_to.iter().find_map(|&light| (digits & light).first())
    }

    /// The heaviest of the digits.
    #[inline]
    pub fn heaviest(&self, digits: Digits) -> Option<Digit> {
        if self.prime == 0 {
            return digits.highest();
        }
        // No digit holds a prime more than three times.
        let heavier = self.up_to[..3].iter().rev().find_map(|&light| (digits - light).first());
        heavier.or(digits.first())
    }
}
