//! The solver's editor, driven as its board and keys drive it.

#![expect(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::editor::answer::{self, Answer};
use calcudoku_core::editor::{Edit, Editor, Flaw, Prompt, Sketch};
use calcudoku_core::logic::Depth;
use calcudoku_core::puzzle::{
    Cage, Cell, Clue, Direction, Level, Operation, Puzzle, Size, Variant,
};
use calcudoku_core::search::{Budget, Mend, Verdict, diagnose, solve};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// `12` is row 1, column 2.
fn cell(place: usize) -> Cell {
    Cell::new(place / 10 - 1, place % 10 - 1).unwrap()
}

fn tap(editor: &mut Editor, places: &[usize]) {
    for &place in places {
        editor.apply(Edit::Point(cell(place)));
        editor.apply(Edit::Tap);
    }
}

fn drag(editor: &mut Editor, places: &[usize]) {
    editor.apply(Edit::Point(cell(places[0])));
    places[1..].iter().for_each(|&place| editor.apply(Edit::DrawTo(cell(place))));
}

/// `<` is Backspace.
fn write(editor: &mut Editor, text: &str) {
    for key in text.chars() {
        let figure = key.to_digit(10).map(|figure| Edit::Figure(figure as u8));
        editor
            .apply(figure.or(Operation::from_sign(key).map(Edit::Sign)).unwrap_or(Edit::Backspace));
    }
}

/// Each cage as its clue, a colon and its cells.
fn cages(editor: &Editor) -> Vec<String> {
    let cages = editor.sketch().draft().cages.into_iter();
    let show = |clue: Option<Clue>| clue.map(|clue| clue.to_string()).unwrap_or_default();
    let place = |cell: Cell| format!(" {}{}", cell.row() + 1, cell.column() + 1);
    cages.map(|cage| show(cage.clue) + ":" + &cage.cells.map(place).collect::<String>()).collect()
}

fn dealt() -> Puzzle {
    Dealer::default().deal(Order::nearest(Size::clamped(5), Level::Expert, false), 3).puzzle
}

#[test]
fn taps_grow_a_cage_until_it_has_a_clue() {
    let mut editor = Editor::default();
    tap(&mut editor, &[11, 12, 13, 13, 22]);
    write(&mut editor, "12x");
    tap(&mut editor, &[13, 44]);
    assert_eq!(cages(&editor), ["12×: 11 12 22", ": 13", ": 44"]);
}

#[test]
fn a_drag_fills_in_the_cells_that_it_skips_and_is_one_change() {
    let mut editor = Editor::default();
    drag(&mut editor, &[11, 14, 24]);
    tap(&mut editor, &[21]);
    assert_eq!(cages(&editor), [": 11 12 13 14 24", ": 21"]);
    editor.apply(Edit::Undo);
    editor.apply(Edit::Undo);
    assert!(cages(&editor).is_empty() && !editor.can_undo());
    editor.apply(Edit::Redo);
    assert_eq!(cages(&editor), [": 11 12 13 14 24"]);
}

#[test]
fn a_cage_cut_in_two_keeps_its_clue_and_shows_the_flaw() {
    let mut editor = Editor::default();
    drag(&mut editor, &[11, 13]);
    write(&mut editor, "+9");
    drag(&mut editor, &[22, 12]);
    assert_eq!(cages(&editor), ["9+: 11 13", ": 12 22"]);
    let pieces = [cell(11), cell(13)].into_iter().collect();
    assert_eq!(editor.progress().flaws, [Flaw::InPieces(pieces)]);
}

#[test]
fn typing_replaces_a_target_and_undoes_as_one() {
    let mut editor = Editor::default();
    drag(&mut editor, &[11, 12]);
    write(&mut editor, "1-");
    tap(&mut editor, &[12]);
    write(&mut editor, "13<0+");
    assert_eq!(cages(&editor), ["10+: 11 12"]);
    editor.apply(Edit::Undo);
    assert_eq!(cages(&editor), ["1−: 11 12"]);
    write(&mut editor, "<<<");
    assert!(cages(&editor).is_empty());
}

#[test]
fn a_target_stops_growing_at_64_bits() {
    let mut editor = Editor::default();
    drag(&mut editor, &[11, 12]);
    write(&mut editor, &"9".repeat(30));
    assert_eq!(editor.sketch().cages()[0].target, Some(9_999_999_999_999_999_999));
}

