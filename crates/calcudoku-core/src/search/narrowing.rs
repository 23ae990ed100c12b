//! Takes away the candidates that a line or a rule forbids, until none is left to take.

use super::position::{Conflict, MAX_RULES, Position, bits};
use super::rule::Rule;
use super::table::Layout;
use crate::puzzle::{Digits, Filling, Size, list_fillings};

// What each kind of work costs, in steps.
const RULE_STEPS: u64 = 100;
const LINE_STEPS: u64 = 20;
const SIFTING_STEPS: u64 = 30;
const ESTIMATING_STEPS: u64 = 10;
const LISTING_STEPS_PER_FILLING: u64 = 3;
const BOUNDING_STEPS_PER_CELL: u64 = 16;

/// Rules with this few fillings are listed first: what they rule out shortens the others.
const FEW_FILLINGS: u64 = 8;

pub(super) struct Narrower {
    rules: Vec<(Rule, Option<Layout>)>,
    /// The fillings of every listed rule, in the order that they were listed.
    fillings: Vec<Filling>,
    pub position: Position,
    /// A rule is listed once it seems to have no more fillings than this. Until then it
    /// narrows by its bounds alone.
    pub listing_limit: u64,
    /// The work done so far.
    pub steps: u64,
}

impl Narrower {
    pub fn new(size: Size) -> Self {
        Self {
            rules: Vec::with_capacity(MAX_RULES),
            fillings: Vec::with_capacity(1024),
            position: Position::blank(size),
            listing_limit: 0,
            steps: 0,
        }
    }

    /// How many more rules it can take.
    pub fn room(&self) -> usize {
        MAX_RULES - self.rules.len()
    }

    pub fn require(&mut self, rule: Rule) -> Result<(), Conflict> {
        self.steps += RULE_STEPS;
        if rule.cells.is_empty() {
            // An implied total is left over, and there is no cell to make it.
            return Err(Conflict(rule.cells));
        }
        if let Some(cell) = rule.cells.single() {
            let digits = rule.clues().map(|clue| Digits::between(clue.target, clue.target));
            return self.position.keep(cell, digits.collect());
        }
        let bit = 1 << self.rules.len();
        rule.cells.for_each(|cell| self.position.rules_at[cell] |= bit);
        self.position.stale_rules |= bit;
        self.rules.push((rule, Layout::new(rule.cells)));
        Ok(())
    }

    /// Goes back to an earlier position.
    pub fn restore(&mut self, position: &Position) {
        self.position = *position;
        self.fillings.truncate(position.filling_count);
    }

    /// Has the next [`Self::settle`] look at every rule.
    pub fn review_rules(&mut self) {
        self.position.stale_rules = (0..self.rules.len()).map(|index| 1 << index).sum();
    }

    /// Follows every change through, the cheapest work first.
    pub fn settle(&mut self) -> Result<(), Conflict> {
        loop {
            let Position { stale_rules, stale_lines, listed, .. } = self.position;
            if stale_rules & listed != 0 {
                for index in bits(stale_rules & listed) {
                    self.sift(index).map_err(|_| Conflict(self.rules[index].0.cells))?;
                }
            } else if stale_lines != 0 {
                for line in bits(stale_lines) {
                    self.steps += LINE_STEPS;
                    self.position.place_singles(line)?;
                }
            } else if stale_rules == 0 {
                return Ok(());
            } else if !self.list_shortest() {
                for index in bits(stale_rules) {
                    self.bound(index).map_err(|_| Conflict(self.rules[index].0.cells))?;
                }
            }
        }
    }

    fn sift(&mut self, index: usize) -> Result<(), Conflict> {
        let (_, Some(layout)) = &self.rules[index] else { return Ok(()) };
        let (start, end) = self.position.tables[index];
        let table = &mut self.fillings[start as usize..end as usize];
        self.steps += SIFTING_STEPS + table.len() as u64;
        let live = layout.sift(table, &mut self.position)?;
        self.position.tables[index].1 = start + live as u32;
        self.position.stale_rules &= !(1 << index);
        layout.point(&table[..live], &mut self.position)
    }

    /// Lists the stale rules that have the fewest fillings, and says whether there were any.
    fn list_shortest(&mut self) -> bool {
        let listed = self.position.listed;
        let mut limit = FEW_FILLINGS;
        loop {
            let mut shortest = u64::MAX;
            for index in bits(self.position.stale_rules) {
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

    /// A rough count of a rule's fillings, which is also what listing them would cost.
    fn estimate(&mut self, index: usize) -> u64 {
        self.steps += ESTIMATING_STEPS;
        let (rule, Some(layout)) = &self.rules[index] else { return u64::MAX };
        layout.choices(&self.position.candidates) / if rule.is_product() { 64 } else { 16 }
    }

    fn list(&mut self, index: usize, estimate: u64) {
        let (rule, position) = (&self.rules[index].0, &mut self.position);
        let start = self.fillings.len();
        for clue in rule.clues() {
            list_fillings(clue, rule.cells, |cell| position.candidates[cell], &mut self.fillings);
        }
        let end = self.fillings.len();
        position.filling_count = end;
        position.tables[index] = (start as u32, end as u32);
        position.listed |= 1 << index;
        self.steps += RULE_STEPS + LISTING_STEPS_PER_FILLING * estimate.max((end - start) as u64);
    }

    fn bound(&mut self, index: usize) -> Result<(), Conflict> {
        let rule = self.rules[index].0;
        let (allowed, cells_weighed) = rule.bound(&self.position.candidates);
        self.steps += RULE_STEPS + BOUNDING_STEPS_PER_CELL * cells_weighed as u64;
        self.position.stale_rules &= !(1 << index);
        rule.cells.into_iter().try_for_each(|cell| self.position.keep(cell, allowed[cell]))
    }
}
