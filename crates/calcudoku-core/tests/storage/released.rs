//! What the first release stored and exported. Every later one must open these files as they stand.

use calcudoku_core::calendar::Date;
use calcudoku_core::game::{Outcome, Record, Win, streak};
use calcudoku_core::storage::BackupError;

use super::*;

const STORAGE: &str = include_str!("storage-version-1.json");
const EXPORT: &str = include_str!("export-version-1.json");

fn expect_every_game_whole(memory: &Memory) {
    let shelf = Shelf::load(memory);
    assert_eq!((shelf.cards().count(), shelf.wins().count(), shelf.unreadable()), (8, 6, 0));
    assert_eq!(streak(shelf.wins(), Date::new(2027, 3, 3).unwrap()), 3);
    for saved in Backup::read(EXPORT).unwrap().records.games {
        let opened = memory.load(&saved).unwrap();
        if saved.outcome() != Outcome::Won {
            assert_eq!(opened, saved);
        }
        let facts = |game: &Game| {
            let record = Record { revision: 0, ..*game.record() };
            (*game.board(), game.outcome(), game.level(), game.daily(), record)
        };
        assert_eq!(facts(&opened), facts(&saved));
    }
}

#[test]
fn storage_opens_whole_and_its_wins_shrink() {
    let memory = Memory::default();
    let texts: BTreeMap<String, String> = serde_json::from_str(STORAGE).unwrap();
    texts.iter().for_each(|(key, text)| memory.set(key, text).unwrap());
    // Even with no room to spare.
    memory.used.set(QUOTA);
    expect_every_game_whole(&memory);
    assert_eq!(memory.keys().iter().filter(|key| key.starts_with("calcudoku.game.")).count(), 2);
    for key in ["calcudoku.settings", "calcudoku.draft", "calcudoku.current"] {
        assert_eq!(memory.get(key).as_ref(), texts.get(key));
    }
}

#[test]
fn an_export_opens_whole_and_again_from_a_new_export() {
    let backup = Backup::read(EXPORT).unwrap();
    assert!(backup.settings.is_some() && backup.draft.is_some());
    let [first, second] = <[Memory; 2]>::default();
    assert_eq!(first.import(EXPORT), Ok(Imported { taken: 8, ..Imported::default() }));
    assert_eq!(first.import(EXPORT), Ok(Imported { known: 8, ..Imported::default() }));
    second.import(&first.export()).unwrap();
    expect_every_game_whole(&second);
}

#[test]
fn the_line_of_a_win_opens() {
    const LINE: &str = "1,4,3,23000,1804075223000,2,1,0,9,20880,39S3g9s89Hafpa3mu,";
    let win = Win::from_line("db9581a2d5ce", LINE).unwrap();
    assert_eq!(win.to_line(), LINE);
    let game = win.reopen().unwrap();
    let (record, tag) = (game.record(), game.daily().unwrap());
    assert_eq!((game.outcome(), game.level()), (Outcome::Won, Some(Level::Hard)));
    assert_eq!((record.elapsed_ms, record.mistakes, record.help.hints), (23_000, 2, 1));
    assert_eq!((tag.date.to_string().as_str(), tag.on_time), ("2027-03-03", true));
}

#[test]
fn a_file_is_read_whole_or_refused_with_the_true_cause() {
    for (text, error) in [
        (EXPORT.replace("23000", "-1").as_str(), None),
        (&EXPORT[..EXPORT.len() - 5], Some(BackupError::NotABackup)),
        (r#"{"version":2}"#, Some(BackupError::NotABackup)),
        (r#"{"name":"package","version":3,"games":[]}"#, Some(BackupError::NotABackup)),
        (r#"{"format":"calcudoku-export","version":3}"#, Some(BackupError::Newer)),
    ] {
        let found = Backup::read(text).unwrap_err();
        assert!(error.map_or(matches!(found, BackupError::DamagedGame(_)), |error| found == error));
    }
}
