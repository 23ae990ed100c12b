//! Speed must not be bought with dull puzzles.

use std::collections::HashSet;

use calcudoku_core::deal::Recipe;
use calcudoku_core::puzzle::{Cage, Level, Variant};

use crate::{batch, order};

#[test]
fn every_operation_and_cage_size_is_common_and_pairs_do_not_take_over() {
    for (side, level) in
        [4, 6, 9].into_iter().flat_map(|side| Level::ALL.map(|level| (side, level)))
    {
        let (recipe, puzzles) =
            (Recipe::of(Variant::Calcudoku, level), batch(order(side, level), 100));
        let cages = puzzles.iter().flat_map(|dealt| dealt.puzzle.cages());
        let cages: Vec<&Cage> = cages.filter(|cage| cage.cells().len() > 1).collect();
        let percent = |is_counted: &dyn Fn(&Cage) -> bool| {
            100 * cages.iter().filter(|cage| is_counted(cage)).count() / cages.len()
        };
        for operation in recipe.operations() {
            let share = percent(&|cage| cage.clue().operation == operation);
            assert!(share >= 7, "{side} {level:?}: {share}% {operation:?}");
        }
        for count in 2..=recipe.largest_cage() {
            let share = percent(&|cage| cage.cells().len() == count);
            assert!(share >= 5, "{side} {level:?}: {share}% of {count} cells");
        }
        let in_pairs = 2 * cages.iter().filter(|cage| cage.cells().len() == 2).count();
        let share = 100 * in_pairs / (puzzles.len() * side * side);
        assert!(
            level == Level::Easy || share <= 45,
            "{side} {level:?}: {share}% of cells in pairs"
        );
    }
}

#[test]
fn seeds_give_different_puzzles() {
    let puzzles = batch(order(5, Level::Easy), 1_000).into_iter().map(|dealt| dealt.puzzle);
    assert_eq!(puzzles.collect::<HashSet<_>>().len(), 1_000);
}
