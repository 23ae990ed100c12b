//! Our share link, whole or only its code, as it arrives from a chat or a mail.

use super::source::{self, Line};
use super::{Cause, share};
use crate::puzzle::Puzzle;

const BEFORE_CODE: &str = "/p/";
/// Shorter words are not tried as codes. The code of a 3×3 with one cage has 8 characters.
const SHORTEST_CODE: usize = 8;
/// A word this long that does not open is taken for a damaged code, and not for a title.
const LONGEST_WORD: usize = 14;

/// Whether the line has a link, or a code that opens.
pub(super) fn is_in(line: &str) -> bool {
    code_in(line).is_some()
}

/// Whether the text is one long word, though perhaps wrapped.
pub(super) fn is_lone_code(lines: &[Line]) -> bool {
    lines.first().is_some_and(|first| first.text.len() > LONGEST_WORD)
        && lines.iter().all(|line| leading_word(&line.text) == line.text)
}

/// The puzzle that the first line opens, and the number of lines that its code runs over.
pub(super) fn read(lines: &[Line]) -> (Result<Puzzle, Cause>, usize) {
    let first = lines.first().map_or("", |line| &line.text);
    let mut code = code_in(first).unwrap_or(first).to_owned();
    let unwrapped = share::decode(&code);
    if unwrapped.is_err() {
        // The code's own check tells where it ends.
        for (length, line) in (2..).zip(source::running_on(lines)) {
            code.push_str(leading_word(line));
            if let Ok(puzzle) = share::decode(&code) {
                return (Ok(puzzle), length);
            }
            if code.len() > share::MAX_LENGTH || leading_word(line).is_empty() {
                break;
            }
        }
    }
    (unwrapped.map_err(Cause::Link), 1)
}

fn code_in(line: &str) -> Option<&str> {
    if let Some((_, rest)) = line.split_once(BEFORE_CODE) {
        return Some(leading_word(rest));
    }
    let mut words = line.split(|each: char| !each.is_ascii_alphanumeric());
    words.find(|word| {
        word.len() >= SHORTEST_CODE && share::decode(word) != Err(share::ShareError::Damaged)
    })
}

fn leading_word(text: &str) -> &str {
    text.split(|each: char| !each.is_ascii_alphanumeric()).next().unwrap_or_default()
}
