//! Narrows by the rule that the cells which stick into some houses, less those which stick out,
//! come to a known number.

use super::position::{DeadEnd, Position};
use crate::puzzle::{Cell, Cells, Digits, Size};

/// A cell that is taken away counts as this less its digit, so that every term adds.
const MIRROR: i32 = Size::MAX.get() as i32 + 1;

pub(super) struct Balance {
    pub cells: Cells,
    /// In groups, whose cells must all differ.
    terms: Vec<Term>,
    total: i32,
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    is_taken: bool,
    ends_group: bool,
}

/// The least that the terms of a group can be, seen from below and from above: a bit for each
/// number that one of them needs for itself.
#[derive(Default)]
struct Claims([u32; 2]);

impl Term {
    /// The least that it can be, and [`MIRROR`] less the most.
    #[inline]
    fn limits(self, position: &Position) -> [i32; 2] {
        let bits = position.candidates[self.cell].bits();
        let (low, high) = (bits.trailing_zeros() + 1, u16::BITS - bits.leading_zeros());
        let (from_below, from_above) = (low as i32, MIRROR - high as i32);
        if self.is_taken { [from_above, from_below] } else { [from_below, from_above] }
    }
}

impl Claims {
    /// The first numbers from these up that are still free.
    #[inline]
    fn next_free(&self, limits: [i32; 2]) -> [i32; 2] {
        [0, 1].map(|side| limits[side] + (self.0[side] >> limits[side]).trailing_ones() as i32)
    }

    #[inline]
    fn claim(&mut self, limits: [i32; 2]) -> [i32; 2] {
        let numbers = self.next_free(limits);
        self.0 = [0, 1].map(|side| self.0[side] | 1 << numbers[side]);
        numbers
    }
}

impl Balance {
    /// `rivals` gives the cells that must differ from one.
    pub fn new(
        added: Cells,
        taken: Cells,
        difference: i32,
        rivals: &dyn Fn(Cell) -> Cells,
    ) -> Self {
        let mut terms = Vec::new();
        for (mut left, is_taken) in [(added, false), (taken, true)] {
            while !left.is_empty() {
                let mut fitting = left;
                while let Some(cell) = fitting.max_by_key(|&cell| (rivals(cell) & fitting).len()) {
                    (fitting, left) = (fitting & rivals(cell).without(cell), left.without(cell));
                    terms.push(Term { cell, is_taken, ends_group: fitting.is_empty() });
                }
            }
        }
        Self { cells: added | taken, terms, total: difference + MIRROR * taken.len() as i32 }
    }

    pub fn narrow(&self, position: &mut Position) -> Result<(), DeadEnd> {
        // How far the terms may rise above their least, and fall below their most.
        let mut slack = [self.total, MIRROR * self.terms.len() as i32 - self.total];
        let (mut claims, mut widest) = (Claims::default(), 0);
        for term in &self.terms {
            let limits = term.limits(position);
            let claimed = claims.claim(limits);
            slack = [slack[0] - claimed[0], slack[1] - claimed[1]];
            widest = widest.max(MIRROR - limits[0] - limits[1]);
            if term.ends_group {
                claims = Claims::default();
            }
        }
        match slack[0].min(slack[1]) {
            ..0 => Err(DeadEnd(self.cells)),
            tightest if tightest >= widest => Ok(()),
            _ => self.cut(slack, position).map_err(|_| DeadEnd(self.cells)),
        }
    }

    fn cut(&self, slack: [i32; 2], position: &mut Position) -> Result<(), DeadEnd> {
        for group in self.terms.split_inclusive(|term| term.ends_group) {
            let mut claims = Claims::default();
            group.iter().for_each(|term| _ = claims.claim(term.limits(position)));
            for term in group {
                // Without this term, its group gives back at most the top of the run that it is in.
                let free = claims.next_free(term.limits(position));
                let [up, down] = [0, 1].map(|side| free[side] - 1 + slack[side]);
                let (least, most) =
                    if term.is_taken { (MIRROR - up, down) } else { (MIRROR - down, up) };
                position.keep(term.cell, Digits::between(least.max(0) as u64, most as u64))?;
            }
        }
        Ok(())
    }
}
