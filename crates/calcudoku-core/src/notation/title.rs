//! Which game typed cages belong to: the one that a title names, or else the one assumed.

use super::{Cause, Note, ReadError, Reading};
use crate::puzzle::{Operation, Variant};

/// The game that some lines name. A "Killer Sudoku" is a Killer, and a "killer KenKen" is not.
pub(super) fn game_in<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Variant> {
    lines
        .flat_map(|line| line.split(|each: char| !each.is_alphabetic()))
        .filter_map(Variant::from_key)
        .min()
}

/// The cages, which were read as a Calcudoku, in their own game. "Killer" is also a word of praise,
/// so a title gives way to signs that its game lacks.
pub(super) fn apply(
    mut reading: Reading,
    named: Option<Variant>,
    assumed: Variant,
) -> Result<Reading, ReadError> {
    let (named, size) = (named.filter(|it| it.has_cages()), reading.puzzle.size());
    let variant = named.unwrap_or(assumed);
    if variant == reading.puzzle.rules().variant() || !variant.has_cages() {
        return Ok(reading);
    }
    let adds = [Operation::Given, Operation::Add, Operation::Hidden];
    match reading.puzzle.cages().iter().find(|cage| !adds.contains(&cage.clue().operation)) {
        Some(_) if variant != assumed => Ok(reading),
        Some(cage) => Err(Cause::ForeignCage { cage: cage.clue().to_string(), variant }.into()),
        None => {
            reading.puzzle =
                reading.puzzle.as_variant(variant).ok_or(Cause::NoSuchSize { variant, size })?;
            reading.notes.retain(|note| !matches!(note, Note::Hidden(_)));
            Ok(reading.noting(named.map(Note::Titled)))
        }
    }
}