#[test]
fn a_clue_that_cannot_be_met_is_a_flaw_at_once() {
    let mut editor = Editor::default();
    drag(&mut editor, &[11, 12]);
    write(&mut editor, "12");
    assert_eq!((editor.progress().flaws.len(), editor.progress().prompt), (0, Prompt::Sign));
    write(&mut editor, "+");
    assert!(matches!(editor.progress().flaws[..], [Flaw::Unfillable(_)]));
    write(&mut editor, "x");
    assert_eq!(editor.progress().flaws, []);
}

#[test]
fn cages_that_cannot_be_filled_together_are_a_flaw_at_once() {
    let mut editor = Editor::default();
    for (cells, clue) in [([11, 12], "3+"), ([31, 32], "7+"), ([13, 14], "3+")] {
        assert_eq!(editor.progress().flaws, []);
        drag(&mut editor, &cells);
        write(&mut editor, clue);
    }
    let pairs = [11, 12, 13, 14].map(cell).into_iter().collect();
    assert_eq!(editor.progress().flaws, [Flaw::Clash(pairs)]);
}

#[test]
fn a_missing_sign_is_not_a_hidden_operation() {
    let mut editor = Editor::new(Sketch::blank(Size::MIN));
    drag(&mut editor, &[11, 13, 23, 21, 31, 33]);
    write(&mut editor, "18");
    assert_eq!(editor.sketch().puzzle(), None);
    write(&mut editor, "?");
    assert!(editor.sketch().puzzle().is_some());
}

#[test]
fn a_drag_round_a_corner_takes_no_cell_that_it_did_not_touch() {
    let mut editor = Editor::default();
    drag(&mut editor, &[11, 22]);
    assert_eq!(cages(&editor), [": 11 22"]);
}

#[test]
fn a_smaller_size_sets_cut_cages_aside_and_a_larger_brings_them_back() {
    let mut editor = Editor::default();
    for (places, clue) in [([11, 12], "3+"), ([14, 15], "2-"), ([54, 44], "6x"), ([65, 66], "9+")] {
        drag(&mut editor, &places);
        write(&mut editor, clue);
    }
    let whole = editor.sketch().clone();
    let resize = |editor: &mut Editor, side| editor.apply(Edit::Resize(Size::clamped(side)));
    resize(&mut editor, 4);
    assert_eq!((cages(&editor), editor.cursor()), (vec!["3+: 11 12".to_owned()], cell(13)));
    let mut reloaded = Editor::new(Sketch::from_stored(&editor.sketch().to_stored()).unwrap());
    [3, 5, 6].into_iter().for_each(|side| resize(&mut reloaded, side));
    assert_eq!(reloaded.sketch(), &whole);

    tap(&mut editor, &[44]);
    resize(&mut editor, 5);
    assert_eq!(cages(&editor), ["3+: 11 12", "2−: 14 15", ": 44"]);
}

#[test]
fn next_visits_every_unfinished_place_in_turn() {
    let mut editor = Editor::new(Sketch::blank(Size::MIN));
    drag(&mut editor, &[12, 13, 23]);
    drag(&mut editor, &[31, 33]);
    write(&mut editor, "6+");
    let visited = [(); 5].map(|()| {
        editor.apply(Edit::Next);
        editor.cursor()
    });
    assert_eq!(visited, [11, 12, 21, 22, 11].map(cell));
}

#[test]
fn any_edits_can_be_stored_and_undone() {
    for seed in 0..50 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut editor = Editor::default();
        for _ in 0..200 {
            let size = editor.sketch().size();
            let (cell, way) =
                (size.cells().choose(rng).unwrap(), Direction::ALL[rng.random_range(0..4)]);
            let edits = [
                Edit::Point(cell),
                Edit::DrawTo(cell),
                Edit::Step(way),
                Edit::Stretch(way),
                Edit::Tap,
                Edit::Figure(rng.random_range(0..10)),
                Edit::Sign(Operation::ARITHMETIC[rng.random_range(0..4)]),
                Edit::Backspace,
                Edit::RemoveCell,
                Edit::RemoveCage,
                Edit::Next,
                Edit::Resize(Size::all().choose(rng).unwrap()),
                Edit::Undo,
                Edit::Redo,
            ];
            editor.apply(edits.into_iter().choose(rng).unwrap());
            let sketch = editor.sketch();
            assert_eq!(Sketch::from_stored(&sketch.to_stored()).as_ref(), Some(sketch));
        }
        while editor.can_undo() {
            editor.apply(Edit::Undo);
        }
        assert_eq!(editor.sketch(), Editor::default().sketch());
    }
}

