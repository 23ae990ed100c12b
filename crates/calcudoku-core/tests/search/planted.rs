//! Seeded puzzles that are cut from a known square.

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::puzzle::{
    Cells, Clue, Digit, Draft, DraftCage, Level, Operation, Puzzle, Size, Solution,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

pub type Rng = Xoshiro256PlusPlus;

pub fn rngs(count: u64) -> impl Iterator<Item = Rng> {
    (0..count).map(Rng::seed_from_u64)
}

/// Up to so many connected cells from among the free ones.
pub fn shape(rng: &mut Rng, free: Cells, most: usize) -> Cells {
    (0..rng.random_range(1..=most)).fold(Cells::EMPTY, |cells, _| {
        let next = if cells.is_empty() { free } else { cells.neighbours() & free };
        cells | next.choose(rng).into_iter().collect()
    })
}

/// A clue of any operation that the digits meet.
pub fn clue(rng: &mut Rng, digits: &[Digit]) -> Clue {
    let clues = Operation::ARITHMETIC.into_iter();
    let clues = clues.filter_map(|operation| Some(Clue::new(operation.apply(digits)?, operation)));
    let clue = clues.choose(rng).unwrap();
    let hidden = Clue { operation: Operation::Hidden, ..clue };
    if rng.random_ratio(1, 5) && hidden.is_met_by(digits) { hidden } else { clue }
}

/// A puzzle with cages of up to `largest` cells, and one of its solutions.
pub fn puzzle(rng: &mut Rng, side: usize, largest: usize) -> (Puzzle, Solution) {
    let size = Size::new(side).unwrap();
    let square = Dealer::default().deal(Order::nearest(size, Level::Easy, false), rng.random());
    let (mut free, mut cages) = (size.cells(), Vec::new());
    while !free.is_empty() {
        let cells = shape(rng, free, largest);
        let digits: Vec<Digit> = cells.map(|cell| square.solution[cell]).collect();
        cages.push(DraftCage { cells, clue: Some(clue(rng, &digits)) });
        free -= cells;
    }
    (Draft { size, cages }.finish().unwrap(), square.solution)
}

/// The puzzle with another clue on the cage at this place.
pub fn reclued(puzzle: &Puzzle, place: usize, clue: Clue) -> Puzzle {
    let mut draft = Draft::from(puzzle);
    draft.cages[place].clue = Some(clue);
    draft.finish().unwrap()
}

/// The puzzle with one target a little off, and the place of that cage.
pub fn mistyped(rng: &mut Rng, puzzle: &Puzzle) -> (Puzzle, usize) {
    let (place, cage) = puzzle.cages().iter().enumerate().choose(rng).unwrap();
    let Clue { target, operation } = cage.clue();
    let target = if rng.random() { target + 1 } else { target.saturating_mul(2).max(1) };
    (reclued(puzzle, place, Clue { target, operation }), place)
}
