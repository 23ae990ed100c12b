use std::iter::repeat_n;

use super::{LONG_RUN, OPERATION_LETTERS, SYMBOLS};
use crate::notation::error::excerpt;
use crate::notation::source::{self, Line};
use crate::notation::{Cause, assemble, walls};
use crate::puzzle::{Cells, Clue, Operation, Puzzle, Size};

/// The start of an ID, or of a seed.
struct Head {
    side: u64,
    /// What follows the colon, to the end of the line. A seed has none.
    body: Option<String>,
}

/// Whether the line has an ID or a seed, alone or in a sentence or an address.
pub(in crate::notation) fn is_in(line: &str) -> bool {
    head(line).is_some()
}

/// The puzzle whose ID starts on the first line, and the number of lines that it runs over.
pub(in crate::notation) fn read(lines: &[Line]) -> Option<(Result<Puzzle, Cause>, usize)> {
    let Head { side, body } = head(&lines.first()?.text)?;
    let Some(body) = body else { return Some((Err(Cause::KeenSeed), 1)) };
    // A spreadsheet parts an ID at its comma, and may write another mark in its place.
    let mut words =
        body.split(|each| each == ',' || !is_id_char(each)).filter(|word| !word.is_empty());
    let mut id = words.next().unwrap_or_default().to_owned();
    let clues = words.next();
    if clues.is_some() || body.contains(',') {
        id.extend([",", clues.unwrap_or_default()]);
    }
    let (mut length, mut has_walls) = (1, id.contains(','));
    for line in source::running_on(lines).map(str::to_ascii_lowercase) {
        let is_clue_char = |each: char| each.is_ascii_digit() || OPERATION_LETTERS.contains(&each);
        if !line.chars().all(if has_walls { is_clue_char } else { is_id_char }) {
            break;
        }
        has_walls |= line.contains(',');
        id.push_str(&line);
        length += 1;
    }
    Some((read_id(side, &id), length))
}

fn is_id_char(each: char) -> bool {
    each.is_ascii_alphanumeric() || matches!(each, '_' | ',')
}

fn head(line: &str) -> Option<Head> {
    let mut line = line.to_ascii_lowercase();
    for (escaped, plain) in [("%23", "#"), ("%3a", ":"), ("%2c", ","), ("\\_", "_")] {
        if line.contains(escaped) {
            line = line.replace(escaped, plain);
        }
    }
    line.match_indices([':', '#']).find_map(|(at, mark)| {
        let options = line[..at].rsplit(|each: char| !each.is_ascii_alphanumeric()).next()?;
        let level = options.trim_start_matches(|each: char| each.is_ascii_digit());
        let side = options.strip_suffix(level)?.parse().ok()?;
        let is_level = ["", "de", "dn", "dh", "dx", "du"].contains(&level.trim_end_matches('m'));
        let rest = line[at + 1..].trim_start();
        if mark == "#" {
            let is_alone = at == options.len() && !rest.is_empty() && !rest.contains('#');
            let is_seed = !level.is_empty() || is_alone;
            return (is_level && is_seed).then_some(Head { side, body: None });
        }
        (is_level && starts_with_walls(rest)).then(|| Head { side, body: Some(rest.to_owned()) })
    })
}

/// Tells `3:a3ba,m6…` from the cage `3:a3,b3`, which is 3÷ on two cells.
fn starts_with_walls(text: &str) -> bool {
    let mut parts =
        text.split(|each: char| !is_id_char(each)).next().unwrap_or_default().split(',');
    let (walls, clues) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let is_cell = matches!(
        walls.as_bytes(),
        [b'a'..=b'i', b'1'..=b'9'] | [b'r', b'1'..=b'9', b'c', b'1'..=b'9']
    );
    let has_clues = !clues.is_empty() && read_clues(clues).is_ok();
    walls.contains('_') || (has_clues && !is_cell && !walls.starts_with(char::is_numeric))
}

pub(super) fn read_id(side: u64, id: &str) -> Result<Puzzle, Cause> {
    let size = assemble::size(side)?;
    let (walls, clues) = id.split_once(',').unwrap_or((id, ""));
    let cages = read_walls(size, walls).ok_or(Cause::KeenWalls { size })?;
    assemble::in_order(size, &cages, &read_clues(clues)?)
}

pub(in crate::notation) fn read_walls(size: Size, text: &str) -> Option<Vec<Cells>> {
    let edge_count = walls::inner_edges(size).count();
    let mut open = Vec::with_capacity(edge_count + 1);
    for (symbol, count) in symbols(text) {
        let run = SYMBOLS.iter().position(|&known| char::from(known) == symbol)?;
        let count: u8 = if count.is_empty() { 1 } else { count.parse().ok()? };
        for _ in 0..count {
            open.extend(repeat_n(true, run).chain((run < LONG_RUN).then_some(false)));
        }
        if open.len() > edge_count + 1 {
            return None;
        }
    }
    // One more wall closes the list.
    (open.pop() == Some(false) && open.len() == edge_count).then(|| {
        let edges = walls::inner_edges(size).zip(open);
        walls::enclose(size, edges.filter_map(|(edge, is_open)| is_open.then_some(edge)))
    })
}

fn read_clues(text: &str) -> Result<Vec<Clue>, Cause> {
    let read_clue = |(letter, target): (char, &str)| {
        let place = OPERATION_LETTERS.iter().position(|&known| known == letter);
        let place = place.filter(|_| !target.is_empty());
        let place = place.ok_or_else(|| Cause::BadClue(excerpt(&format!("{letter}{target}"))))?;
        let target = target.parse().map_err(|_| Cause::TargetTooLarge)?;
        Ok(Clue::new(target, Operation::ARITHMETIC[place]))
    };
    symbols(text).map(read_clue).collect()
}

/// Each symbol, with the digits that follow it.
fn symbols(mut text: &str) -> impl Iterator<Item = (char, &str)> {
    std::iter::from_fn(move || {
        let mut chars = text.chars();
        let symbol = chars.next()?;
        text = chars.as_str().trim_start_matches(|each: char| each.is_ascii_digit());
        Some((symbol, chars.as_str().strip_suffix(text)?))
    })
}
