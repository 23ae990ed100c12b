//! The ways to fill a small cage.

use std::ops::{BitOr, BitOrAssign};

use super::{Cell, Cells, Clue, Digit, Digits, Operation, Size};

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

    /// Packs the digit sets of up to [`Self::MAX_CELLS`] cells.
    #[inline]
    pub fn pack(sets: impl IntoIterator<Item = Digits>) -> Self {
        let lanes = (0..Self::MAX_CELLS).zip(sets);
        lanes.fold(Self::default(), |packed, (place, digits)| packed.with(place, digits))
    }

    #[inline]
    const fn with(self, place: usize, digits: Digits) -> Self {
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

/// Appends each way to meet the clue on the cells, from their candidates, that repeats
/// no digit in a line. Returns `false`, and appends nothing, if the cage has more than
/// [`Filling::MAX_CELLS`] cells.
pub fn list_fillings(
    clue: Clue,
    cells: Cells,
    candidates: impl Fn(Cell) -> Digits,
    found: &mut Vec<Filling>,
) -> bool {
    if cells.len() > Filling::MAX_CELLS {
        return false;
    }
    let places: Vec<(Cell, Digits)> = cells.map(|cell| (cell, candidates(cell))).collect();
    extend(clue, &places, &mut Vec::new(), found);
    true
}

fn extend(
    clue: Clue,
    places: &[(Cell, Digits)],
    chosen: &mut Vec<Digit>,
    found: &mut Vec<Filling>,
) {
    let Some(&(cell, candidates)) = places.get(chosen.len()) else {
        if clue.is_met_by(chosen) {
            found.push(Filling::pack(chosen.iter().copied().map(Digits::only)));
        }
        return;
    };
    let in_line =
        places.iter().zip(&*chosen).filter(|((other, _), _)| other.shares_line_with(cell));
    for digit in candidates - in_line.map(|(_, &digit)| digit).collect() {
        chosen.push(digit);
        let so_far = clue.operation.apply(chosen);
        let is_hopeless = match clue.operation {
            Operation::Add => so_far > Some(clue.target),
            Operation::Multiply => {
                !so_far.is_some_and(|product| clue.target.is_multiple_of(product))
            }
            _ => false,
        };
        if !is_hopeless {
            extend(clue, places, chosen, found);
        }
        chosen.pop();
    }
}
