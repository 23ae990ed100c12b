//! Any text is refused in words, or gives a puzzle that each written form gives back.
#![no_main]

use calcudoku_core::notation::{Letters, drawing, json, keen, read, share};
use calcudoku_core::search::Verdict;
use calcudoku_text::{Language, reading};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match read(&text, Letters::Columns) {
        Err(error) => {
            assert!(!reading::error(Language::Italian, &error).contains(char::is_control))
        }
        // A share code can hold a clue that needs the digit zero, which the other forms refuse.
        Ok(found) if found.puzzle.cages().iter().any(|cage| cage.clue().target == 0) => {}
        Ok(found) => {
            assert_eq!(reading::notes(Language::English, &found).len(), found.notes.len());
            let puzzle = &found.puzzle;
            let json = json::write_verdict(&found, &Verdict::Undecided, &json::Remarks::default());
            let forms = [json, share::encode(puzzle), drawing::write(puzzle, None)];
            for form in forms.into_iter().chain(keen::write(puzzle)) {
                assert_eq!(
                    read(&form, Letters::Rows).map(|again| again.puzzle).as_ref(),
                    Ok(puzzle)
                );
            }
        }
    }
});
