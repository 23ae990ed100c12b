//! Narrows a small constraint by the list of its fillings.

use super::position::{DeadEnd, Position};
use crate::puzzle::{Cell, Cells, Digits, Filling, Geometry, Grid, House, Size};

/// Where the places of a constraint's fillings lie on the grid.
pub(super) struct Footprint {
    cells: Vec<Cell>,
    overlaps: Vec<Overlap>,
}

/// Two or more cells of a constraint that lie in one house.
#[derive(Clone, Copy, Default)]
struct Overlap {
    house: usize,
    /// A bit for the place of each among its members.
    in_house: u64,
    /// Every digit, at their places in a filling.
    in_filling: Filling,
}

impl Footprint {
    /// The footprint of these cells, if a [`Filling`] can hold them all.
    pub fn new(cells: Cells, geometry: &Geometry) -> Option<Self> {
        if cells.len() > Filling::MAX_CELLS {
            return None;
        }
        let mut by_house = [Overlap::default(); House::COUNT];
        for (place, cell) in cells.enumerate() {
            for (house, along) in geometry.places_of(cell) {
                let overlap = &mut by_house[house.index()];
                overlap.house = house.index();
                overlap.in_house |= 1 << along;
                overlap.in_filling = overlap.in_filling.with(place, Size::MAX.digits());
            }
        }
        let is_shared =
            |overlap: &Overlap| overlap.in_house & overlap.in_house.wrapping_sub(1) != 0;
        Some(Self {
            cells: cells.collect(),
            overlaps: by_house.into_iter().filter(is_shared).collect(),
        })
    }

    /// The ways to choose a candidate in each cell, whatever the clue.
    pub fn choices(&self, candidates: &Grid<Digits>) -> u64 {
        self.cells.iter().map(|&cell| candidates[cell].len() as u64).product()
    }

    /// Drops the fillings that no longer fit, and the candidates that only they had, and
    /// counts those left. The others are swapped to the end, where backtracking finds them.
    #[inline]
    pub fn sift(&self, table: &mut [Filling], position: &mut Position) -> Result<usize, DeadEnd> {
        let candidates = Filling::pack(self.cells.iter().map(|&cell| position.candidates[cell]));
        let (mut live, mut supported) = (0, Filling::default());
        for next in 0..table.len() {
            let filling = table[next];
            let fits = filling.fits(candidates);
            table.swap(live, next);
            live += usize::from(fits);
            supported |= if fits { filling } else { Filling::default() };
        }
        if supported != candidates {
            for (place, &cell) in self.cells.iter().enumerate() {
                position.keep(cell, supported.at(place))?;
            }
        }
        Ok(live)
    }

    /// A digit that every filling puts in some house leaves the rest of that house.
    #[inline]
    pub fn point(&self, table: &[Filling], position: &mut Position) -> Result<(), DeadEnd> {
        for overlap in &self.overlaps {
            let held = table.iter().try_fold(Size::MAX.digits(), |held, filling| {
                Some(held & filling.gather(overlap.in_filling)).filter(|left| !left.is_empty())
            });
            if let Some(held) = held {
                position.reserve(overlap.house, held, overlap.in_house)?;
            }
        }
        Ok(())
    }
}
