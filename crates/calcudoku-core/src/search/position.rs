use super::lines::LineSet;
use crate::puzzle::{Cell, Cells, Digits, Grid, Size};

/// A bit for each rule. A grid has at most 40 cages of two cells or more.
pub(super) type RuleSet = u64;
pub(super) const MAX_RULES: usize = RuleSet::BITS as usize;

/// Cells that cannot all be filled.
pub(super) struct Conflict(pub Cells);

/// What is still possible at one point of the search. Backtracking puts back a copy.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub size: Size,
    pub candidates: Grid<Digits>,
    /// The rules on each cell.
    pub rules_at: Grid<RuleSet>,
    /// The rules and lines with a cell that has changed since they were last looked at.
    pub stale_rules: RuleSet,
    pub stale_lines: LineSet,
    /// The rules whose fillings are listed.
    pub listed: RuleSet,
    /// Where the live fillings of each listed rule start and end.
    pub tables: [(u32, u32); MAX_RULES],
    /// How many fillings had been listed in all.
    pub filling_count: usize,
}

impl Position {
    pub fn blank(size: Size) -> Self {
        let mut candidates = Grid::filled(Digits::EMPTY);
        size.cells().for_each(|cell| candidates[cell] = size.digits());
        Self {
            size,
            candidates,
            rules_at: Grid::filled(0),
            stale_rules: 0,
            stale_lines: 0,
            listed: 0,
            tables: [(0, 0); MAX_RULES],
            filling_count: 0,
        }
    }

    /// Leaves the cell only those of its candidates that are among these digits.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits) -> Result<(), Conflict> {
        // Whether a cell changes is unpredictable, so multiplying beats branching.
        let has_changed = !self.candidates[cell].is_within(digits);
        self.stale_rules |= self.rules_at[cell] * RuleSet::from(has_changed);
        self.stale_lines |= super::lines::through(cell) * LineSet::from(has_changed);
        self.candidates[cell] &= digits;
        if self.candidates[cell].is_empty() { Err(Conflict(Cells::only(cell))) } else { Ok(()) }
    }
}

/// The places of a word's set bits.
#[inline]
pub(super) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}
