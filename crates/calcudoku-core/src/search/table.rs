//! Narrows a small rule by the list of its fillings.

use super::lines;
use super::position::{Conflict, Position};
use crate::puzzle::{Cell, Cells, Digits, Filling, Grid, Size};

/// Where the places of a rule's fillings lie on the grid.
pub(super) struct Layout {
    cells: Vec<Cell>,
    shares: Vec<Share>,
}

/// Two or more cells of a rule that lie in one line.
#[derive(Clone, Copy, Default)]
struct Share {
    line: usize,
    /// A bit for the place of each along the line.
    along_line: u64,
    /// Every digit, at their places in a filling.
    in_filling: Filling,
}

impl Layout {
    /// The layout of these cells, if a [`Filling`] can hold them all.
    pub fn new(cells: Cells) -> Option<Self> {
        if cells.len() > Filling::MAX_CELLS {
            return None;
        }
        let mut by_line = [Share::default(); lines::COUNT];
        for (place, cell) in cells.enumerate() {
            for (line, along) in lines::crossing_at(cell) {
                let share = &mut by_line[line];
                share.line = line;
                share.along_line |= 1 << along;
                share.in_filling = share.in_filling.with(place, Size::MAX.digits());
            }
        }
        let is_shared = |share: &Share| share.along_line & share.along_line.wrapping_sub(1) != 0;
        Some(Self {
            cells: cells.collect(),
            shares: by_line.into_iter().filter(is_shared).collect(),
        })
    }

    /// The ways to choose a candidate in each cell, whatever the clue.
    pub fn choices(&self, candidates: &Grid<Digits>) -> u64 {
        self.cells.iter().map(|&cell| candidates[cell].len() as u64).product()
    }

    /// Drops the fillings that no longer fit, and the candidates that only they had, and
    /// counts those left. The others are swapped to the end, where backtracking finds them.
    #[inline]
    pub fn sift(&self, table: &mut [Filling], position: &mut Position) -> Result<usize, Conflict> {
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

    /// A digit that every filling puts in some line leaves the rest of that line.
    #[inline]
    pub fn point(&self, table: &[Filling], position: &mut Position) -> Result<(), Conflict> {
        for share in &self.shares {
            let held = table.iter().try_fold(Size::MAX.digits(), |held, filling| {
                Some(held & filling.gather(share.in_filling)).filter(|left| !left.is_empty())
            });
            if let Some(held) = held {
                position.reserve(share.line, held, share.along_line)?;
            }
        }
        Ok(())
    }
}
