//! Telling the forms apart.

use super::error::excerpt;
use super::several::{self, Placed};
use super::source::{self, Line};
use super::{Cause, Letters, Note, ReadError, Reading, drawing, json, keen, link, typed};

/// The longest text of one puzzle. The wordiest form, indented JSON, needs a tenth of it.
pub const MAX_BYTES: usize = 256 * 1024;

/// Reads one puzzle in any form.
pub fn read(text: &str, letters: Letters) -> Result<Reading, ReadError> {
    let mut all = read_all(text, letters).into_iter();
    match (all.next(), all.next()) {
        (Some((_, only)), None) => only,
        (_, second) => {
            Err(ReadError { line: second.map(|(line, _)| line), cause: Cause::SeveralPuzzles })
        }
    }
}

/// Reads a text that may hold several typed puzzles. If it is not several, it is one.
pub fn read_all(text: &str, letters: Letters) -> Vec<Placed> {
    let refused = |cause: Cause| vec![(1, Err(cause.into()))];
    if text.len() > MAX_BYTES {
        return refused(Cause::TooLong);
    }
    let lines = source::lines(text);
    if lines.is_empty() {
        return refused(if text.contains(['#', '/']) { Cause::OnlyComments } else { Cause::Empty });
    }
    let whole = read_lines(&lines, letters);
    let several = whole.is_err().then(|| several::read(&lines, |part| read_lines(part, letters)));
    several.flatten().unwrap_or_else(|| vec![(1, whole)])
}

fn read_lines(lines: &[Line], letters: Letters) -> Result<Reading, ReadError> {
    let reading = keen::read_save(lines)
        .or_else(|| json::read(lines).map(|reading| refuse_lost_puzzle(reading?, lines)))
        .or_else(|| drawing::read(lines))
        .or_else(|| read_compact(lines, letters))
        .or_else(|| typed::read(lines, letters))
        .unwrap_or(Err(Cause::Unrecognised.into()));
    reading.map_err(|error| blame_encoding(error, lines))
}

/// Whether the line can be a title, and is not what is left of an ID, a code or some JSON.
pub fn is_title(line: &str) -> bool {
    let is_jumble = |word: &str| {
        let after_digit = word.trim_start_matches(|each: char| !each.is_ascii_digit());
        word.len() >= 8 && after_digit.contains(|each: char| each.is_ascii_alphabetic())
    };
    let mut words = line.split(|each: char| !each.is_ascii_alphanumeric() && each != '_');
    !line.contains("]]") && !line.contains(",[") && (line.contains("://") || !words.any(is_jumble))
}

/// Refuses a reading that skipped a line which may be a damaged puzzle of its own.
fn refuse_lost_puzzle(reading: Reading, lines: &[Line]) -> Result<Reading, ReadError> {
    let is_lost = |line: &&Line| {
        reading.skipped().binary_search(&line.number).is_ok() && !is_title(&line.text)
    };
    let lost = lines.iter().find(is_lost);
    lost.map_or(Ok(reading), |line| Err(Cause::StrayLine(excerpt(&line.text)).on_line(line.number)))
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
    Some(refuse_lost_puzzle(Reading::from(puzzle).noting(wrapped).skipping(&others), lines))
}

/// A `×` saved in another character set arrives as `�`, and UTF-16 as NULs between the letters.
fn blame_encoding(error: ReadError, lines: &[Line]) -> ReadError {
    let is_suspect =
        |line: &&Line| error.line == Some(line.number) || error.cause == Cause::Unrecognised;
    let garbled = lines.iter().filter(is_suspect).find(|line| line.text.contains(['\0', '�']));
    garbled.map_or(error, |line| Cause::Encoding.on_line(line.number))
}
