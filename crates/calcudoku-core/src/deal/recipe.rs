//! The table of levels.

use crate::logic::Depth;
use crate::puzzle::{Level, Operation, Size};

/// What a level allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The signs that its cages may show. The last appears in every puzzle.
    pub operations: &'static [Operation],
    /// The reasoning that finishes its puzzles. Nothing shallower does.
    pub depth: Depth,
    /// How often to aim at a cage of two cells, of three, and so on up to the largest.
    pub(super) cage_weights: &'static [u32],
    /// The most one-cell cages on 6×6 and on 9×9.
    givens: [usize; 2],
}

impl Recipe {
    /// The level's row of the table.
    pub fn of(level: Level) -> Self {
        let (operation_count, cage_weights, givens, depth): (_, &[u32], _, _) = match level {
            Level::Easy => (1, &[1], [6, 13], Depth::TwoSteps),
            Level::Medium => (2, &[1, 1], [6, 13], Depth::TwoSteps),
            Level::Hard => (3, &[3, 4, 3], [4, 10], Depth::TwoSteps),
            Level::Expert => (4, &[3, 4, 3], [4, 8], Depth::TwoSteps),
            Level::Master => (4, &[6, 6, 4, 3], [2, 4], Depth::Lines),
            Level::Grandmaster => (4, &[6, 6, 4, 3], [2, 4], Depth::Advanced),
        };
        Self { operations: &Operation::ARITHMETIC[..operation_count], depth, cage_weights, givens }
    }

    /// The number of cells in its largest cage.
    pub const fn largest_cage(&self) -> usize {
        self.cage_weights.len() + 1
    }

    /// The most one-cell cages that a puzzle has: the share of the grid that 6×6 or 9×9
    /// allows, whichever is nearer.
    pub const fn most_givens(&self, size: Size) -> usize {
        let (givens, area) =
            if size.get() <= 7 { (self.givens[0], 36) } else { (self.givens[1], 81) };
        (givens * size.area() + area / 2) / area
    }
}
