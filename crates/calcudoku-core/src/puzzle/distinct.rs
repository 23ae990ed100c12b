//! Fits a sum of different digits without listing its fillings, of which there may be 9!.
//!
//! The digits in a cage's first cells are a set, and there are only 512 sets. So it follows, cell
//! by cell, which sets can be reached, and then which of those lead on to the target.

use super::{Digit, Digits};

/// The most cells that different digits can fill.
const MOST_CELLS: usize = 9;

/// A bit for each set of the digits 1 to 9, at the place that is the set's own bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Sets([u64; 8]);

/// For each of the six smallest digits, the sets of one word that lack it.
const LACKING: [u64; 6] = {
    let (mut masks, mut index) = ([0; 6], 0);
    while index < masks.len() {
        masks[index] = u64::MAX / ((1 << (1 << index)) + 1);
        index += 1;
    }
    masks
};

impl Sets {
    /// Each set that lacks the digit, with the digit added.
    #[inline]
    fn adding(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        match LACKING.get(digit.index()) {
            Some(lacking) => Self(self.0.map(|word| (word & lacking) << step)),
            None => self.swapping_words(step / 64, true),
        }
    }

    /// Each set that has the digit, with the digit taken out.
    #[inline]
    fn removing(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        match LACKING.get(digit.index()) {
            Some(lacking) => Self(self.0.map(|word| word >> step & lacking)),
            None => self.swapping_words(step / 64, false),
        }
    }

    /// The larger digits are bits of a word's index. This flips one, where that leaves it `is_set`.
    #[inline]
    fn swapping_words(self, bit: usize, is_set: bool) -> Self {
        let word =
            |index: usize| if (index & bit != 0) == is_set { self.0[(index ^ bit) % 8] } else { 0 };
        Self(std::array::from_fn(word))
    }

    #[inline]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }

    /// Those of the sets that add up to the target.
    #[inline]
    fn making(self, target: u64) -> Self {
        let by_sum = |index: usize| {
            let rest = target.checked_sub(sum(index << 6))?;
            WITH_SUM.get(usize::try_from(rest).ok()?).copied()
        };
        Self(std::array::from_fn(|index| self.0[index] & by_sum(index).unwrap_or(0)))
    }
}

const fn sum(set: usize) -> u64 {
    if set == 0 { 0 } else { set.trailing_zeros() as u64 + 1 + sum(set & (set - 1)) }
}

/// For each sum, the sets of the digits 1 to 6 that make it.
const WITH_SUM: [u64; 22] = {
    let (mut sets, mut set) = ([0; 22], 0);
    while set < 64 {
        sets[sum(set) as usize] |= 1 << set;
        set += 1;
    }
    sets
};

/// Leaves each cell the candidates that some way to make the target gives it. Returns the sets of
/// digits that those ways use, of which there are none if the cage cannot be filled.
pub(crate) fn fit(target: u64, candidates: &mut [Digits]) -> impl Iterator<Item = Digits> + use<> {
    let mut reached = [Sets::default(); MOST_CELLS + 1];
    reached[0].0[0] = 1;
    for (place, digits) in candidates.iter().enumerate().take(MOST_CELLS) {
        let longer = digits.map(|digit| reached[place].adding(digit));
        reached[place + 1] =
            longer.fold(Sets::default(), |all, one| all.combined(one, |a, b| a | b));
    }
    let whole = reached.get(candidates.len()).map_or(Sets::default(), |sets| sets.making(target));
    let mut useful = whole;
    for (digits, reached) in candidates.iter_mut().zip(&reached).rev() {
        let mut shorter = Sets::default();
        for digit in *digits {
            let before = useful.removing(digit).combined(*reached, |a, b| a & b);
            if before == Sets::default() {
                *digits = digits.without(digit);
            }
            shorter = shorter.combined(before, |a, b| a | b);
        }
        useful = shorter;
    }
    let sets = (0..512).filter(move |&set| whole.0[set / 64] >> (set % 64) & 1 == 1);
    sets.map(|set| Digits::from_bits(set as u16))
}
