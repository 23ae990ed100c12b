//! Seeded puzzles that are cut from a known square.

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::puzzle::{
    Cells, Clue, Digit, Draft, DraftCage, Level, Operation, Puzzle, Rules, Size, Solution, Variant,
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
    (Draft::new(size, cages).finish().unwrap(), square.solution)
}

/// A puzzle with boxes, and one of its solutions. A Killer has cages of up to `largest` cells, and
/// leaves a few cells out. So many cells in a hundred are given.
pub fn boxed(
    rng: &mut Rng,
    variant: Variant,
    side: usize,
    largest: usize,
    given: u32,
) -> (Puzzle, Solution) {
    let rules = Rules::new(variant, Size::new(side).unwrap()).unwrap();
    let square =
        Dealer::default().deal(Order::nearest(rules, Level::Easy, false), rng.random()).solution;
    let (mut draft, mut free) = (Draft::new(rules, Vec::new()), rules.size().cells());
    for cell in free.filter(|_| rng.random_ratio(given, 100)) {
        draft.givens[cell] = Some(square[cell]);
    }
    while variant.has_cages() && !free.is_empty() {
        let mut cells: Cells = free.choose(rng).into_iter().collect();
        for _ in 1..rng.random_range(2..=largest) {
            let is_new = |&cell: &_| cells.into_iter().all(|own| square[own] != square[cell]);
            cells |= (cells.neighbours() & free).filter(is_new).choose(rng).into_iter().collect();
        }
        let clue = Some(Clue::new(cells.map(|cell| square[cell].value()).sum(), Operation::Add));
        draft.cages.extend(rng.random_ratio(19, 20).then_some(DraftCage { cells, clue }));
        free -= cells;
    }
    (draft.finish().unwrap(), square)
}

/// The puzzle with any digit given in any one cell.
pub fn misgiven(rng: &mut Rng, puzzle: &Puzzle) -> Puzzle {
    let mut draft = Draft::from(puzzle);
    draft.givens[puzzle.size().cells().choose(rng).unwrap()] = puzzle.size().digits().choose(rng);
    draft.finish().unwrap()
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
