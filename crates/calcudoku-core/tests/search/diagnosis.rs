use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::puzzle::{Clue, Level, Operation, Puzzle, Size};
use calcudoku_core::search::{Budget, Diagnosis, Mend, Verdict, diagnose, solve};
use rand::RngExt;

use crate::{brute_force, planted};

fn mended(puzzle: &Puzzle, mend: &Mend) -> Puzzle {
    planted::reclued(puzzle, puzzle.cage_index(mend.cage.head()), mend.clue)
}

#[test]
fn every_mend_works_and_the_slip_is_among_them() {
    let (mut broken, mut found_first) = (0, 0);
    for mut rng in planted::rngs(100) {
        let order = Order::nearest(Size::new(5).unwrap(), Level::Expert, rng.random());
        let meant = Dealer::default().deal(order, rng.random()).puzzle;
        let (puzzle, place) = planted::mistyped(&mut rng, &meant);
        if solve(&puzzle, Budget::DEFAULT) != Verdict::None {
            continue;
        }
        let Diagnosis { mends, is_complete, .. } = diagnose(&puzzle, Budget::DEFAULT);
        assert!(is_complete);
        for mend in &mends {
            assert_eq!(brute_force::count(&mended(&puzzle, mend)), 2 - usize::from(mend.is_unique));
        }
        let rank = mends.iter().position(|mend| mend.cage == puzzle.cages()[place]);
        assert!(rank.is_some() || mends.len() == Diagnosis::MOST_MENDS, "{puzzle:?}");
        broken += 1;
        found_first += usize::from(rank == Some(0));
    }
    assert!(broken > 60 && found_first * 4 > broken * 3, "{found_first} of {broken}");
}

#[test]
fn only_a_cage_that_cannot_be_filled_is_blamed() {
    let meant = Dealer::default().deal(Order::nearest(Size::MAX, Level::Expert, false), 1).puzzle;
    let prime = Clue::new(11, Operation::Multiply);
    let puzzle = planted::reclued(&meant, 3, prime);
    let diagnosis = diagnose(&puzzle, Budget::DEFAULT);
    assert_eq!(diagnosis.unfillable, [puzzle.cages()[3]]);
    assert_eq!(
        diagnosis.mends.iter().map(|mend| mend.cage).collect::<Vec<_>>(),
        diagnosis.unfillable
    );

    let diagnosis = diagnose(&planted::reclued(&puzzle, 7, prime), Budget::DEFAULT);
    assert_eq!((diagnosis.unfillable.len(), diagnosis.mends.len()), (2, 0));
}

#[test]
fn a_hidden_difference_on_three_cells_fits_the_wider_reading() {
    let mut tried = 0;
    for mut rng in planted::rngs(100) {
        let (meant, _) = planted::puzzle(&mut rng, 6, 4);
        let Some(place) = meant.cages().iter().position(|cage| {
            cage.cells().len() > 2 && cage.clue().operation == Operation::Subtract
        }) else {
            continue;
        };
        let hidden = Clue { operation: Operation::Hidden, ..meant.cages()[place].clue() };
        let puzzle = planted::reclued(&meant, place, hidden);
        if solve(&puzzle, Budget::DEFAULT) == Verdict::None {
            let signs = diagnose(&puzzle, Budget::DEFAULT).wider_reading;
            let signed = signs.iter().fold(puzzle, |puzzle, mend| mended(&puzzle, mend));
            assert!(solve(&signed, Budget::DEFAULT).solutions().count() > 0);
            tried += 1;
        }
    }
    assert!(tried > 10, "{tried}");
}

#[test]
fn a_spent_budget_is_owned_up_to() {
    let (puzzle, _) = planted::puzzle(&mut planted::rngs(1).next().unwrap(), 9, 5);
    assert_eq!(diagnose(&puzzle, Budget::of_steps(0)), Diagnosis::default());
}
