//! Telling the forms apart.

use super::error::excerpt;
use super::several::{self, Placed};
use super::source::{self, Line};
use super::{
    Assumptions, Cause, Letters, Note, ReadError, Reading, drawing, json, keen, killer, link, solo,
    sudoku, title, typed,
};
use crate::puzzle::{Puzzle, Variant};

/// The longest text of one puzzle. The wordiest form, indented JSON, needs a tenth of it.
pub const MAX_BYTES: usize = 256 * 1024;

/// Reads one puzzle in any form.
pub fn read(text: &str, assumptions: impl Into<Assumptions>) -> Result<Reading, ReadError> {
    let mut all = read_all(text, assumptions).into_iter();
    match (all.next(), all.next()) {
        (Some((_, only)), None) => only,
        (_, second) => {
            Err(ReadError { line: second.map(|(line, _)| line), cause: Cause::SeveralPuzzles })
        }
    }
}

/// Reads a text that may hold several typed puzzles. If it is not several, it is one.
pub fn read_all(text: &str, assumptions: impl Into<Assumptions>) -> Vec<Placed> {
    let assumptions = assumptions.into();
    let refused = |cause: Cause| vec![(1, Err(cause.into()))];
    if text.len() > MAX_BYTES {
        return refused(Cause::TooLong);
    }
    let lines = source::lines(text);
    if lines.is_empty() {
        return refused(if text.contains(['#', '/']) { Cause::OnlyComments } else { Cause::Empty });
    }
    let commented =
        title::game_in(text.lines().filter(|line| source::is_comment(line.trim_start())));
    let read_part = |part: &[Line]| read_lines(part, assumptions, commented);
    let whole = read_part(&lines);
    let several = whole.is_err().then(|| several::read(&lines, read_part));
    several.flatten().unwrap_or_else(|| vec![(1, whole)])
}

/// `commented` is the game that the text's comments name.
fn read_lines(
    lines: &[Line],
    Assumptions { letters, variant }: Assumptions,
    commented: Option<Variant>,
) -> Result<Reading, ReadError> {
    let read_cages = || {
        let named = title::game_in(lines.iter().map(|line| line.text.as_str())).or(commented);
        Some(typed::read(lines, letters)?.and_then(|reading| title::apply(reading, named, variant)))
    };
    let reading = keen::read_save(lines)
        .or_else(|| json::read(lines, variant).map(|reading| refuse_lost_puzzle(reading?, lines)))
        .or_else(|| drawing::read(lines))
        .or_else(|| {
            let boxed = read_boxed(lines).or_else(|| sudoku::read_rows(lines))?;
            // Clues and labels can be all digits too.
            Some(read_cages().filter(Result::is_ok).unwrap_or(boxed))
        })
        .or_else(|| read_compact(lines, letters))
        .or_else(read_cages)
        .unwrap_or(Err(Cause::Unrecognised.into()));
    reading.map_err(|error| blame_encoding(error, lines))
}

fn read_boxed_line(line: &str) -> Option<Result<Puzzle, Cause>> {
    killer::read(line).or_else(|| solo::read(line)).or_else(|| sudoku::read_line(line))
}

/// Reads a Killer or a Sudoku that is written on one line, though a Killer may be wrapped.
fn read_boxed(lines: &[Line]) -> Option<Result<Reading, ReadError>> {
    let mut found = (0..lines.len()).filter_map(|at| Some((at, read_boxed_line(&lines[at].text)?)));
    let (start, length, puzzle) = match (found.next(), found.next()) {
        (Some((_, Ok(_))), Some((second, _))) => {
            return Some(Err(Cause::SeveralPuzzles.on_line(lines[second].number)));
        }
        (Some((start, Ok(puzzle))), None) => (start, 1, Ok(puzzle)),
        (first, _) => {
            let begins = |line: &Line| {
                line.text.contains(['<', '>', '^']) && killer::may_continue(&line.text)
            };
            let start = first
                .as_ref()
                .map(|(at, _)| *at)
                .into_iter()
                .chain(lines.iter().position(begins))
                .min()?;
            let more =
                source::running_on(&lines[start..]).take_while(|it| killer::may_continue(it));
            let parts: Vec<&str> = [lines[start].text.as_str()].into_iter().chain(more).collect();
            (start, parts.len(), killer::read(&parts.concat()).or(first.map(|(_, it)| it))?)
        }
    };
    let others = lines[..start].iter().chain(&lines[start + length..]);
    let reading = puzzle.map_err(|cause| cause.on_line(lines[start].number));
    Some(
        reading
            .and_then(|puzzle| refuse_lost_puzzle(Reading::from(puzzle).skipping(others), lines)),
    )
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
    let is_puzzle = |Line { text, .. }: &Line| {
        json::is_whole(text) || is_compact(text) || read_boxed_line(text).is_some()
    };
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
