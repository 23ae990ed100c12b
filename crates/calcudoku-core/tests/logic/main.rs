//! Hints, walkthroughs and grades, from outside the crate.
#![cfg(test)]

mod grades;
mod hints;
mod walkthroughs;

use calcudoku_core::deal::{Dealer, Dealt, Order};
use calcudoku_core::logic::{Argument, Step};
use calcudoku_core::notation::{Letters, read};
use calcudoku_core::puzzle::{Digits, Grid, Level, Puzzle, Size, Solution};

/// So many puzzles of each size and level. From Expert up, every third hides its operations.
fn puzzles(count: u64) -> impl Iterator<Item = Dealt> {
    let mut dealer = Dealer::default();
    let kinds = Size::playable().flat_map(|size| Level::ALL.map(|level| (size, level)));
    let seeded = kinds.flat_map(move |kind| (0..count).map(move |seed| (kind, seed)));
    seeded.map(move |((size, level), seed)| {
        dealer.deal(Order::nearest(size, level, seed % 3 == 2), seed)
    })
}

fn typed(text: &str) -> Puzzle {
    read(text, Letters::default()).unwrap().puzzle
}

/// Follows the steps as a reader would: none strikes a digit of the solution, and what they have
/// struck leaves each placed digit no rival in its cell or in one of its lines.
fn follow(steps: &[Step], solution: &Solution, candidates: &mut Grid<Digits>) {
    let size = solution.size();
    for step in steps {
        for cell in size.cells() {
            assert!(!step.scene.removed[cell].contains(solution[cell]), "{step:?}");
            assert!(!step.scene.removed[cell].intersects(step.scene.candidates[cell]), "{step:?}");
            candidates[cell] -= step.scene.removed[cell];
        }
        let Some((cell, digit)) = step.scene.placed else { continue };
        let is_only_place = cell.lines().iter().any(|line| {
            line.cells(size).without(cell).all(|other| !candidates[other].contains(digit))
        });
        let is_given = matches!(step.argument, Argument::Given(_));
        assert!(is_given || is_only_place || candidates[cell] == Digits::only(digit), "{step:?}");
        assert_eq!(digit, solution[cell]);
        candidates[cell] = Digits::only(digit);
        cell.peers(size).for_each(|peer| candidates[peer] -= Digits::only(digit));
    }
}
