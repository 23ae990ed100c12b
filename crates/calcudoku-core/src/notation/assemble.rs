//! The last step of every reader: from cages as listed to a puzzle, or to its first mistake.

use std::collections::BTreeSet;

use super::{Cause, ReadError};
use crate::puzzle::{
    Cell, Cells, Clue, Digit, Draft, DraftCage, Fault, Givens, Operation, Puzzle, Rules, Size,
    Variant,
};

/// A row and a column, from 0, that may be far outside any grid.
pub(super) type Place = (u64, u64);

/// A cage as a text gives it.
pub(super) struct Listed {
    /// What the text calls it.
    pub(super) name: String,
    pub(super) line: Option<usize>,
    pub(super) places: Vec<Place>,
    pub(super) clue: Option<Clue>,
}

pub(super) fn size(side: u64) -> Result<Size, Cause> {
    usize::try_from(side).ok().and_then(Size::new).ok_or(Cause::SizeLimit { side })
}

pub(super) fn rules(variant: Variant, side: u64) -> Result<Rules, Cause> {
    let size = size(side)?;
    Rules::new(variant, size).ok_or(Cause::NoSuchSize { variant, size })
}

/// The givens among a grid's numbers, which are in reading order with 0 for an empty cell.
pub(super) fn givens(size: Size, numbers: impl IntoIterator<Item = u64>) -> Result<Givens, Cause> {
    let mut givens = Givens::BLANK;
    for (cell, given) in size.cells().zip(numbers).filter(|&(_, number)| number > 0) {
        let stray = || Cause::StrayGiven { cell: row_and_column(place(cell)), given, size };
        let digit = Digit::new(given).filter(|&digit| size.digits().contains(digit));
        givens[cell] = Some(digit.ok_or_else(stray)?);
    }
    Ok(givens)
}

/// The size that the cells reach. If they number just what a smaller grid has, one is mistyped,
/// and naming it is more use than naming the many that the larger grid would lack.
pub(super) fn size_reached(cages: &[Listed]) -> Result<Size, Cause> {
    let places = || cages.iter().flat_map(|cage| &cage.places);
    let reach =
        places().map(|&(row, column)| row.max(column) + 1).max().ok_or(Cause::Unrecognised)?;
    let (count, root) = (places().count() as u64, (places().count() as u64).isqrt());
    size(if count - root * root <= 1 && size(root).is_ok() { root.min(reach) } else { reach })
}

/// How far the cages are from tiling a square: its cells that they miss, and their cells that
/// repeat, lie outside it, or touch no other of their cage.
pub(super) fn misfits(side: u64, cages: &[Listed]) -> usize {
    let places = || cages.iter().flat_map(|cage| &cage.places);
    let inside: BTreeSet<&Place> =
        places().filter(|&&(row, column)| row.max(column) < side).collect();
    let alone = |cage: &Listed| {
        let own: BTreeSet<&Place> = cage.places.iter().collect();
        let is_alone = |&&(row, column): &&Place| {
            let steps = [
                (row.wrapping_sub(1), column),
                (row.wrapping_add(1), column),
                (row, column.wrapping_sub(1)),
                (row, column.wrapping_add(1)),
            ];
            own.len() > 1 && !steps.iter().any(|step| own.contains(step))
        };
        cage.places.iter().filter(is_alone).count()
    };
    (side * side) as usize + places().count() - 2 * inside.len()
        + cages.iter().map(alone).sum::<usize>()
}

pub(super) fn place(cell: Cell) -> Place {
    (cell.row() as u64, cell.column() as u64)
}

/// `r2c3`, which means the same under every convention.
pub(super) fn row_and_column((row, column): Place) -> String {
    format!("r{}c{}", row.saturating_add(1), column.saturating_add(1))
}

/// Gives cages, in the reading order of their first cells, the clues in the same order.
pub(super) fn in_order(size: Size, cages: &[Cells], clues: &[Clue]) -> Result<Puzzle, Cause> {
    if cages.len() != clues.len() {
        return Err(Cause::ClueCount { cages: cages.len(), clues: clues.len() });
    }
    let clued = cages.iter().zip(clues).map(|(&cells, &clue)| (cells, Some(clue)));
    of_regions(size.into(), Givens::BLANK, clued)
}

