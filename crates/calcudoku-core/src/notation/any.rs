//! Telling the forms apart.

use super::source::{self, Line};
use super::{Cause, Letters, Note, ReadError, Reading, drawing, json, keen, link, typed};

/// The longest text of one puzzle. The wordiest form, indented JSON, needs a tenth of it.
pub const MAX_BYTES: usize = 256 * 1024;

/// Reads one puzzle in any form.
pub fn read(text: &str, letters: Letters) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLong.into());
    }
    let lines = source::lines(text);
    if lines.is_empty() {
        return Err(Cause::Empty.into());
    }
    let reading = json::read(&lines)
        .or_else(|| drawing::read(&lines))
        .or_else(|| read_compact(&lines, letters))
        .or_else(|| typed::read(&lines, letters))
        .unwrap_or(Err(Cause::Unrecognised.into()));
    reading.map_err(|error| blame_encoding(error, &lines))
}

/// Whether the line is meant as a whole puzzle, as each line of a batch is: JSON, an ID or a link.
pub fn is_one_line_puzzle(line: &str) -> bool {
    let is_puzzle = |Line { text, .. }: &Line| json::is_whole(text) || is_compact(text);
    source::lines(line).iter().any(is_puzzle)
}

/// Whether the text has nothing but comments, rules and brackets.
pub fn is_blank(text: &str) -> bool {
    !source::lines(text).iter().any(|line| line.text.contains(char::is_alphanumeric))
}

fn is_compact(line: &str) -> bool {
    keen::is_in(line) || link::is_in(line)
}

/// Reads an ID or a link, unless it only heads a typed puzzle to say where that came from.
fn read_compact(lines: &[Line], letters: Letters) -> Option<Result<Reading, ReadError>> {
    let mut starts = (0..lines.len()).filter(|&at| is_compact(&lines[at].text));
    let start = starts.next().or_else(|| link::is_lone_code(lines).then_some(0))?;
    let (before, rest) = lines.split_at(start);
    if let Some(second) = starts.next() {
        return Some(Err(Cause::SeveralPuzzles.on_line(lines[second].number)));
    }
    let (puzzle, length) = keen::read(rest).unwrap_or_else(|| link::read(rest));
    let line = rest[0].number;
    let puzzle = match puzzle {
        Ok(puzzle) => puzzle,
        Err(cause) => {
            return typed::read(lines, letters)
                .filter(Result::is_ok)
                .or(Some(Err(cause.on_line(line))));
        }
    };
    let others = [before, &rest[length..]].concat();
    if matches!(typed::read(&others, letters), Some(Ok(typed)) if typed.puzzle != puzzle) {
        return Some(Err(Cause::SeveralPuzzles.on_line(line)));
    }
    let wrapped = (length > 1).then_some(Note::Wrapped(length));
    Some(Ok(Reading::from(puzzle).noting(wrapped).skipping(&others)))
}

/// A `×` saved in another character set arrives as `�`, and UTF-16 as NULs between the letters.
fn blame_encoding(error: ReadError, lines: &[Line]) -> ReadError {
    let is_suspect =
        |line: &&Line| error.line == Some(line.number) || error.cause == Cause::Unrecognised;
    let garbled = lines.iter().filter(is_suspect).find(|line| line.text.contains(['\0', '�']));
    garbled.map_or(error, |line| Cause::Encoding.on_line(line.number))
}
