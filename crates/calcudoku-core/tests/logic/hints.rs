use calcudoku_core::deal::{Dealer, Dealt, Order};
use calcudoku_core::logic::{Advice, Argument, Hint, hint};
use calcudoku_core::puzzle::{Cell, Digits, Entry, Grid, Level, Size};
use calcudoku_core::search::{Budget, Verdict, solve};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{candidates_of, follow, puzzles, typed};

/// Takes hints to the end, checking each against what the player can see.
fn finish_by_hints(Dealt { puzzle, solution, .. }: &Dealt, mut entries: Grid<Entry>) {
    let size = puzzle.size();
    puzzle.givens().each().for_each(|(cell, digit)| entries[cell] = Entry::Digit(digit));
    while let Some(hint) = hint(puzzle, solution, &entries) {
        let Advice::Steps(steps) = hint.advice() else { panic!("{hint:?} on {puzzle:?}") };
        follow(puzzle.rules(), steps, solution, &mut candidates_of(puzzle, &entries));
        let (cell, entry) = hint.conclusion();
        assert_eq!((entries[cell].digit(), entry), (None, Entry::Digit(solution[cell])));
        assert_eq!(hint.scene(hint.pages() - 1).placed, Some((cell, solution[cell])));
        assert!((0..hint.pages() - 1).all(|page| hint.scene(page).placed.is_none()));
        entries[cell] = entry;
    }
    assert!(size.cells().all(|cell| entries[cell] == Entry::Digit(solution[cell])));
}

#[test]
fn hints_alone_finish_every_level_for_a_player_with_no_notes() {
    puzzles(20).for_each(|dealt| finish_by_hints(&dealt, Grid::default()));
}

#[test]
fn hints_finish_any_part_played_board() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for dealt in puzzles(20) {
        let (digits, noted) = (dealt.puzzle.size().digits(), rng.random_range(2..30));
        let entries = Grid::from_fn(|cell| match rng.random_range(0..30) {
            0 => Entry::Digit(dealt.solution[cell]),
            roll if roll < noted => {
                let notes = Digits::from_bits(rng.random::<u16>() | rng.random::<u16>()) & digits;
                Entry::Notes(notes.with(dealt.solution[cell]))
            }
            _ => Entry::EMPTY,
        });
        finish_by_hints(&dealt, entries);
    }
}

fn sample() -> Dealt {
    Dealer::default().deal(Order::nearest(Size::clamped(6), Level::Master, false), 1)
}

fn hint_for(dealt: &Dealt, written: &[(Cell, Entry)]) -> Hint {
    let mut entries = Grid::default();
    written.iter().for_each(|&(cell, entry)| entries[cell] = entry);
    hint(&dealt.puzzle, &dealt.solution, &entries).unwrap()
}

#[test]
fn a_wrong_digit_comes_first_and_wrong_notes_next() {
    let (dealt, last) = (sample(), Cell::new(5, 5).unwrap());
    let wrong = |cell| dealt.puzzle.size().digits().without(dealt.solution[cell]);
    let (notes, digit) =
        ((Cell::FIRST, Entry::Notes(wrong(Cell::FIRST))), wrong(last).first().unwrap());

    let hint = hint_for(&dealt, &[notes, (last, Entry::Digit(digit))]);
    assert_eq!(
        (hint.advice(), hint.conclusion()),
        (&Advice::WrongDigit(digit), (last, Entry::EMPTY))
    );
    assert!(hint.scene(0).subject.is_empty() && hint.scene(1).subject.contains(last));

    let hint = hint_for(&dealt, &[notes]);
    assert_eq!(
        (hint.advice(), hint.conclusion()),
        (&Advice::WrongNotes, (Cell::FIRST, Entry::EMPTY))
    );
}

#[test]
fn what_the_notes_already_say_is_not_explained_again() {
    let mut hints_shortened = 0;
    for dealt in puzzles(10).filter(|dealt| dealt.puzzle.givens().cells().is_empty()) {
        let first = hint_for(&dealt, &[]);
        let Advice::Steps(steps) = first.advice() else { panic!("{first:?}") };
        let [lead @ .., last] = &steps[..] else { panic!("{first:?}") };
        if !matches!(last.argument, Argument::HiddenSingle { .. } | Argument::NakedSingle { .. }) {
            continue;
        }
        let size = dealt.puzzle.size();
        let struck = |cell| lead.iter().map(|step| step.scene.removed[cell]).collect::<Digits>();
        let notes: Vec<_> =
            size.cells().map(|cell| (cell, Entry::Notes(size.digits() - struck(cell)))).collect();
        assert!(first.pages() > 2);
        assert_eq!(hint_for(&dealt, &notes).pages(), 2);
        hints_shortened += 1;
    }
    assert!(hints_shortened > 0);
}

#[test]
fn a_one_cell_cage_is_the_first_thing_to_enter() {
    for dealt in
        puzzles(3).filter(|dealt| dealt.puzzle.cages().iter().any(|cage| cage.cells().len() == 1))
    {
        let hint = hint_for(&dealt, &[]);
        assert_eq!(hint.pages(), 2);
        assert!(matches!(hint.step(1).unwrap().argument, Argument::Given(_)));
    }
}

#[test]
fn beyond_the_techniques_a_hint_gives_a_digit_and_then_reasons_again() {
    // One cage too large to list, which any square fills.
    let puzzle = typed("a a a a\na a a a\na a a a\na a a a\na 40+");
    let Verdict::Several(solution, _) = solve(&puzzle, Budget::DEFAULT) else { panic!() };
    let (mut entries, mut reasoned) = (Grid::default(), Vec::new());
    while let Some(hint) = hint(&puzzle, &solution, &entries) {
        let (cell, entry) = hint.conclusion();
        assert_eq!(entry, Entry::Digit(solution[cell]));
        reasoned.push(matches!(hint.advice(), Advice::Steps(_)));
        entries[cell] = entry;
    }
    assert_eq!((reasoned.len(), reasoned[0], reasoned[15]), (16, false, true));
}

#[test]
fn cages_of_eight_and_nine_cells_are_reasoned_from() {
    // Each cage has one cell left, which its houses alone do not decide.
    let first_hint = |cells: usize, target: u64| {
        let places =
            ["[0,0]", "[0,1]", "[0,2]", "[0,3]", "[1,3]", "[2,3]", "[3,3]", "[3,4]", "[3,5]"];
        let cage = format!(r#"{{"target":{target},"cells":[{}]}}"#, places[..cells].join(","));
        let puzzle = typed(&format!(r#"{{"game":"killer","size":9,"cages":[{cage}]}}"#));
        let solution = *solve(&puzzle, Budget::DEFAULT).solutions().next().unwrap();
        let mut entries = Grid::default();
        puzzle.cages()[0]
            .cells()
            .skip(1)
            .for_each(|cell| entries[cell] = Entry::Digit(solution[cell]));
        let hint = hint(&puzzle, &solution, &entries).unwrap();
        assert_eq!(hint.conclusion(), (Cell::FIRST, Entry::Digit(solution[Cell::FIRST])));
        hint.step(1).unwrap().argument.clone()
    };
    for argument in [first_hint(8, 41), first_hint(9, 45)] {
        assert!(matches!(argument, Argument::LargeCage { .. }), "{argument:?}");
    }
}
