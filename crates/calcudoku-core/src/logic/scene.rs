use crate::puzzle::{Cell, Cells, Digit, Digits, Grid};

/// What a board shows beside one page of reasoning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// Lightly lit: the lines and cages in play.
    pub area: Cells,
    /// Strongly lit: the cells that the sentence speaks of.
    pub subject: Cells,
    /// Candidates to draw. Most cells have none.
    pub candidates: Grid<Digits>,
    /// Candidates to draw struck out. None of them is in `candidates`.
    pub removed: Grid<Digits>,
    /// The digit that the page arrives at.
    pub placed: Option<(Cell, Digit)>,
}
