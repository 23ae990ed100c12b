//! Where a technique applies.

use super::Board;
use super::techniques::totals::Measure;
use super::techniques::{cage_fit, chain, claiming, fish, pointing, sets, totals};
use crate::puzzle::{Axis, Cell, Cells, Digit, Digits, Grid, Line};

/// One use of a technique that rules out candidates.
///
/// A reason can be put to any board of its puzzle. It concludes only what holds there, and never
/// less when more is known, so a hint can test which earlier steps it really needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    CageFit {
        cage: Cells,
    },
    Pointing {
        cage: Cells,
        line: Line,
    },
    Claiming {
        cage: Cells,
        line: Line,
    },
    NakedSet {
        line: Line,
        cells: Cells,
        digits: Digits,
    },
    HiddenSet {
        line: Line,
        cells: Cells,
        digits: Digits,
    },
    /// One line is named twice.
    Total {
        lines: [Line; 2],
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
            Self::Pointing { cage, line } => Some(pointing::rules_out(board, cage, line)),
            Self::Claiming { cage, line } => Some(claiming::rules_out(board, cage, line)),
            Self::NakedSet { line, cells, digits } => sets::naked(board, line, cells, digits),
            Self::HiddenSet { line, cells, digits } => sets::hidden(board, line, cells, digits),
            Self::Total { lines, measure } => totals::rules_out(board, lines, measure),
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
        let size = board.size;
        match self {
            Self::CageFit { cage } | Self::Pointing { cage, .. } => cage,
            Self::Claiming { cage, line } => cage | line.cells(size),
            Self::NakedSet { cells, .. } => cells,
            Self::HiddenSet { line, cells, .. } => line.cells(size) - cells,
            Self::Total { lines, .. } => {
                board.slots_in(totals::region(size, lines)).map(|slot| slot.cells).collect()
            }
            Self::Fish { base, cover, .. } => base - cover,
            Self::Chain { .. } => size.cells(),
        }
    }
}
