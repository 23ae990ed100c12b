//! Game IDs of Solo, from Simon Tatham's puzzles: `ROWSxCOLUMNS:GIVENS`, by the shape of a box, and
//! for a Killer `ROWSxCOLUMNSk:GIVENS,WALLS,SUMS`.
//!
//! Givens and sums are numbers in reading order: `a` to `z` pass over 1 to 26 cells, and `_` parts
//! two numbers. The walls are as Keen writes them.

use super::{Cause, OtherHouses, assemble, keen};
use crate::puzzle::{BoxShape, Cells, Clue, Grid, Operation, Puzzle, Size, Variant};

/// The puzzle, if the line has an ID, alone or in a sentence or an address.
pub(super) fn read(line: &str) -> Option<Result<Puzzle, Cause>> {
    line.contains(':').then_some(())?;
    let line = line.to_ascii_lowercase().replace("\\_", "_");
    let mut words = line.split(|each: char| !each.is_ascii_alphanumeric() && !"_,:".contains(each));
    words.find_map(|word| {
        let (options, body) = word.split_once(':')?;
        let (rows, options) = leading_number(options)?;
        let is_body = body.len() >= 4 && !body.contains(':') && !body.starts_with(',');
        if options.starts_with('j') {
            return (is_body && body.contains(','))
                .then_some(Err(Cause::OtherHouses(OtherHouses::Jigsaw)));
        }
        let (columns, flags) = leading_number(options.strip_prefix('x')?).filter(|_| is_body)?;
        Some(read_id(rows, columns, flags, body.trim_end_matches(',')))
    })
}

fn leading_number(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(|each: char| each.is_ascii_digit());
    Some((text.strip_suffix(rest)?.parse().ok()?, rest))
}

fn read_id(rows: u64, columns: u64, flags: &str, body: &str) -> Result<Puzzle, Cause> {
    let refusals = [('j', OtherHouses::Jigsaw), ('x', OtherHouses::Diagonals)];
    if let Some((_, houses)) = refusals.into_iter().find(|&(flag, _)| flags.contains(flag)) {
        return Err(Cause::OtherHouses(houses));
    }
    let variant = if flags.contains('k') { Variant::Killer } else { Variant::Sudoku };
    let rules = assemble::rules(variant, rows.saturating_mul(columns))?;
    if rules.box_shape() != Some(BoxShape { rows: rows as usize, columns: columns as usize }) {
        return Err(Cause::OtherHouses(OtherHouses::Boxes(rows, columns)));
    }
    let size = rules.size();
    let (givens, cages) = match (&body.split(',').collect::<Vec<_>>()[..], variant.has_cages()) {
        ([givens], false) => (numbers(givens, size), Some(Vec::new())),
        ([givens, walls, sums], true) => (numbers(givens, size), cages(walls, sums, size)),
        _ => (None, None),
    };
    let (givens, cages) = givens.zip(cages).ok_or(Cause::SoloId { size })?;
    assemble::of_regions(
        rules,
        assemble::givens(size, size.cells().map(|cell| givens[cell]))?,
        cages,
    )
}

/// Each cage with its sum, which may stand in any one of its cells.
fn cages(walls: &str, sums: &str, size: Size) -> Option<Vec<(Cells, Option<Clue>)>> {
    let sums = numbers(sums, size)?;
    let clued = |cells: Cells| {
        let sum = sums[cells.filter(|&cell| sums[cell] > 0).collect::<Cells>().single()?];
        Some((cells, Some(Clue::new(sum, Operation::AddDistinct))))
    };
    keen::read_walls(size, walls)?.into_iter().map(clued).collect()
}

/// A number for each cell, with 0 for none, if the text has just so many.
fn numbers(mut text: &str, size: Size) -> Option<Grid<u64>> {
    let (mut grid, mut cells) = (Grid::filled(0), size.cells());
    while let Some(symbol) = text.bytes().next() {
        if let Some((number, rest)) = leading_number(text) {
            (grid[cells.next()?], text) = (number, rest);
            continue;
        }
        if symbol != b'_' {
            cells.nth(symbol.checked_sub(b'a')?.into())?;
        }
        text = &text[1..];
    }
    cells.is_empty().then_some(grid)
}
