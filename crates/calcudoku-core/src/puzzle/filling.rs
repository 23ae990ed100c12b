use std::ops::{BitOr, BitOrAssign};

use super::{Digit, Digits, Size};

/// A digit set for each cell of a cage, in reading order, packed into one word.
///
/// With one digit a cell it is a way to fill the cage; with more it is the cage's
/// candidates. Fitting one to the other is then a single AND.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filling(u64);

impl Filling {
    const LANE: usize = Size::MAX.get();
    /// The most cells that fit in the word.
    pub const MAX_CELLS: usize = u64::BITS as usize / Self::LANE;
    /// The digit 1 at every place.
    const ONES: u64 = ((1 << (Self::MAX_CELLS * Self::LANE)) - 1) / ((1 << Self::LANE) - 1);

    /// Packs the digit sets of up to [`Self::MAX_CELLS`] cells.
    #[inline]
    pub fn pack(sets: impl IntoIterator<Item = Digits>) -> Self {
        let lanes = (0..Self::MAX_CELLS).zip(sets);
        lanes.fold(Self::default(), |packed, (place, digits)| packed.with(place, digits))
    }

    /// The same, with these digits added at a place.
    #[inline]
    pub(crate) const fn with(self, place: usize, digits: Digits) -> Self {
        Self(self.0 | (digits.bits() as u64) << (place * Self::LANE))
    }

    /// The digits of the cage's cell at this place.
    #[inline]
    pub const fn at(self, place: usize) -> Digits {
        Digits::from_bits((self.0 >> (place * Self::LANE)) as u16 & Size::MAX.digits().bits())
    }

    /// The digits, cell by cell, of a filling that has one a cell.
    pub fn digits(self) -> impl Iterator<Item = Digit> {
        (0..Self::MAX_CELLS).map_while(move |place| self.at(place).first())
    }

    /// Whether each of its digits is among that cell's candidates.
    #[inline]
    pub const fn fits(self, candidates: Self) -> bool {
        self.0 & !candidates.0 == 0
    }

    /// Its digits at the places where `places` has every digit. They must all differ,
    /// as they do in one line: a multiplication then adds them up with no carry.
    #[inline]
    pub(crate) const fn gather(self, places: Self) -> Digits {
        Self((self.0 & places.0).wrapping_mul(Self::ONES)).at(Self::MAX_CELLS - 1)
    }

    /// The same, less this digit at the places where `places` has every digit.
    #[inline]
    pub(super) const fn without(self, digit: Digit, places: Self) -> Self {
        Self(self.0 & !(Self::ONES << digit.index() & places.0))
    }
}

impl BitOr for Filling {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Filling {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The different sets of digits among the fillings, in order. It stops once it has `most`.
pub(crate) fn combinations(
    fillings: impl Iterator<Item = Filling>,
    most: usize,
) -> Vec<Vec<Digit>> {
    // Three bits count each digit, the smallest highest, so that the keys sort as the sets do.
    let weight = |digit: Digit| 1 << (3 * (Digit::MAX.index() - digit.index()));
    let (mut keys, mut found) = (Vec::<u64>::new(), Vec::new());
    for filling in fillings {
        let key: u64 = filling.digits().map(weight).sum();
        if let Err(place) = keys.binary_search_by(|each| key.cmp(each)) {
            let copies = |digit| filling.digits().filter(move |&each| each == digit);
            let digits = Size::MAX.digits().flat_map(copies).collect();
            keys.insert(place, key);
            found.insert(place, digits);
            if found.len() == most {
                break;
            }
        }
    }
    found
}
