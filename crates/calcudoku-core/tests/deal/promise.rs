use calcudoku_core::deal::{Breach, Dealt, Order, Recipe};
use calcudoku_core::logic::passes;
use calcudoku_core::puzzle::Level::*;
use calcudoku_core::puzzle::Operation::*;
use calcudoku_core::puzzle::{Clue, Draft, Level, Size, Variant};
use calcudoku_core::search::{Budget, Verdict, solve};

use crate::{batch, order};

#[test]
fn every_size_and_level_has_one_solution_and_a_true_label() {
    let plain =
        Size::all().flat_map(|size| Level::ALL.map(|level| Order::new(size, level))).flatten();
    for order in plain.flat_map(|order| [Ok(order), order.hiding_operations()]).flatten() {
        for dealt in batch(order, 20) {
            assert_eq!(order.breaches(&dealt), [], "{order:?}");
            assert_eq!(solve(&dealt.puzzle, Budget::DEFAULT), Verdict::Unique(dealt.solution));
            assert_eq!(passes(&dealt.puzzle).is_some(), order.level() <= Expert, "{order:?}");
        }
    }
}

#[test]
fn every_killer_and_sudoku_has_one_solution_and_a_true_label() {
    for variant in [Variant::Killer, Variant::Sudoku] {
        let kinds = variant.sizes().flat_map(|size| Level::ALL.map(|level| (size, level)));
        let orders =
            kinds.filter_map(|(size, level)| Order::custom(variant, size, level, None, false).ok());
        let orders: Vec<Order> = orders.collect();
        let levels_at = |side| orders.iter().filter(|order| order.size().get() == side).count();
        assert!(levels_at(4) >= 2 && levels_at(6) >= 3 && levels_at(9) == 6);
        for order in orders {
            for dealt in batch(order, 20) {
                assert_eq!(order.breaches(&dealt), [], "{order:?}");
                assert_eq!(solve(&dealt.puzzle, Budget::DEFAULT), Verdict::Unique(dealt.solution));
                assert_eq!(passes(&dealt.puzzle).is_some(), order.level() <= Medium, "{order:?}");
                let caged: usize = dealt.puzzle.cages().iter().map(|cage| cage.cells().len()).sum();
                assert_eq!(caged, if variant == Variant::Killer { order.size().area() } else { 0 });
                let has_givens = !dealt.puzzle.givens().cells().is_empty();
                assert!(!has_givens || variant == Variant::Sudoku || order.level() == Easy);
            }
        }
    }
}

#[test]
fn a_sudoku_with_a_given_too_many_is_not_symmetric() {
    let order = Order::custom(Variant::Sudoku, Size::MAX, Easy, None, false).unwrap();
    let dealt = batch(order, 1).remove(0);
    let mut draft = Draft::from(&dealt.puzzle);
    let cell = (Size::MAX.cells() - draft.givens.cells()).first().unwrap();
    draft.givens[cell] = Some(dealt.solution[cell]);
    assert_eq!(
        order.breaches(&Dealt { puzzle: draft.finish().unwrap(), ..dealt }),
        [Breach::StrayGivens]
    );
}

#[test]
fn one_cell_cages_are_limited_in_proportion() {
    let limits = |level| {
        Size::all()
            .map(|size| Recipe::of(Variant::Calcudoku, level).most_lone_cells(size))
            .collect::<Vec<_>>()
    };
    assert_eq!(limits(Medium), [2, 3, 4, 6, 8, 10, 13]);
    assert_eq!(limits(Hard), [1, 2, 3, 4, 5, 8, 10]);
    assert_eq!(limits(Expert), [1, 2, 3, 4, 5, 6, 8]);
    assert_eq!(limits(Master), [1, 1, 1, 2, 3, 3, 4]);
}

/// What a 9×9 of one level breaks when it is passed off as another.
fn passed_off(dealt_at: Level, level: Level) -> Vec<Breach> {
    let dealt = batch(order(9, dealt_at), 1).remove(0);
    order(9, level).breaches(&Dealt { level, ..dealt })
}

#[test]
fn a_puzzle_of_another_level_is_caught() {
    use Breach::*;
    assert_eq!(passed_off(Grandmaster, Master), [TooHard]);
    assert_eq!(passed_off(Master, Grandmaster), [TooEasy]);
    assert_eq!(passed_off(Expert, Easy), [CageTooLarge, StrayOperation]);
    assert_eq!(passed_off(Medium, Master), [TooManyLoneCells, LastOperationMissing, TooEasy]);
}

#[test]
fn a_wrong_clue_label_or_sign_is_caught() {
    let expert = order(6, Expert);
    let dealt = batch(expert, 1).remove(0);
    assert_eq!(expert.breaches(&Dealt { level: Hard, ..dealt.clone() }), [Breach::Mislabelled]);
    assert!(expert.hiding_operations().unwrap().breaches(&dealt).contains(&Breach::StrayOperation));
    let mut draft = Draft::from(&dealt.puzzle);
    draft.cages[0].clue = Some(Clue::new(99, Add));
    let puzzle = draft.finish().unwrap();
    assert!(expert.breaches(&Dealt { puzzle, ..dealt }).contains(&Breach::WrongSolution));
}
