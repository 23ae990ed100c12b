//! Takes away the candidates that a house or a constraint forbids, until none is left to take.

use super::balance::Balance;
use super::constraint::Constraint;
use super::distinct_sum::DistinctSum;
use super::position::{ConstraintSet, DeadEnd, MAX_CONSTRAINTS, Position, bits};
use super::table::Footprint;
use crate::puzzle::{Cells, Digits, Filling, Rules, list_fillings};

// What each kind of work costs, in steps.
const CONSTRAINT_STEPS: u64 = 100;
const HOUSE_STEPS: u64 = 20;
const SIFTING_STEPS: u64 = 30;
const DISTINCT_SUM_STEPS: u64 = 45;
const BALANCE_STEPS: u64 = 20;
const ESTIMATING_STEPS: u64 = 10;
const LISTING_STEPS_PER_FILLING: u64 = 3;
const BOUNDING_STEPS_PER_CELL: u64 = 16;

/// Constraints with this few fillings are listed first: what they constraint out shortens the others.
const FEW_FILLINGS: u64 = 8;

/// From so many cells, a cage of different digits is narrowed by its combinations.
const LARGE_DISTINCT: usize = 5;

/// How a constraint is narrowed.
enum Method {
    /// By its fillings if it has a footprint and they are few enough, and until then by its bounds.
    Listing(Constraint, Option<Footprint>),
    DistinctSum(DistinctSum),
    Balance(Balance),
}

pub(super) struct Narrower {
    rules: Rules,
    constraints: Vec<Method>,
    /// Those that are never listed, since they have a quick method of their own.
    direct: ConstraintSet,
    /// The fillings of every listed constraint, in the order that they were listed.
    fillings: Vec<Filling>,
    pub position: Position,
    /// A constraint is listed once it seems to have no more fillings than this. Until then it
    /// narrows by its bounds alone.
    pub listing_limit: u64,
    /// The work done so far.
    pub steps: u64,
}

