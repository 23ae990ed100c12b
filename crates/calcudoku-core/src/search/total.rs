use super::measure::Measure;
use crate::puzzle::{Clue, Operation};

/// A sum, or a product as the exponents of its primes, so that none is too large to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Total {
    operation: Operation,
    amounts: [i64; 4],
}

impl Total {
    /// The total of a sum or product clue, unless no digits could make its target.
    pub fn of(Clue { operation, target }: Clue) -> Option<Self> {
        let mut total = Self { operation, amounts: [0; 4] };
        for (amount, measure) in total.amounts.iter_mut().zip(Measure::fixed_by(operation)) {
            *amount = measure.of(target);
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

    /// Each measure that it fixes, and at what.
    pub fn amounts(self) -> impl Iterator<Item = (&'static Measure, i64)> {
        Measure::fixed_by(self.operation).iter().zip(self.amounts)
    }

    /// The same as a clue, if it is a whole number that a target can hold.
    pub fn clue(self) -> Option<Clue> {
        let target = self.amounts().try_fold(1_u64, |target, (measure, amount)| {
            let amount = u32::try_from(amount).ok()?;
            match measure.prime() {
                Some(prime) => target.checked_mul(prime.checked_pow(amount)?),
                None => Some(amount.into()),
            }
        });
        Some(Clue::new(target?, self.operation))
    }
}
