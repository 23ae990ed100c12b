use calcudoku_core::game::Outcome;
use calcudoku_core::search::Verdict;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn a_copy_that_went_further_takes_the_place_and_the_longer_time() {
    let (mut behind, mut ahead) =
        (played([enter(0, 0, 1)]), played([enter(0, 0, 1), enter(0, 1, 2)]));
    behind.pass_time(9000);
    ahead.pass_time(4000);
    let merged = behind.merge(ahead.clone());
    ahead.pass_time(5000);
    assert_eq!(merged, ahead);
}

#[test]
fn right_digits_stay_in_front_of_more_moves_and_undo_shows_the_other_copy() {
    let digits = played([enter(0, 0, 1), enter(0, 1, 2)]);
    let notes = played([note(2, 0, 1), note(2, 0, 2), note(2, 1, 3), enter(3, 3, 2)]);
    assert!(digits.has_parted_from(&notes));
    let mut merged = notes.clone().merge(digits.clone());
    assert_eq!((merged.board(), merged.record().mistakes), (digits.board(), 1));
    merged.play(Move::Undo, &Settings::default());
    assert_eq!(merged.board(), notes.board());
}

#[test]
fn a_tab_follows_another_that_undid_its_moves() {
    let stale = played([enter(0, 0, 1), enter(0, 1, 2)]);
    let stored = played([enter(0, 0, 1), enter(0, 1, 2), Move::Undo, note(0, 1, 3)]);
    assert_eq!(stale.follow(stored.clone()), stored);
}

#[test]
fn a_proof_joins_a_game_that_was_begun_without_one() {
    let proved = game_of(SMALL);
    let mut begun = Game::judged(proved.puzzle().clone(), None, &Verdict::Undecided);
    begun.play(enter(0, 0, 1), &Settings::default());
    let merged = proved.clone().merge(begun.clone());
    assert_eq!((merged.board(), merged.solution()), (begun.board(), proved.solution()));
}

#[test]
fn the_first_win_stands() {
    let [first, second] = [5, 9].map(|at| {
        let mut game = played([]);
        game.pass_time(100 - at);
        finish(&mut game);
        game.stamp(at);
        game
    });
    assert_eq!(second.merge(first.clone()), first);
    assert_eq!(played([enter(0, 0, 2); 99]).merge(first.clone()), first);
}

fn wander(game: &mut Game, random: &mut Xoshiro256PlusPlus) {
    for _ in 0..random.random_range(0..12) {
        let [row, column, value] = [(); 3].map(|()| random.random_range(0..4));
        let play = match random.random_range(0..30) {
            0 => Move::Restart,
            1 => Move::Solve,
            2..=6 => Move::Undo,
            7 => Move::Redo,
            8..=15 => note(row, column, value as u64 + 1),
            _ => enter(row, column, value as u64 + 1),
        };
        game.play(play, &Settings::default());
    }
}

/// Every board that Undo or Redo leads to.
fn reachable(game: &Game) -> Vec<Vec<Entry>> {
    let mut game = game.clone();
    while game.play(Move::Redo, &Settings::default()).is_some() {}
    let mut boards = vec![];
    loop {
        boards.push(game.size().cells().map(|cell| game.board()[cell]).collect());
        if game.play(Move::Undo, &Settings::default()).is_none() {
            return boards;
        }
    }
}

#[test]
fn a_merge_has_both_boards_in_reach_in_either_order_and_gains_nothing_twice() {
    for seed in 0..2000 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut one = game_of(SMALL);
        wander(&mut one, random);
        let mut other = one.clone();
        wander(&mut one, random);
        wander(&mut other, random);
        let merged = one.clone().merge(other.clone());
        assert_ne!(merged.outcome(), Outcome::Won);
        assert_eq!(merged, other.clone().merge(one.clone()), "seed {seed}");
        assert_eq!(Game::from_save(&merged.to_save()).as_ref(), Ok(&merged));
        let boards = reachable(&merged);
        for copy in [one, other] {
            let board = copy.size().cells().map(|cell| copy.board()[cell]).collect();
            assert!(boards.contains(&board), "seed {seed}");
            assert_eq!(merged.clone().merge(copy), merged, "seed {seed}");
        }
    }
}
