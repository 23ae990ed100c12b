//! Hints, walkthroughs and grades, from outside the crate.
#![cfg(test)]

mod grades;
mod hints;
mod walkthroughs;

use calcudoku_core::deal::{Dealer, Dealt, Order};
use calcudoku_core::logic::{Argument, Step};
use calcudoku_core::notation::{Letters, read};
use calcudoku_core::puzzle::{Digits, Entry, Grid, Level, Puzzle, Rules, Solution, Variant};

/// So many puzzles of each game, size and level. Where it can, every third hides its operations.
fn puzzles(count: u64) -> impl Iterator<Item = Dealt> {
    let mut dealer = Dealer::default();
    let rules = Variant::ALL
        .into_iter()
        .flat_map(|it| it.playable_sizes().map(move |size| Rules::at_least(it, size)));
    let kinds = rules.flat_map(|rules| Level::ALL.map(|level| (rules, level)));
    let seeded = kinds.flat_map(move |kind| (0..count).map(move |seed| (kind, seed)));
    seeded.map(move |((rules, level), seed)| {
        dealer.deal(Order::nearest(rules, level, seed % 3 == 2), seed)
    })
}

/// What a reader knows of each cell from these entries alone.
fn candidates_of(puzzle: &Puzzle, entries: &Grid<Entry>) -> Grid<Digits> {
    let (rules, digits) = (puzzle.rules(), puzzle.size().digits());
    let mut candidates = Grid::default();
    for cell in puzzle.size().cells() {
        let seen = rules.peers(cell).filter_map(|peer| entries[peer].digit()).collect();
        candidates[cell] = match entries[cell] {
            Entry::Digit(digit) => Digits::only(digit),
            Entry::Notes(notes) => (if notes.is_empty() { digits } else { notes }) - seen,
        };
    }
    candidates
}

fn typed(text: &str) -> Puzzle {
    read(text, Letters::default()).unwrap().puzzle
}

/// Follows the steps as a reader would: none strikes a digit of the solution, and what they have
/// struck leaves each placed digit no rival in its cell or in one of its houses.
fn follow(rules: Rules, steps: &[Step], solution: &Solution, candidates: &mut Grid<Digits>) {
    let size = solution.size();
    for step in steps {
        for cell in size.cells() {
            assert!(!step.scene.removed[cell].contains(solution[cell]), "{step:?}");
            assert!(!step.scene.removed[cell].intersects(step.scene.candidates[cell]), "{step:?}");
            candidates[cell] -= step.scene.removed[cell];
        }
        let Some((cell, digit)) = step.scene.placed else { continue };
        let is_only_place = rules.houses_of(cell).any(|house| {
            rules.cells(house).without(cell).all(|other| !candidates[other].contains(digit))
        });
        let is_given = matches!(step.argument, Argument::Given(_));
        assert!(is_given || is_only_place || candidates[cell] == Digits::only(digit), "{step:?}");
        assert_eq!(digit, solution[cell]);
        candidates[cell] = Digits::only(digit);
        rules.peers(cell).for_each(|peer| candidates[peer] -= Digits::only(digit));
    }
}
