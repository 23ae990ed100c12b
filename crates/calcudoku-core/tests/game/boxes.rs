//! What boxes, givens and cages of different digits change in a game.

use calcudoku_core::game::{
    Checking, Conflict, Game, Move, Outcome, SaveError, Settings, Win, times_by_category,
};
use calcudoku_core::puzzle::{Entry, House, Variant};

use crate::{cell, checked_by, digit, enter, finish, game_of, note, notes, play_all};

const SUDOKU: &str = ".1..\n..2.\n.3..\n..4.\n";
/// The 8 cage leaves its box, and holds cells that share no house.
const KILLER: &str = "Killer\nAABB\nCDDB\nCEDF\nEEFF\nA 3 B 8 C 7 D 7 E 8 F 7";

fn sudoku() -> Game {
    game_of("12..\n..1.\n.1..\n..21")
}

#[test]
fn no_move_changes_a_given() {
    let (mut game, given) = (sudoku(), cell(0, 0));
    let all = game.size().cells();
    for play in
        [enter(0, 0, 1), enter(0, 0, 3), note(0, 0, 2), Move::Erase(all), Move::Restart, Move::Undo]
    {
        assert_eq!(game.play(play, &Settings::default()), None, "{play:?}");
    }
    play_all(
        &mut game,
        Settings::default(),
        [Move::FillNotes, Move::Note(all, digit(4)), Move::Restart],
    );
    assert_eq!(
        (game.board(), game.board()[given]),
        (&game.puzzle().opening(), Entry::Digit(digit(1)))
    );
}

#[test]
fn the_rules_know_boxes_and_never_blame_a_given() {
    let mut game = game_of(SUDOKU);
    play_all(&mut game, checked_by(Checking::Rules), [enter(1, 0, 1)]);
    let repeat = Conflict::Repeat { house: House::Box(0), digit: digit(1) };
    assert_eq!(game.explain_wrong(cell(1, 0), Checking::Rules), Some(repeat));
    assert!(game.wrong_cells(Checking::Rules).eq([cell(1, 0)]));
}

#[test]
fn a_killer_cage_allows_no_repeat_and_clears_its_notes() {
    let mut game = game_of(KILLER);
    let moves = [Move::FillNotes, enter(1, 1, 4)];
    play_all(&mut game, checked_by(Checking::Rules), moves);
    assert_eq!([game.board()[cell(2, 2)], game.board()[cell(0, 0)]], [notes(&[1, 2, 3]); 2]);
    assert_eq!(game.board()[cell(3, 3)], notes(&[1, 2, 3, 4]));
    play_all(&mut game, checked_by(Checking::Rules), [enter(2, 2, 4)]);
    let repeat = Conflict::RepeatInCage { digit: digit(4) };
    assert_eq!(game.explain_wrong(cell(2, 2), Checking::Rules), Some(repeat));
}

#[test]
fn a_save_keeps_its_givens_or_does_not_open() {
    let mut game = sudoku();
    play_all(&mut game, Settings::default(), [enter(0, 2, 3)]);
    let save = game.to_save();
    assert_eq!(Game::from_save(&save), Ok(game));
    assert_eq!(
        Game::from_save(&save.replace("\"board\":\"12", "\"board\":\".2")),
        Err(SaveError::Damaged)
    );
}

#[test]
fn each_game_has_its_own_results() {
    let wins = Variant::ALL.map(|variant| {
        let mut game =
            Game::from(calcudoku_core::deal::Dealer::default().deal(Game::first_order(variant), 1));
        finish(&mut game);
        let win = game.win().unwrap();
        assert_eq!(Win::from_line(&win.id, &win.to_line()).as_ref(), Ok(&win));
        let reopened = win.reopen().unwrap();
        assert_eq!(
            (reopened.board(), reopened.outcome(), win.rules.variant()),
            (game.board(), Outcome::Won, variant)
        );
        assert_eq!(game.next_order(None, None, &Settings::default()), Game::first_order(variant));
        win
    });
    assert_eq!(times_by_category(wins.iter()).len(), 3);
}
