//! Narrows by the rule that a house holds each digit once.
//!
//! Houses go by their indices here. All are as long as the largest grid's, so that loops over
//! them unroll; the cells past the edge of a smaller grid have no candidates.

use super::position::{DeadEnd, Position, bits};
use crate::puzzle::{Cells, Digits};

impl Position {
    /// A decided cell's digit leaves the house, and a digit with one place left takes it.
    pub fn place_singles(&mut self, house: usize) -> Result<(), DeadEnd> {
        self.stale_houses &= !(1 << house);
        self.urgent_houses &= !(1 << house);
        let members = &self.geometry.members[house];
        let [mut once, mut twice, mut decided, mut clashing] = [Digits::EMPTY; 4];
        for &cell in members {
            let digits = self.candidates[cell];
            let single = if digits.has_several() { Digits::EMPTY } else { digits };
            twice |= once & digits;
            once |= digits;
            clashing |= decided & single;
            decided |= single;
        }
        let grid = self.size.cells();
        let dead_end = || DeadEnd(members.iter().copied().collect::<Cells>() & grid);
        if once != self.size.digits() || !clashing.is_empty() {
            return Err(dead_end());
        }
        let lone = once - twice - decided;
        let news = lone | (decided & twice);
        if news.is_empty() {
            return Ok(());
        }
        for place in
            bits(self.places(house, |digits| digits.intersects(news) & digits.has_several()))
        {
            let cell = members[place];
            let kept = if self.candidates[cell].intersects(lone) { lone } else { once - decided };
            self.keep(cell, kept).map_err(|_| dead_end())?;
        }
        Ok(())
    }

    /// Takes the digits from the house, but for the places that have a bit in `owners`.
    pub fn reserve(&mut self, house: usize, digits: Digits, owners: u64) -> Result<(), DeadEnd> {
        let members = &self.geometry.members[house];
        let mut others = bits(self.places(house, |held| held.intersects(digits)) & !owners);
        others.try_for_each(|place| self.keep(members[place], self.size.digits() - digits))
    }

    /// A bit for each place in the house whose candidates pass the test.
    #[inline]
    fn places(&self, house: usize, test: impl Fn(Digits) -> bool) -> u64 {
        let bit = |(place, &cell)| u64::from(test(self.candidates[cell])) << place;
        self.geometry.members[house].iter().enumerate().map(bit).sum()
    }
}
