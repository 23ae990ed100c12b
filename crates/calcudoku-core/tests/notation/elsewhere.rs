//! Forms that other programs use. Each `.json` holds the puzzles of its `.txt`.

use calcudoku_core::notation::{Cause, Letters, Note, Numbering, read, read_all, read_clue};
use calcudoku_core::puzzle::{Clue, Operation, Puzzle};

use crate::samples::typed;

/// The name, text and puzzles of each file in the folder.
fn files(folder: &str) -> Vec<(String, String, Vec<Puzzle>)> {
    let paths = std::fs::read_dir(typed().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let file = |path: std::path::PathBuf| {
        let json = std::fs::read_to_string(path.with_extension("json")).unwrap();
        let puzzles = json.lines().map(|line| read(line, Letters::Rows).unwrap().puzzle).collect();
        (path.display().to_string(), std::fs::read_to_string(path).unwrap(), puzzles)
    };
    paths.filter(|path| path.extension().unwrap() == "txt").map(file).collect()
}

#[test]
fn the_common_forms_read_however_they_are_saved() {
    let files = files("elsewhere");
    assert_eq!(files.len(), 11);
    for (name, text, puzzles) in files {
        let titled = format!("My puzzle\n2027-01-31\n{text}\nThanks!");
        for text in [text.replace('\n', "\r\n"), text.replace(' ', "\t"), titled, text] {
            let found =
                read_all(&text, Letters::Rows).into_iter().map(|(_, it)| it.map(|it| it.puzzle));
            assert_eq!(found.collect::<Result<Vec<_>, _>>().as_ref(), Ok(&puzzles), "{name}");
        }
    }
}

#[test]
fn a_rare_form_is_read_rightly_or_refused_for_a_true_cause() {
    let files = files("rare");
    assert_eq!(files.len(), 15);
    for (name, text, puzzles) in files {
        match read(&text, Letters::Rows).map_err(|error| error.cause) {
            Ok(reading) => assert_eq!([reading.puzzle], puzzles[..], "{name}"),
            Err(Cause::Unrecognised | Cause::OnlyComments | Cause::JsonMissing { .. }) => {}
            Err(cause) => assert!(
                cause == Cause::HashLabel && name.contains("hash-label"),
                "{name}: {cause:?}"
            ),
        }
    }
}

#[test]
fn the_answer_says_how_they_were_read() {
    let numbered = |is_paired, first| Note::Numbered(Numbering { is_paired, first });
    for (name, note) in [
        ("pairs-from-0", numbered(true, 0)),
        ("pairs-words", numbered(true, 1)),
        ("index-from-0", numbered(false, 0)),
        ("index-from-1", numbered(false, 1)),
        ("janko-two-grids", Note::TwoGrids),
        ("keen-save", Note::KeenSave),
    ] {
        let text = std::fs::read_to_string(typed().join(format!("elsewhere/{name}.txt"))).unwrap();
        assert_eq!(read(&text, Letters::Rows).unwrap().notes, [note], "{name}");
    }
}

#[test]
fn one_clue_reads_as_it_does_in_a_puzzle() {
    assert_eq!(read_clue(" 1,680"), Some(Clue::new(1680, Operation::Given)));
    assert_eq!(read_clue("360x"), Some(Clue::new(360, Operation::Multiply)));
    assert_eq!(["9.0x", "9.5", "3 4", "x", "3+-"].map(read_clue), [None; 5]);
}
