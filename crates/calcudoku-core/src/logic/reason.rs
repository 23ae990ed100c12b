//! Where a technique applies.

use super::techniques::totals::Measure;
use super::techniques::{
    cage_fit, chain, claiming, confinement, fish, large_cage, pointing, sets, totals, wings,
};
use super::{Board, Wing};
use crate::puzzle::{Axis, Cage, Cell, Cells, Digit, Digits, Grid, House, Houses};

/// One use of a technique that rules out candidates.
///
/// A reason can be put to any board of its puzzle. It concludes only what holds there, and never
/// less when more is known, so a hint can test which earlier steps it really needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    CageFit {
        cage: Cells,
    },
    LargeCage {
        cage: Cage,
    },
    /// Some digits `of` one house are confined `to` another.
    Confined {
        of: House,
        to: House,
    },
    Wing(Wing),
    Pointing {
        cage: Cells,
        house: House,
    },
    Claiming {
        cage: Cells,
        house: House,
    },
    NakedSet {
        house: House,
        cells: Cells,
        digits: Digits,
    },
    HiddenSet {
        house: House,
        cells: Cells,
        digits: Digits,
    },
    /// The houses do not overlap.
    Total {
        houses: Houses,
        measure: Measure,
    },
    /// The lines of `base` run along `axis`, and those of `cover` across it.
    Fish {
        digit: Digit,
        axis: Axis,
        base: Cells,
        cover: Cells,
    },
    /// The digit is refuted by placing digits only in the cells of `through`.
    Chain {
        cell: Cell,
        digit: Digit,
        through: Cells,
    },
}

impl Reason {
    /// The digits that cannot be, whether or not they are still candidates.
    pub fn rules_out(self, board: &mut Board) -> Grid<Digits> {
        let ruled_out = match self {
            Self::CageFit { cage } => Some(cage_fit::unused(board, cage, board.fitting(cage))),
            Self::Pointing { cage, house } => Some(pointing::rules_out(board, cage, house)),
            Self::Claiming { cage, house } => Some(claiming::rules_out(board, cage, house)),
            Self::NakedSet { house, cells, digits } => sets::naked(board, house, cells, digits),
            Self::HiddenSet { house, cells, digits } => sets::hidden(board, house, cells, digits),
            Self::Total { houses, measure } => totals::rules_out(board, houses, measure),
            Self::LargeCage { cage } => Some(large_cage::rules_out(board, cage)),
            Self::Confined { of, to } => Some(confinement::rules_out(board, of, to)),
            Self::Wing(wing) => wings::rules_out(board, wing),
            Self::Fish { digit, base, cover, .. } => fish::rules_out(board, digit, base, cover),
            Self::Chain { cell, digit, through } => chain::refute(board, cell, digit, through)
                .map(|_| Grid::spread(Digits::only(digit), Cells::only(cell))),
        };
        ruled_out.unwrap_or(Grid::NONE)
    }

    /// Whether it rules out something that is still a candidate.
    pub fn is_news(self, board: &mut Board) -> bool {
        self.rules_out(board).and(&board.marks.candidates) != Grid::NONE
    }

    /// The cells whose candidates it reads.
    pub fn scope(self, board: &Board) -> Cells {
        let rules = board.rules;
        match self {
            Self::CageFit { cage } | Self::Pointing { cage, .. } => cage,
            Self::Claiming { cage, house } => cage | rules.cells(house),
            Self::NakedSet { cells, .. } => cells,
            Self::HiddenSet { house, cells, .. } => rules.cells(house) - cells,
            Self::Total { houses, .. } => {
                board.cages_in(rules.region(houses)).map(|laid| laid.cells).collect()
            }
            Self::Fish { base, cover, .. } => base - cover,
            Self::LargeCage { cage } => cage.cells(),
            Self::Confined { of, to } => rules.cells(of) - rules.cells(to),
            Self::Wing(wing) => wing.cells(),
            Self::Chain { .. } => board.size.cells(),
        }
    }
}
