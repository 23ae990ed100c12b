//! How hard a step is for a person. Only the order of the totals matters.

use super::Board;
use super::reason::Reason;
use super::techniques::singles::Single;
use super::techniques::totals::{self, Measure};
use crate::puzzle::{Cells, Line, combinations};

/// No use of a technique beyond the two steps is easier.
pub(super) const LEAST_BEYOND_TWO_STEPS: u32 = 9;

/// The effort of seeing a single on this board, once its rivals are gone.
pub(super) fn of_single(board: &Board, single: Single) -> u32 {
    let open_in = |line: Line| (line.cells(board.size) & board.marks.open).len() as u32;
    match single.line {
        Some(line) if open_in(line) == 1 => 2,
        Some(line) => 3 + open_in(line) / 2,
        // Reading two lines for the one digit that both lack.
        None if board.marks.candidates[single.cell].len() == 1 => 4,
        None => 0,
    }
}

pub(super) fn of_reason(board: &Board, reason: Reason) -> u32 {
    let count = |cells: Cells| (cells & board.marks.open).len() as u32;
    let of_cage = |cage: Cells| match count(cage) {
        1 if cage.len() == 1 => 1,
        1 => 3,
        open => 2 * open + combinations(board.fitting(cage), 8).len() as u32,
    };
    match reason {
        Reason::CageFit { cage } => of_cage(cage),
        Reason::Pointing { cage, .. } => 4 + of_cage(cage),
        Reason::Claiming { cage, .. } => 7 + of_cage(cage),
        Reason::NakedSet { cells, .. } => 1 + 4 * count(cells),
        Reason::HiddenSet { cells, .. } => 4 + 4 * count(cells),
        Reason::Total { lines, measure } => {
            let region = totals::region(board.size, lines);
            let slots = board.slots_in(region & board.marks.open);
            let shares =
                slots.map(|slot| match totals::known_share(board, slot, region, measure) {
                    _ if measure.stated(slot, region).is_some() => 0,
                    Some(_) => of_cage(slot.cells),
                    None => 4 * count(slot.cells & region),
                });
            let arithmetic =
                if measure == Measure::Product { 2 * board.size.get() as u32 } else { 5 };
            shares.sum::<u32>() + arithmetic * if lines[0] == lines[1] { 1 } else { 3 }
        }
        Reason::Fish { base, .. } => 10 * (base.len() / board.size.get()) as u32,
        Reason::Chain { through, .. } => 20 + 10 * count(through),
    }
}