/// The puzzle whose walls part these regions. Where a game allows it, a cell by itself with no
/// clue is in no cage.
pub(super) fn of_regions(
    rules: Rules,
    givens: Givens,
    regions: impl IntoIterator<Item = (Cells, Option<Clue>)>,
) -> Result<Puzzle, Cause> {
    let is_cage = |(cells, clue): &(Cells, Option<Clue>)| {
        clue.is_some() || cells.len() > 1 || rules.variant().cages_cover()
    };
    let list = |(cells, clue): (Cells, Option<Clue>)| {
        let places: Vec<Place> = cells.map(place).collect();
        let head = || places.iter().take(1).copied().map(row_and_column).collect();
        Listed { name: clue.map_or_else(head, |it| it.to_string()), line: None, places, clue }
    };
    let cages: Vec<Listed> = regions.into_iter().filter(is_cage).map(list).collect();
    with_givens(rules, givens, &cages, &row_and_column).map_err(|error| error.cause)
}

/// The Calcudoku with these cages. Errors call cells what `name_of` calls them.
pub(super) fn puzzle(
    size: Size,
    cages: &[Listed],
    name_of: &dyn Fn(Place) -> String,
) -> Result<Puzzle, ReadError> {
    with_givens(size.into(), Givens::BLANK, cages, name_of)
}

/// The same, in any game.
pub(super) fn with_givens(
    rules: Rules,
    givens: Givens,
    cages: &[Listed],
    name_of: &dyn Fn(Place) -> String,
) -> Result<Puzzle, ReadError> {
    let mut draft = Draft { rules, cages: Vec::with_capacity(cages.len()), givens };
    for cage in cages {
        let checked = cage.check(rules.size(), name_of);
        draft.cages.push(checked.map_err(|cause| ReadError { line: cage.line, cause })?);
    }
    draft.finish().map_err(|faults| describe(faults[0], rules, cages, name_of))
}

impl Listed {
    fn check(&self, size: Size, name_of: &dyn Fn(Place) -> String) -> Result<DraftCage, Cause> {
        let mut cells = Cells::EMPTY;
        for &(row, column) in &self.places {
            let index = |value: u64| usize::try_from(value).unwrap_or(usize::MAX);
            let name = || name_of((row, column));
            let cell = size.cell(index(row), index(column));
            let cell = cell.ok_or_else(|| Cause::Outside { cell: name(), size })?;
            if cells.contains(cell) {
                return Err(Cause::CellRepeated { cage: self.name.clone(), cell: name() });
            }
            cells = cells.with(cell);
        }
        // Only a digit 0 makes these; `0−` is an ordinary clue on three cells.
        let needs_zero = |Clue { target, operation }| {
            target == 0
                && (cells.len() == 1
                    || matches!(operation, Operation::Multiply | Operation::Divide))
        };
        if self.clue.is_some_and(needs_zero) {
            return Err(Cause::Zero);
        }
        Ok(DraftCage { cells, clue: self.clue })
    }
}

fn describe(
    fault: Fault,
    rules: Rules,
    cages: &[Listed],
    name_of: &dyn Fn(Place) -> String,
) -> ReadError {
    let (size, variant) = (rules.size(), rules.variant());
    let names = |cells: Cells| cells.map(place).map(name_of);
    let first = |cells: Cells| names(cells).next().unwrap_or_default();
    let name = |cage: usize| cages[cage].name.clone();
    let (cage, cause) = match fault {
        Fault::Empty { cage } => (cage, Cause::NoCells { cage: name(cage) }),
        Fault::Outside { cage, cells } => (cage, Cause::Outside { cell: first(cells), size }),
        Fault::Overlap { cage, cells } => (cage, Cause::CellShared { cell: first(cells) }),
        Fault::Disconnected { cage } => (cage, Cause::Disconnected { cage: name(cage) }),
        Fault::NoClue { cage } => (cage, Cause::NoClue { cage: name(cage) }),
        Fault::ForeignOperation { cage } => {
            (cage, Cause::ForeignCage { cage: name(cage), variant })
        }
        Fault::StrayGiven { cell, digit } => {
            return Cause::StrayGiven { cell: name_of(place(cell)), given: digit.value(), size }
                .into();
        }
        Fault::Uncovered { cells } => {
            return Cause::Uncovered { cells: names(cells).collect() }.into();
        }
    };
    ReadError { line: cages[cage].line, cause }
}
