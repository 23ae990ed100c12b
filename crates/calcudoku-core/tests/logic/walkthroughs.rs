use calcudoku_core::deal::Recipe;
use calcudoku_core::logic::{Argument, Depth, Measure, grade, walkthrough};
use calcudoku_core::puzzle::{Entry, Variant};

use crate::{candidates_of, follow, puzzles, typed};

#[test]
fn a_walkthrough_reasons_out_every_digit_at_the_depth_of_the_level() {
    for dealt in puzzles(10) {
        let (rules, opening) = (dealt.puzzle.rules(), dealt.puzzle.opening());
        let (walk, depth) =
            (walkthrough(&dealt.puzzle), Recipe::of(rules.variant(), dealt.level).depth);
        assert_eq!((walk.grade, walk.stuck), (Some(depth), None));
        follow(rules, &walk.steps, &dealt.solution, &mut candidates_of(&dealt.puzzle, &opening));
        let end = walk.board(walk.steps.len());
        assert_eq!(walk.board(0), opening);
        assert!(rules.size().cells().all(|cell| end[cell] == Entry::Digit(dealt.solution[cell])));
        let deepest = walk.steps.iter().map(|step| depth_of(rules.variant(), &step.argument)).max();
        // A Killer's wider totals look like those of one house once they are steps.
        let is_wide_total = (rules.variant(), depth) == (Variant::Killer, Depth::Master);
        assert!(
            deepest == Some(depth) || (is_wide_total && deepest > Some(Depth::TwoSteps)),
            "{dealt:?}"
        );
    }
}

fn depth_of(variant: Variant, argument: &Argument) -> Depth {
    use Argument::*;
    match argument {
        Given(_)
        | LastInHouse { .. }
        | NakedSingle { .. }
        | LastCandidate
        | HiddenSingle { .. }
        | CageFit(_) => Depth::TwoSteps,
        Refuted { .. } => Depth::Grandmaster,
        Fish { .. } if variant == Variant::Calcudoku => Depth::Grandmaster,
        Confined { .. } if variant == Variant::Sudoku => Depth::Hard,
        NakedSet { .. } | HiddenSet { .. } if variant == Variant::Sudoku => Depth::Expert,
        Pointing { .. } | Claiming { .. } | Confined { .. } if variant == Variant::Killer => {
            Depth::Expert
        }
        Total(_) | Share(_) | Remainder { .. } | StickingOut { .. }
            if variant == Variant::Killer =>
        {
            Depth::Hard
        }
        Total(total) if total.measure == Measure::Parity => Depth::Grandmaster,
        _ => Depth::Master,
    }
}

#[test]
fn with_several_solutions_it_shows_where_it_is_stuck() {
    let puzzle = typed("4:abbba_12,a3a7a3a7a7a3a7a3");
    let walk = walkthrough(&puzzle);
    let stuck = walk.stuck.unwrap();
    assert_eq!((walk.grade, grade(&puzzle), stuck.subject), (None, None, puzzle.size().cells()));
    assert!(stuck.subject.into_iter().all(|cell| stuck.candidates[cell].len() == 2));
}

#[test]
fn a_puzzle_that_contradicts_itself_has_no_steps() {
    let walk = walkthrough(&typed("a a b\nc c b\nd d d\na 3+\nb 3+\nc 3+\nd 6+"));
    assert_eq!((walk.grade, walk.steps.len()), (None, 0));
}

#[test]
fn the_clue_of_a_cage_too_large_to_list_still_has_to_hold() {
    let with_clue =
        |clue| typed(&format!("1 2 3 4 5\n2 3 4 5 a\n3 4 5 1 a\n4 5 1 2 a\na a a a a\na {clue}+"));
    assert_eq!(grade(&with_clue(21)), Some(Depth::TwoSteps));
    assert_eq!(grade(&with_clue(22)), None);
    assert_eq!(walkthrough(&with_clue(22)).grade, None);
}
