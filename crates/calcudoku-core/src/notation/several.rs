//! Parting a text that holds several typed puzzles.

use super::source::Line;
use super::typed::{has_sign, is_header, is_prose};
use super::{ReadError, Reading, sudoku};

/// A puzzle's first line, and the puzzle or its mistake.
pub type Placed = (usize, Result<Reading, ReadError>);

/// Whether a new puzzle begins on the second line, given what the current one has had so far.
type Begins = fn(Seen, &Line, &Line) -> bool;

#[derive(Clone, Copy, Default)]
struct Seen {
    clues: bool,
    /// A line without clues that came after some.
    more: bool,
}

const WAYS: [Begins; 4] = [
    // After the clues, at a title only, since blank lines may part the boxes of a Sudoku.
    |seen, _, line| seen.clues && is_prose(&line.text),
    // After the clues, at a blank line or a title.
    |seen, above, line| seen.clues && (line.number > above.number + 1 || is_prose(&line.text)),
    // After the clues, at a size.
    |seen, _, line| seen.clues && is_header(&line.text),
    // At the clues, when they come before their grid.
    |seen, above, line| seen.more && line.number > above.number + 1,
];

/// The puzzles, by the way of parting them that reads the most, unless the text is better taken
/// for one puzzle with a mistake in it.
pub(super) fn read(
    lines: &[Line],
    read_one: impl Fn(&[Line]) -> Result<Reading, ReadError>,
) -> Option<Vec<Placed>> {
    let try_way = |begins| {
        let parts = parts(lines, begins);
        let longest = parts.iter().map(|part| part.len()).max()?;
        let are_alike = parts.iter().all(|part| 2 * part.len() >= longest);
        let placed =
            parts.iter().filter(|_| parts.len() > 1).map(|part| (part[0].number, read_one(part)));
        let placed: Vec<Placed> = placed.collect();
        let read = placed.iter().filter(|(_, outcome)| outcome.is_ok()).count();
        (read > usize::from(!are_alike)).then_some((read, placed))
    };
    WAYS.into_iter()
        .rev()
        .filter_map(try_way)
        .max_by_key(|&(read, _)| read)
        .map(|(_, placed)| placed)
}

fn parts(lines: &[Line], begins: Begins) -> Vec<&[Line]> {
    let (mut starts, mut seen) = (vec![0], Seen::default());
    for (at, line) in lines.iter().enumerate() {
        if at > 0 && begins(seen, &lines[at - 1], line) {
            starts.push(at);
            seen = Seen::default();
        }
        let has_clues = has_sign(&line.text) || sudoku::is_row(&line.text);
        seen =
            Seen { clues: seen.clues || has_clues, more: seen.more || (seen.clues && !has_clues) };
    }
    // What follows the last puzzle and has no clue is a remark on it.
    if starts.len() > 1 && !seen.clues {
        starts.pop();
    }
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &lines[start..end]).collect()
}