#[test]
fn the_first_stored_form_opens_and_no_damaged_or_newer_one() {
    let text = r#"{"version":1,"size":4,"cages":[{"cells":[[0,0],[0,1]],"target":7,"sign":"+"}]}"#;
    assert_eq!(cages(&Editor::new(Sketch::from_stored(text).unwrap())), ["7+: 11 12"]);
    for bad in [&text[..40], &text.replace(":1,", ":2,"), &text.replace("[0,1]", "[0,4]")] {
        assert_eq!(Sketch::from_stored(bad), None);
    }
}

#[test]
fn answers_arrive_as_they_were_found() {
    let mut editor = Editor::default();
    editor.apply(Edit::Load(Sketch::from(&dealt())));
    assert_eq!(editor.sketch().puzzle(), Some(dealt()));
    for is_broken in [false, true] {
        let puzzle = editor.sketch().puzzle().unwrap();
        let mut answers = Vec::new();
        answer::work_out(&puzzle, &mut |message| answers.extend(answer::read(&puzzle, &message)));
        let expected = if is_broken {
            vec![
                Answer::Verdict(Verdict::None),
                Answer::Diagnosis(diagnose(&puzzle, &Verdict::None, Budget::DEFAULT).unwrap()),
            ]
        } else {
            vec![
                Answer::Verdict(solve(&puzzle, Budget::DEFAULT)),
                Answer::Grade(Some(Depth::TwoSteps)),
            ]
        };
        assert_eq!(answers, expected);
        let prime = Clue::new(11, Operation::Multiply);
        let new = vec![Cage::new(puzzle.cages()[0].cells(), prime).unwrap()];
        editor.apply(Edit::Mend(vec![Mend {
            old: Vec::new(),
            new,
            givens: Vec::new(),
            is_unique: false,
        }]));
    }
}

fn editor_of(variant: Variant) -> Editor {
    let mut editor = Editor::default();
    editor.apply(Edit::Resize(Size::MIN));
    editor.apply(Edit::Switch(variant));
    editor
}

#[test]
fn a_sudoku_is_typed_straight_through_and_mended_by_the_workers_answer() {
    let mut editor = editor_of(Variant::Sudoku);
    write(&mut editor, "1274<000010010000");
    assert_eq!(editor.progress().flaws, []);
    write(&mut editor, "22");
    assert_eq!(editor.progress().flaws, [Flaw::Clash([cell(43), cell(44)].into_iter().collect())]);
    let (puzzle, mut answers) = (editor.sketch().puzzle().unwrap(), Vec::new());
    answer::work_out(&puzzle, &mut |message| answers.extend(answer::read(&puzzle, &message)));
    let diagnosis = diagnose(&puzzle, &Verdict::None, Budget::DEFAULT).unwrap();
    assert_eq!(answers[1], Answer::Diagnosis(diagnosis.clone()));
    editor.apply(Edit::Mend(diagnosis.mends[..1].to_vec()));
    assert_ne!(solve(&editor.sketch().puzzle().unwrap(), Budget::DEFAULT), Verdict::None);
}

#[test]
fn a_killer_needs_no_signs_and_loses_nothing_by_a_change_of_game() {
    let mut editor = editor_of(Variant::Killer);
    drag(&mut editor, &[11, 12]);
    write(&mut editor, "7*=3");
    let drawn = editor.sketch().puzzle().unwrap();
    assert_eq!(
        (cages(&editor), drawn.givens().cells().first()),
        (vec!["7: 11 12".to_owned()], Some(cell(12)))
    );
    for variant in [Variant::Sudoku, Variant::Calcudoku, Variant::Killer] {
        editor.apply(Edit::Switch(variant));
        editor = Editor::new(Sketch::from_stored(&editor.sketch().to_stored()).unwrap());
        assert_eq!(editor.sketch().cages().is_empty(), variant == Variant::Sudoku);
    }
    assert_eq!(editor.sketch().puzzle(), Some(drawn));
}
