use crate::puzzle::{Cell, Cells, Digits, Geometry, Grid, Rules, Size};

/// A bit for each constraint. A grid has at most 40 cages of two cells or more.
pub(super) type ConstraintSet = u64;
pub(super) const MAX_CONSTRAINTS: usize = ConstraintSet::BITS as usize;

/// Cells that cannot all be filled.
pub(super) struct DeadEnd(pub Cells);

/// What is still possible at one point of the search. Backtracking puts back a copy.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub size: Size,
    pub geometry: &'static Geometry,
    pub candidates: Grid<Digits>,
    /// The constraints on each cell.
    pub constraints_at: Grid<ConstraintSet>,
    /// The constraints and houses with a cell that has changed since they were last looked at.
    pub stale_constraints: ConstraintSet,
    pub stale_houses: u64,
    /// Those of the houses in which a cell has been decided, which nearly always have news.
    pub urgent_houses: u64,
    /// The constraints whose fillings are listed.
    pub listed: ConstraintSet,
    /// Where the live fillings of each listed constraint start and end.
    pub tables: [(u32, u32); MAX_CONSTRAINTS],
    /// For each cage of different digits, a bit for each combination that no longer fits.
    pub dropped: [u16; MAX_CONSTRAINTS],
    /// How many fillings had been listed in all.
    pub filling_count: usize,
}

impl Position {
    pub fn blank(rules: Rules) -> Self {
        let size = rules.size();
        let mut candidates = Grid::filled(Digits::EMPTY);
        size.cells().for_each(|cell| candidates[cell] = size.digits());
        Self {
            size,
            geometry: rules.geometry(),
            candidates,
            constraints_at: Grid::filled(0),
            stale_constraints: 0,
            stale_houses: 0,
            urgent_houses: 0,
            listed: 0,
            tables: [(0, 0); MAX_CONSTRAINTS],
            dropped: [0; MAX_CONSTRAINTS],
            filling_count: 0,
        }
    }

    /// Leaves the cell only those of its candidates that are among these digits.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits) -> Result<(), DeadEnd> {
        // Whether a cell changes is unpredictable, so multiplying beats branching.
        let has_changed = !self.candidates[cell].is_within(digits);
        self.stale_constraints |= self.constraints_at[cell] * ConstraintSet::from(has_changed);
        let houses = self.geometry.houses_of[cell.index()].bits() * u64::from(has_changed);
        self.candidates[cell] &= digits;
        self.stale_houses |= houses;
        self.urgent_houses |= houses * u64::from(!self.candidates[cell].has_several());
        if self.candidates[cell].is_empty() { Err(DeadEnd(Cells::only(cell))) } else { Ok(()) }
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
