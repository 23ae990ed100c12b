//! Narrows a cage of different digits by its combinations, which are far fewer than its fillings.

use super::position::{DeadEnd, Position, bits};
use crate::puzzle::{Cell, Cells, Digits, Size, distinct};

/// So many undecided cells are worked on at once, in one vector register.
const LANES: usize = 8;

type Lanes = [Digits; LANES];

pub(super) struct DistinctSum {
    pub cells: Cells,
    members: Vec<Cell>,
    combinations: Vec<Digits>,
}

impl DistinctSum {
    pub fn new(cells: Cells, target: u64, size: Size) -> Self {
        let combinations = distinct::fit(target, &mut vec![size.digits(); cells.len()]).collect();
        Self { cells, members: cells.collect(), combinations }
    }

    /// The cage is the constraint at `index`.
    pub fn narrow(&self, index: usize, position: &mut Position) -> Result<(), DeadEnd> {
        let (mut open, mut lanes, mut count) =
            ([Cell::FIRST; LANES + 1], [Digits::EMPTY; LANES + 1], 0);
        let [mut decided, mut clashing, mut anywhere] = [Digits::EMPTY; 3];
        for &cell in self.members.iter().take(LANES + 1) {
            let digits = position.candidates[cell];
            let single = if_single(digits);
            (open[count], lanes[count]) = (cell, digits - single);
            count += usize::from(single.is_empty());
            clashing |= decided & single;
            decided |= single;
            anywhere |= digits;
        }
        let [lanes @ .., _] = lanes;
        let (mut allowed, mut certain, mut live) = (Lanes::default(), anywhere - decided, 0);
        for place in
            bits(u64::from(!position.dropped[index]) & ((1 << self.combinations.len()) - 1))
        {
            let combination = self.combinations[place];
            if decided.is_within(combination)
                && combination.is_within(anywhere)
                && let Some(fitted) = fit(lanes, combination - decided, count.min(LANES))
            {
                allowed = std::array::from_fn(|lane| allowed[lane] | fitted[lane]);
                certain &= combination;
                live |= 1 << place;
            }
        }
        position.dropped[index] = !live;
        if live == 0 || !clashing.is_empty() {
            return Err(DeadEnd(self.cells));
        }
        // Nine undecided cells can each be anything.
        let Some(open) = open[..LANES].get(..count) else { return Ok(()) };
        let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
        for digits in allowed {
            twice |= once & digits;
            once |= digits;
        }
        let mut has_decided = false;
        for (lane, &cell) in open.iter().enumerate() {
            let lone = allowed[lane] & (certain - twice);
            let kept = if lone.is_empty() { allowed[lane] } else { lone };
            has_decided |= !kept.has_several();
            if kept != lanes[lane] {
                position.keep(cell, kept)?;
            }
        }
        if !has_decided {
            // Its own strikes give it nothing new to say.
            position.stale_constraints &= !(1 << index);
        }
        self.point(open, &allowed, certain & twice, position).map_err(|_| DeadEnd(self.cells))
    }

    /// A digit that the cage is certain to put in some house leaves the rest of that house.
    fn point(
        &self,
        open: &[Cell],
        allowed: &Lanes,
        certain: Digits,
        position: &mut Position,
    ) -> Result<(), DeadEnd> {
        let geometry = position.geometry;
        for digit in certain {
            let houses = |(cell, digits): (&Cell, &Digits)| {
                if digits.contains(digit) {
                    geometry.houses_of[cell.index()].bits()
                } else {
                    u64::MAX
                }
            };
            for house in
                bits(open.iter().zip(allowed).map(houses).fold(u64::MAX, |all, one| all & one))
            {
                for &cell in &geometry.members[house] {
                    if position.candidates[cell].contains(digit) && !self.cells.contains(cell) {
                        position.keep(cell, position.size.digits().without(digit))?;
                    }
                }
            }
        }
        Ok(())
    }
}

#[inline]
fn if_single(digits: Digits) -> Digits {
    if digits.has_several() { Digits::EMPTY } else { digits }
}

/// What so many cells can be if they hold these digits, unless they plainly cannot.
#[inline]
fn fit(lanes: Lanes, digits: Digits, count: usize) -> Option<Lanes> {
    let within = lanes.map(|lane| lane & digits);
    let singles = within.map(if_single);
    let taken: Digits = singles.into_iter().collect();
    let fitted: Lanes = std::array::from_fn(|lane| (within[lane] - taken) | singles[lane]);
    // Different digits add up to their union.
    let are_different = singles.iter().map(|it| it.bits()).sum::<u16>() == taken.bits();
    let filled: u16 = fitted.iter().map(|it| u16::from(!it.is_empty())).sum();
    (are_different & (usize::from(filled) == count)).then_some(fitted)
}
