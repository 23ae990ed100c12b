//! The table of levels.

use crate::logic::Depth;
use crate::puzzle::{Level, Operation, Operations, Size, Variant};

/// What a level of one game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The reasoning that finishes its puzzles. Nothing shallower does.
    pub depth: Depth,
    /// The size at which it starts. A smaller grid too seldom needs its reasoning.
    pub smallest: Size,
    operations: &'static [Operation],
    /// How often to aim at a cage of two cells, of three, and so on up to the largest.
    pub(super) cage_weights: &'static [u32],
    /// The most one-cell cages on 6×6 and on 9×9.
    lone_cells: [usize; 2],
    /// The givens to aim at on 6×6 and on 9×9. A grid with no cages gets more if it needs them.
    givens: [usize; 2],
}

const RECIPES: [[Recipe; Level::ALL.len()]; Variant::ALL.len()] = {
    use Depth::*;
    use Operation::*;
    const ALL_FOUR: &[Operation] = &Operation::ARITHMETIC;
    [
        // Calcudoku.
        [
            caged(TwoSteps, 3, &[Add], &[1], [6, 13]),
            caged(TwoSteps, 3, &[Add, Subtract], &[1, 1], [6, 13]),
            caged(TwoSteps, 3, &[Add, Subtract, Multiply], &[3, 4, 3], [4, 10]),
            caged(TwoSteps, 3, ALL_FOUR, &[3, 4, 3], [4, 8]),
            caged(Master, 4, ALL_FOUR, &[6, 6, 4, 3], [2, 4]),
            caged(Grandmaster, 5, ALL_FOUR, &[6, 6, 4, 3], [2, 4]),
        ],
        // Killer Sudoku.
        [
            Recipe { givens: [5, 12], ..caged(TwoSteps, 4, &[AddDistinct], &[3, 1], [2, 4]) },
            caged(TwoSteps, 4, &[AddDistinct], &[4, 2], [3, 6]),
            caged(Hard, 6, &[AddDistinct], &[5, 3, 1], [1, 3]),
            caged(Expert, 6, &[AddDistinct], &[5, 4, 2], [1, 2]),
            caged(Master, 6, &[AddDistinct], &[6, 6, 3, 1], [1, 1]),
            caged(Grandmaster, 6, &[AddDistinct], &[3, 8, 4, 1], [1, 1]),
        ],
        // Sudoku.
        [
            cageless(TwoSteps, 4, [18, 38]),
            cageless(TwoSteps, 4, [12, 32]),
            cageless(Hard, 6, [0, 0]),
            cageless(Expert, 9, [0, 0]),
            cageless(Master, 9, [0, 0]),
            cageless(Grandmaster, 9, [0, 0]),
        ],
    ]
};

const fn caged(
    depth: Depth,
    smallest: usize,
    operations: &'static [Operation],
    cage_weights: &'static [u32],
    lone_cells: [usize; 2],
) -> Recipe {
    let smallest = Size::clamped(smallest);
    Recipe { depth, smallest, operations, cage_weights, lone_cells, givens: [0, 0] }
}

const fn cageless(depth: Depth, smallest: usize, givens: [usize; 2]) -> Recipe {
    Recipe { givens, ..caged(depth, smallest, &[], &[], [0, 0]) }
}

impl Recipe {
    /// The level's row of the table.
    #[inline]
    pub const fn of(variant: Variant, level: Level) -> &'static Self {
        &RECIPES[variant as usize][level as usize]
    }

    /// What its cages may do. The last appears in every puzzle.
    pub fn operations(&self) -> Operations {
        self.operations.iter().copied().collect()
    }

    /// The number of cells in its largest cage.
    pub const fn largest_cage(&self) -> usize {
        self.cage_weights.len() + 1
    }

    /// The most one-cell cages that a puzzle has.
    pub const fn most_lone_cells(&self, size: Size) -> usize {
        scaled(self.lone_cells, size)
    }

    /// The number of givens to aim at.
    pub const fn givens(&self, size: Size) -> usize {
        scaled(self.givens, size)
    }
}

/// The same share of the grid as on 6×6 or on 9×9, whichever is nearer.
const fn scaled([on_6, on_9]: [usize; 2], size: Size) -> usize {
    let (count, area) = if size.get() <= 7 { (on_6, 36) } else { (on_9, 81) };
    (count * size.area() + area / 2) / area
}
