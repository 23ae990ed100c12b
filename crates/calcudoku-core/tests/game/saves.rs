use calcudoku_core::calendar::Date;
use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::game::{DailyTag, SaveError};
use calcudoku_core::puzzle::Size;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

/// Every release must open this file as it stands.
const VERSION_1: &str = include_str!("save-version-1.json");

fn fixture_game() -> Game {
    let tag = DailyTag { date: Date::new(2027, 1, 31).unwrap(), on_time: true };
    let moves = [
        note(0, 1, 1),
        note(0, 1, 2),
        enter(0, 0, 1),
        enter(2, 2, 4),
        Move::Reveal(cell(3, 3)),
        enter(1, 0, 2),
        Move::Undo,
    ];
    let mut game = played(moves);
    game.tag(Level::Expert, tag);
    game.count_hint((cell(1, 0), Entry::Digit(digit(2))));
    game.pass_time(83_500);
    game.stamp(1_801_400_000_000);
    game
}

#[test]
fn a_version_1_save_opens_whole() {
    // Keys that version 1 may leave out.
    let played = fixture_game().to_save().replace(r#""was_checked":true,"#, "");
    let played = played.replace(r#","hint":"10.2 ""#, "");
    assert_eq!(Game::from_save(VERSION_1), Ok(Game::from_save(&played).unwrap()));
    assert_eq!(played, VERSION_1.trim());
}

#[test]
fn any_game_comes_back_from_its_save_and_undoes_to_the_start() {
    let mut dealer = Dealer::default();
    for (seed, size) in (0..60).zip(Size::all().cycle()) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game =
            Game::from(dealer.deal(Order::nearest(size, Level::Expert, seed % 2 == 0), seed));
        let side = size.get();
        let moves = (0..150).map(|_| {
            let (row, column, value) = (
                random.random_range(0..side),
                random.random_range(0..side),
                random.random_range(1..=side as u64),
            );
            match random.random_range(0..20) {
                0 => Move::FillNotes,
                1 => Move::Restart,
                2..=4 => Move::Undo,
                5 => Move::Redo,
                6..=12 => note(row, column, value),
                _ => enter(row, column, value),
            }
        });
        play_all(&mut game, Settings::default(), moves);
        let mut opened = Game::from_save(&game.to_save()).unwrap();
        assert_eq!(opened, game);
        play_all(&mut opened, Settings::default(), [Move::Undo; 150]);
        assert!(size.cells().all(|cell| opened.board()[cell] == Entry::EMPTY), "seed {seed}");
    }
}

#[test]
fn a_save_cut_off_anywhere_is_damaged() {
    let save = VERSION_1.trim();
    for length in 0..save.len() {
        assert_eq!(Game::from_save(&save[..length]), Err(SaveError::Damaged));
    }
}

#[test]
fn a_save_whose_parts_disagree_is_damaged() {
    let changes = [
        ("\"playing\"", "\"won\""),
        ("\"1234", "\"2134"),
        ("\"undone\":1", "\"undone\":99"),
        ("\"board\":\"1", "\"board\":\"5"),
    ];
    for (from, to) in changes {
        assert_eq!(Game::from_save(&VERSION_1.replace(from, to)), Err(SaveError::Damaged), "{to}");
    }
}

#[test]
fn a_later_version_is_newer_whatever_else_it_holds() {
    assert_eq!(Game::from_save(r#"{"version":2,"board":[]}"#), Err(SaveError::Newer));
}
