use calcudoku_core::calendar::Date;
use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::game::{Backup, BackupError, DailyTag, SaveError};
use calcudoku_core::puzzle::Size;
use calcudoku_core::search::Verdict;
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
    game.count_hint();
    game.pass_time(83_500);
    game.stamp(1_801_400_000_000);
    game
}

#[test]
fn a_version_1_save_opens_whole() {
    assert_eq!(Game::from_save(VERSION_1), Ok(fixture_game()));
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

#[test]
fn catching_up_takes_the_later_moves_and_the_longer_time() {
    let (mut behind, mut ahead) =
        (played([enter(0, 0, 1)]), played([enter(0, 0, 1), enter(0, 1, 2)]));
    behind.pass_time(9000);
    ahead.pass_time(4000);
    let stale = behind.clone();
    behind.catch_up(ahead.clone());
    ahead.catch_up(stale);
    assert_eq!(behind, ahead);
    assert_eq!((ahead.filled().len(), ahead.record().elapsed_ms), (2, 9000));
}

#[test]
fn a_proof_joins_a_game_that_was_begun_without_one() {
    let proved = game_of(SMALL);
    let mut begun = Game::judged(proved.puzzle().clone(), None, &Verdict::Undecided);
    begun.play(enter(0, 0, 1), &Settings::default());
    assert!(proved.adds_to(&begun) && !proved.adds_to(&played([enter(0, 0, 1)])));
    for (mut game, other) in [(proved.clone(), begun.clone()), (begun.clone(), proved.clone())] {
        game.catch_up(other);
        assert_eq!((game.board(), game.solution()), (begun.board(), proved.solution()));
    }
}

#[test]
fn a_backup_is_read_whole_or_not_at_all() {
    let backup = Backup {
        games: vec![game_of(SMALL), fixture_game()],
        settings: Some(Settings::default()),
        draft: None,
    };
    let text = backup.clone().write();
    assert_eq!(Backup::read(&text), Ok(backup));
    assert_eq!(Backup::read(&text.replace("83500", "-1")), Err(BackupError::DamagedGame(2)));
    assert_eq!(Backup::read(&text[..text.len() - 5]), Err(BackupError::NotABackup));
    assert_eq!(Backup::read(r#"{"version":2}"#), Err(BackupError::Newer));
}

#[test]
fn a_longer_win_is_not_ahead_of_a_shorter_one() {
    let (mut quick, mut long) = (game_of(SMALL), played([enter(0, 0, 2), Move::Undo]));
    finish(&mut quick);
    assert!(quick.is_ahead_of(&long));
    finish(&mut long);
    assert!(!long.is_ahead_of(&quick) && !quick.is_ahead_of(&long));
}
