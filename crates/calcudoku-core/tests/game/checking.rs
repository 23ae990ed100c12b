use calcudoku_core::game::{Conflict, Outcome};

use super::*;

fn fill(game: &mut Game, settings: Settings, digits: &str) {
    let values = digits.chars().filter_map(|each| each.to_digit(10));
    let moves =
        game.size().cells().zip(values).map(|(cell, value)| Move::Enter(cell, digit(value.into())));
    play_all(game, settings, moves);
}

#[test]
fn a_full_grid_that_breaks_a_rule_never_wins() {
    for checking in [Checking::Solution, Checking::Rules, Checking::Off] {
        // Every line kept and a cage broken; then every cage kept and a line broken.
        for digits in ["2341 1234 3412 4123", "1243 2143 3412 4321"] {
            let mut game = game_of(SMALL);
            fill(&mut game, checked_by(checking), digits);
            assert_eq!((game.filled().len(), game.outcome()), (16, Outcome::Playing));
        }
    }
}

#[test]
fn with_checking_off_a_wrong_digit_behaves_like_a_right_one() {
    let settings = checked_by(Checking::Off);
    let mut game = game_of(SMALL);
    play_all(&mut game, settings, [note(0, 3, 4), enter(0, 0, 4), enter(0, 1, 4)]);
    assert_eq!(game.board()[cell(0, 3)], Entry::EMPTY);
    assert_eq!((game.wrong_cells(Checking::Off), game.record().mistakes), (Cells::EMPTY, 0));
    assert_eq!(game.explain_wrong(cell(0, 0), Checking::Off), None);
    assert_eq!(game.digits_left(Checking::Off), [4, 4, 4, 2]);
}

#[test]
fn the_rules_mark_only_what_breaks_them() {
    let mut game = game_of(SMALL);
    play_all(&mut game, checked_by(Checking::Rules), [enter(0, 2, 2)]);
    assert!(game.wrong_cells(Checking::Rules).is_empty());

    play_all(&mut game, checked_by(Checking::Rules), [enter(0, 3, 4)]);
    let cage = *game.puzzle().cage_at(cell(0, 3)).unwrap();
    assert_eq!((game.wrong_cells(Checking::Rules), game.record().mistakes), (cage.cells(), 1));
    let missed = Conflict::Cage { cage, digits: vec![digit(2), digit(4)] };
    assert_eq!(game.explain_wrong(cell(0, 3), Checking::Rules), Some(missed));

    play_all(&mut game, checked_by(Checking::Rules), [enter(2, 2, 2)]);
    let repeat = Conflict::Repeat { house: cell(2, 2).lines()[1].into(), digit: digit(2) };
    assert_eq!(game.explain_wrong(cell(2, 2), Checking::Rules), Some(repeat));
}

#[test]
fn any_solution_of_an_ambiguous_puzzle_wins_without_a_mistake() {
    for digits in ["1234 2143 3412 4321", "2143 1234 4321 3412"] {
        let mut game =
            game_of("AABB\nCCDD\nEEFF\nGGHH\n\nA 3+\nB 7+\nC 3+\nD 7+\nE 7+\nF 3+\nG 7+\nH 3+");
        assert_eq!(game.solution(), None);
        fill(&mut game, Settings::default(), digits);
        assert_eq!((game.outcome(), game.record().mistakes), (Outcome::Won, 0));
    }
}

#[test]
fn combinations_follow_the_digits_placed() {
    let sets = |game: &Game| game.combinations(cell(1, 3), &Settings::default()).unwrap();
    assert_eq!(sets(&game_of(SMALL)), [[digit(1), digit(4)], [digit(2), digit(3)]]);
    assert_eq!(sets(&played([enter(3, 3, 1)])), [[digit(2), digit(3)]]);
}
