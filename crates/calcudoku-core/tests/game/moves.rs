use calcudoku_core::game::Outcome;

use super::*;

#[test]
fn the_same_digit_again_empties_the_cell() {
    assert_eq!(played([enter(0, 0, 1), enter(0, 0, 1)]).board()[cell(0, 0)], Entry::EMPTY);
}

#[test]
fn a_move_that_changes_nothing_is_no_move() {
    let outside = [enter(0, 0, 5), enter(4, 4, 1), note(0, 0, 9)];
    let idle = [Move::Erase(Cells::only(cell(0, 0))), Move::Undo, Move::Redo, Move::Restart];
    assert_eq!(played(outside.into_iter().chain(idle)), game_of(SMALL));
}

#[test]
fn one_undo_brings_back_the_notes_that_a_digit_cleared() {
    let mut game =
        played([note(0, 0, 4), note(0, 1, 4), note(0, 3, 4), note(2, 3, 4), note(2, 1, 4)]);
    let noted = *game.board();
    play_all(&mut game, Settings::default(), [enter(0, 3, 4)]);
    let placed = *game.board();
    assert_eq!(
        [(0, 0), (0, 1), (2, 3)].map(|(row, column)| placed[cell(row, column)]),
        [Entry::EMPTY; 3]
    );
    assert_eq!(placed[cell(2, 1)], notes(&[4]));

    assert_eq!(game.play(Move::Undo, &Settings::default()), Some(cell(0, 3)));
    assert_eq!(game.board(), &noted);
    assert_eq!(game.play(Move::Redo, &Settings::default()), Some(cell(0, 3)));
    assert_eq!(game.board(), &placed);
}

#[test]
fn a_wrong_digit_or_the_setting_spares_other_notes() {
    assert_eq!(played([note(0, 3, 4), enter(0, 0, 4)]).board()[cell(0, 3)], notes(&[4]));
    let mut game = game_of(SMALL);
    play_all(
        &mut game,
        Settings { clears_notes: false, ..Settings::default() },
        [note(0, 0, 4), enter(0, 3, 4)],
    );
    assert_eq!(game.board()[cell(0, 0)], notes(&[4]));
}

#[test]
fn a_new_move_drops_what_could_be_redone() {
    assert!(!played([enter(0, 0, 1), Move::Undo, enter(0, 1, 2)]).can_redo());
}

#[test]
fn a_note_on_several_cells_is_added_to_all_and_then_taken_from_all() {
    let row: Cells = (0..4).map(|column| cell(0, column)).collect();
    let setup = [enter(0, 0, 1), note(0, 1, 3), Move::Note(row, digit(3))];
    let top = |game: Game| row.map(|cell| game.board()[cell]).collect::<Vec<_>>();
    let one = Entry::Digit(digit(1));
    assert_eq!(top(played(setup)), [one, notes(&[3]), notes(&[3]), notes(&[3])]);
    let again = setup.into_iter().chain([Move::Note(row, digit(3))]);
    assert_eq!(top(played(again)), [one, Entry::EMPTY, Entry::EMPTY, Entry::EMPTY]);
}

#[test]
fn filling_notes_is_one_move_that_does_not_reason() {
    let setup = [enter(3, 0, 4), enter(1, 3, 1), note(0, 1, 2)];
    let game = played(setup.into_iter().chain([Move::FillNotes]));
    assert_eq!(game.board()[cell(0, 0)], notes(&[1, 2, 3]));
    assert_eq!(game.board()[cell(0, 1)], notes(&[1, 2, 3, 4]));
    assert_eq!(game.board()[cell(0, 3)], notes(&[1, 2, 3, 4]), "the 1 below it is marked wrong");
    assert_eq!(
        played(setup.into_iter().chain([Move::FillNotes, Move::Undo])).board(),
        played(setup).board()
    );
}

#[test]
fn one_move_enters_one_cell_cages_and_lone_notes() {
    let game = played([note(0, 1, 2), note(1, 0, 2), note(1, 0, 4), Move::EnterObvious]);
    assert_eq!(game.filled(), [cell(0, 1), cell(3, 0), cell(3, 3)].into_iter().collect());
}

#[test]
fn restart_can_be_undone() {
    let setup = [enter(0, 0, 1), note(1, 1, 3)];
    assert!(played(setup.into_iter().chain([Move::Restart])).filled().is_empty());
    assert_eq!(
        played(setup.into_iter().chain([Move::Restart, Move::Undo])).board(),
        played(setup).board()
    );
}

#[test]
fn mistakes_put_right_still_win_and_stay_counted() {
    let mut game = played([enter(0, 0, 3), Move::Undo, enter(1, 1, 2)]);
    finish(&mut game);
    assert_eq!((game.outcome(), game.record().mistakes), (Outcome::Won, 2));
    assert!(!game.record().help.was_used());
}

#[test]
fn a_won_game_never_changes() {
    let mut game = game_of(SMALL);
    finish(&mut game);
    let won = game.clone();
    play_all(
        &mut game,
        Settings::default(),
        [Move::Undo, Move::Restart, enter(0, 0, 2), Move::Solve],
    );
    game.pass_time(1000);
    assert_eq!(game, won);
}

#[test]
fn seeing_the_solution_rules_out_a_win_by_any_way_round() {
    assert_eq!(played([Move::Solve]).outcome(), Outcome::Shown);
    assert_eq!(played([Move::Solve, Move::Undo, Move::Redo]).outcome(), Outcome::Shown);
    let mut game = played([Move::Solve, Move::Restart]);
    assert_eq!(game.outcome(), Outcome::Playing);
    finish(&mut game);
    assert_eq!(game.outcome(), Outcome::Shown);
}

#[test]
fn a_reveal_takes_an_unsolved_cell_and_is_recorded() {
    let mut game = played([enter(0, 0, 1), enter(0, 1, 3)]);
    assert_eq!(game.cell_to_reveal(Some(cell(0, 1)), 7), Some(cell(0, 1)));
    assert!(
        (0..40).all(|random| game.cell_to_reveal(Some(cell(0, 0)), random) != Some(cell(0, 0)))
    );
    play_all(&mut game, Settings::default(), [Move::Reveal(cell(0, 1)), Move::Reveal(cell(0, 1))]);
    assert_eq!((game.board()[cell(0, 1)].digit(), game.record().help.reveals), (Some(digit(2)), 1));
}
