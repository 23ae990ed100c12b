use super::weighing::Weighing;
use crate::puzzle::{Clue, Operation};

/// A sum, or a product as the exponents of its primes, so that none is too large to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Amount {
    operation: Operation,
    amounts: [i64; 4],
}

impl Amount {
    /// The total of a sum or product clue, unless no digits could make its target.
    pub fn of(Clue { operation, target }: Clue) -> Option<Self> {
        let mut total = Self { operation, amounts: [0; 4] };
        for (amount, weighing) in total.amounts.iter_mut().zip(Weighing::fixed_by(operation)) {
            *amount = weighing.of(target);
        }
        (total.clue()?.target == target).then_some(total)
    }

    /// The total of no cells.
    pub const fn nothing(operation: Operation) -> Self {
        Self { operation, amounts: [0; 4] }
    }

    /// This total with another put in so many times, or taken out if `times` is negative.
    pub fn plus(mut self, times: i64, other: Self) -> Self {
        for (amount, other) in self.amounts.iter_mut().zip(other.amounts) {
            *amount += times * other;
        }
        self
    }

    pub const fn operation(self) -> Operation {
        self.operation
    }

    /// Each weighing that it fixes, and at what.
    pub fn amounts(self) -> impl Iterator<Item = (&'static Weighing, i64)> {
        Weighing::fixed_by(self.operation).iter().zip(self.amounts)
    }

    /// The same as a clue, if it is a whole number that a target can hold.
    pub fn clue(self) -> Option<Clue> {
        let target = self.amounts().try_fold(1_u64, |target, (weighing, amount)| {
            let amount = u32::try_from(amount).ok()?;
            match weighing.prime() {
                Some(prime) => target.checked_mul(prime.checked_pow(amount)?),
                None => Some(amount.into()),
            }
        });
        Some(Clue::new(target?, self.operation))
    }
}
