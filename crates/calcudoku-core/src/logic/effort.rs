//! How hard a step is for a person. Only the order of the totals matters.

use super::Board;
use super::reason::Reason;
use super::techniques::singles::Single;
use super::techniques::totals::{self, Measure};
use crate::puzzle::{Cells, House, combinations};

/// No use of a technique beyond the two steps is easier.
pub(super) const LEAST_BEYOND_TWO_STEPS: u32 = 9;

/// The effort of seeing a single on this board, once its rivals are gone.
pub(super) fn of_single(board: &Board, single: Single) -> u32 {
    let open_in = |house: House| (board.rules.cells(house) & board.marks.open).len() as u32;
    match single.house {
        Some(house) if open_in(house) == 1 => 2,
        // A box is taken in at a glance.
        Some(House::Box(_)) => 3,
        Some(house) => 3 + open_in(house) / 2,
        // Reading each of its houses for the one digit that they all lack.
        None if board.marks.candidates[single.cell].len() == 1 => {
            2 * board.rules.houses_of(single.cell).len() as u32
        }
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
        Reason::LargeCage { cage } => 4 + count(cage.cells()),
        Reason::Confined { of, .. } => LEAST_BEYOND_TWO_STEPS + u32::from(of.axis().is_some()),
        Reason::Wing(_) => 25,
        Reason::Total { houses, measure } => {
            let region = board.rules.region(houses);
            let laid = board.cages_in(region & board.marks.open);
            let shares = laid.map(|laid| match totals::known_share(board, laid, region, measure) {
                _ if measure.stated(laid, region).is_some() => 0,
                Some(_) => of_cage(laid.cells),
                None => 4 * count(laid.cells & region),
            });
            let arithmetic =
                if measure == Measure::Product { 2 * board.size.get() as u32 } else { 5 };
            shares.sum::<u32>() + arithmetic * (2 * houses.len() as u32 - 1)
        }
        Reason::Fish { base, .. } => 10 * (base.len() / board.size.get()) as u32,
        Reason::Chain { through, .. } => 20 + 10 * count(through),
    }
}
