use calcudoku_core::notation::{Letters, read};
use calcudoku_core::puzzle::{Clue, Draft, DraftCage, Operation, Puzzle, Size, Variant};
use calcudoku_core::search::{Budget, Verdict, solve, solve_within};
use rand::RngExt;

use crate::{brute_force, planted};

/// The number of solutions in a decided verdict, each checked against the rules.
fn count(puzzle: &Puzzle, verdict: Verdict) -> usize {
    assert_ne!(verdict, Verdict::Undecided, "{puzzle:?}");
    assert!(verdict.solutions().all(|solution| puzzle.is_solved_by(solution)), "{puzzle:?}");
    assert!(!matches!(verdict, Verdict::Several(first, second) if first == second));
    verdict.solutions().count()
}

#[test]
fn agrees_with_brute_force() {
    for (side, largest, puzzles) in
        [(3, 9, 500), (4, 4, 500), (4, 16, 500), (5, 9, 200), (6, 4, 100)]
    {
        let mut seen = [0; 3];
        for mut rng in planted::rngs(puzzles) {
            let (mut puzzle, _) = planted::puzzle(&mut rng, side, largest);
            if rng.random() {
                (puzzle, _) = planted::mistyped(&mut rng, &puzzle);
            }
            let expected = brute_force::count(&puzzle);
            assert_eq!(count(&puzzle, solve(&puzzle, Budget::DEFAULT)), expected, "{puzzle:?}");
            seen[expected] += 1;
        }
        assert!(seen.iter().all(|&count| count >= 5), "none, one and many: {seen:?}");
    }
}

#[test]
fn agrees_with_brute_force_where_there_are_boxes() {
    use Variant::{Killer, Sudoku};
    for (variant, side, largest, given) in [
        (Killer, 4, 4, 3),
        (Killer, 6, 4, 5),
        (Killer, 6, 6, 15),
        (Sudoku, 4, 0, 35),
        (Sudoku, 6, 0, 40),
        (Sudoku, 9, 0, 55),
    ] {
        let mut seen = [0; 3];
        for mut rng in planted::rngs(150) {
            let (mut puzzle, _) = planted::boxed(&mut rng, variant, side, largest, given);
            if rng.random() {
                puzzle = planted::misgiven(&mut rng, &puzzle);
            }
            let expected = brute_force::count(&puzzle);
            assert_eq!(count(&puzzle, solve(&puzzle, Budget::DEFAULT)), expected, "{puzzle:?}");
            seen[expected] += 1;
        }
        assert!(seen.iter().all(|&count| count >= 5), "{variant:?} {side}: {seen:?}");
    }
}

/// Large cages are narrowed by their combinations.
#[test]
fn never_loses_a_planted_killer() {
    let mut unique = 0;
    for mut rng in planted::rngs(200) {
        let largest = rng.random_range(4..=9);
        let (puzzle, planted) = planted::boxed(&mut rng, Variant::Killer, 9, largest, 4);
        match solve(&puzzle, Budget::DEFAULT) {
            Verdict::Unique(only) => {
                assert_eq!(only, planted);
                unique += 1;
            }
            verdict => assert_eq!(count(&puzzle, verdict), 2, "{puzzle:?}"),
        }
    }
    assert!(unique >= 5, "{unique}");
}

/// Grids this large and loose need the later rounds, and the totals that lines imply.
#[test]
fn never_loses_a_planted_solution() {
    let mut decided = 0;
    for mut rng in planted::rngs(150) {
        let (side, largest) = (rng.random_range(7..=9), rng.random_range(6..=40));
        let (puzzle, planted) = planted::puzzle(&mut rng, side, largest);
        match solve(&puzzle, Budget::QUICK) {
            Verdict::Undecided => continue,
            Verdict::Unique(only) => assert_eq!(only, planted),
            verdict => assert_eq!(count(&puzzle, verdict), 2, "{puzzle:?}"),
        }
        decided += 1;
    }
    assert!(decided >= 120, "{decided}");
}

#[test]
fn a_short_budget_gives_the_true_verdict_or_none() {
    let mut cut_short = 0;
    for mut rng in planted::rngs(40) {
        let (puzzle, _) = planted::puzzle(&mut rng, 7, 7);
        let mut left = Budget::DEFAULT;
        let truth = solve_within(&puzzle, &mut left);
        let needed = Budget::DEFAULT.steps() - left.steps();
        for tenths in 0..10 {
            let verdict = solve(&puzzle, Budget::of_steps(needed * tenths / 10));
            assert!(verdict == truth || verdict == Verdict::Undecided);
            cut_short += usize::from(verdict == Verdict::Undecided && tenths > 0);
        }
    }
    assert!(cut_short > 40, "{cut_short}");
}

#[test]
fn a_total_of_the_whole_grid_is_checked_without_overflow() {
    let one_cage = |side, target, operation| {
        let size = Size::new(side).unwrap();
        let cage = DraftCage { cells: size.cells(), clue: Some(Clue::new(target, operation)) };
        let puzzle = Draft::new(size, vec![cage]).finish().unwrap();
        count(&puzzle, solve(&puzzle, Budget::QUICK))
    };
    assert_eq!(one_cage(6, 720_u64.pow(6), Operation::Multiply), 2);
    assert_eq!(one_cage(6, 720_u64.pow(6) / 2, Operation::Hidden), 0);
    assert_eq!(one_cage(9, 405, Operation::Hidden), 2);
    for operation in Operation::ARITHMETIC {
        for target in [0, 1, 1 << 63, u64::MAX] {
            assert_eq!(one_cage(9, target, operation), 0);
        }
    }
}

#[test]
fn awkward_grids_are_decided_quickly() {
    for line in include_str!("awkward.jsonl").lines() {
        let puzzle = read(line, Letters::Rows).unwrap().puzzle;
        let expected = if line.contains(r#""expect":"several""#) { 2 } else { 0 };
        assert_eq!(count(&puzzle, solve(&puzzle, Budget::QUICK)), expected, "{line}");
    }
}

#[test]
fn a_loose_grid_of_nine_large_cages_gets_a_verdict() {
    let code = include_str!("../notation/typed/slips/undecided-1.txt");
    let puzzle = calcudoku_core::notation::share::decode(code.trim()).unwrap();
    let Verdict::Several(first, second) = solve(&puzzle, Budget::DEFAULT) else { panic!() };
    assert!(first != second && puzzle.is_solved_by(&first) && puzzle.is_solved_by(&second));
}