impl Narrower {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            constraints: Vec::with_capacity(MAX_CONSTRAINTS),
            direct: 0,
            fillings: Vec::with_capacity(1024),
            position: Position::blank(rules),
            listing_limit: 0,
            steps: 0,
        }
    }

    /// How many more constraints it can take.
    pub fn room(&self) -> usize {
        MAX_CONSTRAINTS - self.constraints.len()
    }

    pub fn require(&mut self, constraint: Constraint) -> Result<(), DeadEnd> {
        self.steps += CONSTRAINT_STEPS;
        if constraint.cells.is_empty() {
            // An implied total is left over, and there is no cell to make it.
            return Err(DeadEnd(constraint.cells));
        }
        if let Some(cell) = constraint.cells.single() {
            let digits = constraint.clues().map(|clue| Digits::between(clue.target, clue.target));
            return self.position.keep(cell, digits.collect());
        }
        let cells = constraint.cells;
        self.add(
            cells,
            match constraint.distinct_sum().filter(|_| cells.len() >= LARGE_DISTINCT) {
                Some(target) => {
                    Method::DistinctSum(DistinctSum::new(cells, target, self.rules.size()))
                }
                None => Method::Listing(constraint, Footprint::new(cells, self.position.geometry)),
            },
        );
        Ok(())
    }

    pub fn require_balance(&mut self, balance: Balance) {
        self.add(balance.cells, Method::Balance(balance));
    }

    fn add(&mut self, cells: Cells, method: Method) {
        let bit = 1 << self.constraints.len();
        cells.for_each(|cell| self.position.constraints_at[cell] |= bit);
        self.position.stale_constraints |= bit;
        self.direct |= if matches!(method, Method::Listing(..)) { 0 } else { bit };
        self.constraints.push(method);
    }

    /// Whether some constraint is narrowed only by its bounds.
    pub fn has_loose_constraint(&self) -> bool {
        ((self.position.listed | self.direct).count_ones() as usize) < self.constraints.len()
    }

    /// Goes back to an earlier position.
    pub fn restore(&mut self, position: &Position) {
        self.position = *position;
        self.fillings.truncate(position.filling_count);
    }

    /// Has the next [`Self::settle`] look at every constraint.
    pub fn review_constraints(&mut self) {
        self.position.stale_constraints = (0..self.constraints.len()).map(|index| 1 << index).sum();
    }

    /// Follows every change through, the cheapest work first.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        loop {
            let Position { stale_constraints, stale_houses, urgent_houses, listed, .. } =
                self.position;
            // The other houses wait for the direct constraints, so that one look takes in all that those find.
            let stale_houses =
                if stale_constraints & self.direct == 0 { stale_houses } else { urgent_houses };
            if stale_constraints & listed != 0 {
                for index in bits(stale_constraints & listed) {
                    self.sift(index)?;
                }
            } else if stale_houses != 0 {
                for house in bits(stale_houses) {
                    self.steps += HOUSE_STEPS;
                    self.position.place_singles(house)?;
                }
            } else if stale_constraints & self.direct != 0 {
                bits(stale_constraints & self.direct)
                    .try_for_each(|index| self.narrow_directly(index))?;
            } else if stale_constraints == 0 {
                return Ok(());
            } else if !self.list_shortest() {
                for index in bits(stale_constraints) {
                    self.bound(index)?;
                }
            }
        }
    }

    fn narrow_directly(&mut self, index: usize) -> Result<(), DeadEnd> {
        self.position.stale_constraints &= !(1 << index);
        match &self.constraints[index] {
            Method::DistinctSum(sum) => {
                self.steps += DISTINCT_SUM_STEPS;
                sum.narrow(index, &mut self.position)
            }
            Method::Balance(balance) => {
                self.steps += BALANCE_STEPS;
                balance.narrow(&mut self.position)
            }
            Method::Listing(..) => Ok(()),
        }
    }

    fn sift(&mut self, index: usize) -> Result<(), DeadEnd> {
        let Method::Listing(constraint, Some(footprint)) = &self.constraints[index] else {
            return Ok(());
        };
        let dead_end = |_| DeadEnd(constraint.cells);
        let (start, end) = self.position.tables[index];
        let table = &mut self.fillings[start as usize..end as usize];
        self.steps += SIFTING_STEPS + table.len() as u64;
        let live = footprint.sift(table, &mut self.position).map_err(dead_end)?;
        self.position.tables[index].1 = start + live as u32;
        self.position.stale_constraints &= !(1 << index);
        footprint.point(&table[..live], &mut self.position).map_err(dead_end)
    }

    /// Lists the stale constraints that have the fewest fillings, and says whether there were any.
    fn list_shortest(&mut self) -> bool {
        let listed = self.position.listed;
        let mut limit = FEW_FILLINGS;
        loop {
            let mut shortest = u64::MAX;
            for index in bits(self.position.stale_constraints) {
                let estimate = self.estimate(index);
                shortest = shortest.min(estimate);
                if estimate <= limit {
                    self.list(index, estimate);
                }
            }
            if self.position.listed != listed || shortest > self.listing_limit {
                return self.position.listed != listed;
            }
            limit = self.listing_limit.min(2 * shortest);
        }
    }

    /// A rough count of a constraint's fillings, which is also what listing them would cost.
    fn estimate(&mut self, index: usize) -> u64 {
        self.steps += ESTIMATING_STEPS;
        let Method::Listing(constraint, Some(footprint)) = &self.constraints[index] else {
            return u64::MAX;
        };
        footprint.choices(&self.position.candidates) / if constraint.is_product() { 64 } else { 16 }
    }

    fn list(&mut self, index: usize, estimate: u64) {
        let (Method::Listing(constraint, _), position) =
            (&self.constraints[index], &mut self.position)
        else {
            return;
        };
        let start = self.fillings.len();
        for clue in constraint.clues() {
            list_fillings(
                self.rules,
                clue,
                constraint.cells,
                |cell| position.candidates[cell],
                &mut self.fillings,
            );
        }
        let end = self.fillings.len();
        position.filling_count = end;
        position.tables[index] = (start as u32, end as u32);
        position.listed |= 1 << index;
        self.steps +=
            CONSTRAINT_STEPS + LISTING_STEPS_PER_FILLING * estimate.max((end - start) as u64);
    }

    fn bound(&mut self, index: usize) -> Result<(), DeadEnd> {
        let Method::Listing(constraint, _) = self.constraints[index] else { return Ok(()) };
        let (allowed, cells_weighed) = constraint.bound(&self.position.candidates);
        self.steps += CONSTRAINT_STEPS + BOUNDING_STEPS_PER_CELL * cells_weighed as u64;
        self.position.stale_constraints &= !(1 << index);
        constraint
            .cells
            .into_iter()
            .try_for_each(|cell| self.position.keep(cell, allowed[cell]))
            .map_err(|_| DeadEnd(constraint.cells))
    }
}
