//! A game that Keen has saved: lines of `KEY:LENGTH:VALUE`, two of which make its ID.

use super::read::read_id;
use crate::notation::source::Line;
use crate::notation::{Cause, Note, ReadError, Reading};

/// Reads the lines if they are a save of one of Simon Tatham's puzzles.
pub(in crate::notation) fn read_save(lines: &[Line]) -> Option<Result<Reading, ReadError>> {
    let field = |key: &str| {
        lines.iter().find_map(|line| {
            let (_, value) =
                line.text.strip_prefix(key)?.trim_start().strip_prefix(':')?.split_once(':')?;
            Some((value, line.number))
        })
    };
    field("SAVEFILE")?;
    let side = field("CPARAMS").or(field("PARAMS")).and_then(|(options, _)| {
        options.split(|each: char| !each.is_ascii_digit()).next()?.parse().ok()
    });
    let (Some(("Keen", _)), Some(side), Some((id, line))) = (field("GAME"), side, field("DESC"))
    else {
        return Some(Err(Cause::Unrecognised.into()));
    };
    let puzzle = read_id(side, id).map_err(|cause| cause.on_line(line));
    Some(puzzle.map(|puzzle| Reading::from(puzzle).noting(Some(Note::KeenSave))))
}
