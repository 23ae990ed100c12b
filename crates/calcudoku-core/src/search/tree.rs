//! Tries a digit, follows it through, and backtracks.

use std::ops::ControlFlow;

use super::implied::implied_rules;
use super::narrowing::Narrower;
use super::position::Conflict;
use super::rule::Rule;
use super::{Budget, Verdict};
use crate::puzzle::{Cell, Digit, Digits, Grid, Size, Solution};

/// Most puzzles end within this, with no implied rules and few fillings listed.
const FIRST_ROUND_STEPS: u64 = 300_000;
const IMPLYING_STEPS: u64 = 100_000;
const CHOOSING_STEPS: u64 = 200;

/// At the top, a rule is listed if it has up to one filling for so many steps of the round.
const STEPS_PER_FILLING: u64 = 512;
/// This bounds the memory, at about a megabyte a rule.
const MOST_FILLINGS_AT_TOP: u64 = 100_000;
/// Further down, a list is thrown away on backtracking, so only a short one pays.
const MOST_FILLINGS_BELOW: u64 = 256;

/// Searches for squares that meet the cages, which need not cover the grid.
pub(super) fn search(size: Size, cages: &[Rule], budget: &mut Budget) -> Verdict {
    if budget.steps() == 0 {
        return Verdict::Undecided;
    }
    let mut tree = Tree {
        size,
        narrower: Narrower::new(size),
        blame: Grid::filled(1),
        furthest: Grid::filled(Digits::EMPTY),
        most_decided: 0,
        first: None,
        stop_at: 0,
    };
    let verdict = tree.run(cages, budget.steps()).unwrap_or(Verdict::None);
    budget.spend(tree.narrower.steps);
    verdict
}

struct Tree {
    size: Size,
    narrower: Narrower,
    /// How often each cell has been part of a conflict.
    blame: Grid<u32>,
    /// Each cell's digit in the fullest grid so far, and how many cells this round's fullest had.
    furthest: Grid<Digits>,
    most_decided: usize,
    first: Option<Solution>,
    /// The count of steps at which this round gives up.
    stop_at: u64,
}

impl Tree {
    /// Searches in ever longer rounds. Each starts again from the top, where the blame that
    /// the others gathered undoes a poor early choice.
    fn run(&mut self, cages: &[Rule], budget: u64) -> Result<Verdict, Conflict> {
        for &cage in cages {
            self.narrower.require(cage)?;
        }
        let mut round_steps = FIRST_ROUND_STEPS;
        loop {
            self.narrower.listing_limit =
                (round_steps / STEPS_PER_FILLING).min(MOST_FILLINGS_AT_TOP);
            self.narrower.settle()?;
            let top = self.narrower.position;
            self.narrower.listing_limit = MOST_FILLINGS_BELOW;
            self.stop_at = budget.min(self.narrower.steps + round_steps);
            match self.explore() {
                ControlFlow::Continue(()) => {
                    return Ok(self.first.map_or(Verdict::None, Verdict::Unique));
                }
                ControlFlow::Break(Verdict::Undecided) if self.stop_at < budget => {}
                ControlFlow::Break(verdict) => return Ok(verdict),
            }
            self.narrower.restore(&top);
            if round_steps == FIRST_ROUND_STEPS {
                self.narrower.steps += IMPLYING_STEPS;
                let implied = implied_rules(self.size, cages, &top.candidates);
                for rule in implied.into_iter().take(self.narrower.room()) {
                    self.narrower.require(rule)?;
                }
            }
            self.narrower.review_rules();
            // Old blame fades, or each round would begin as the last did.
            self.size.cells().for_each(|cell| self.blame[cell] = self.blame[cell] / 4 + 1);
            self.most_decided = 0;
            round_steps = round_steps.saturating_mul(2);
        }
    }

    /// Visits every solution below a settled position, unless a verdict comes first.
    fn explore(&mut self) -> ControlFlow<Verdict> {
        while let Some((cell, digit)) = self.choose() {
            if self.narrower.steps >= self.stop_at {
                return ControlFlow::Break(Verdict::Undecided);
            }
            let before = self.narrower.position;
            if self.suppose(cell, Digits::only(digit)) {
                self.explore()?;
            }
            self.narrower.restore(&before);
            if !self.suppose(cell, self.size.digits().without(digit)) {
                return ControlFlow::Continue(());
            }
        }
        let found =
            Solution::new(self.size, |cell| self.narrower.position.candidates[cell].first());
        match (self.first, found) {
            (Some(first), Some(found)) if first != found => {
                return ControlFlow::Break(Verdict::Several(first, found));
            }
            _ => self.first = self.first.or(found),
        }
        ControlFlow::Continue(())
    }

    /// Narrows the cell to these digits, and says whether that holds up.
    fn suppose(&mut self, cell: Cell, digits: Digits) -> bool {
        let outcome =
            self.narrower.position.keep(cell, digits).and_then(|()| self.narrower.settle());
        if let Err(Conflict(cells)) = outcome {
            cells.for_each(|cell| self.blame[cell] += 1);
        }
        outcome.is_ok()
    }

    /// The undecided cell with the fewest candidates for its blame, and one of them.
    fn choose(&mut self) -> Option<(Cell, Digit)> {
        self.narrower.steps += CHOOSING_STEPS;
        let candidates = &self.narrower.position.candidates;
        let (mut best, mut best_count, mut best_blame) = (None, 1, 0);
        let mut decided = 0;
        for cell in self.size.cells() {
            let (count, blame) = (candidates[cell].len() as u64, u64::from(self.blame[cell]));
            decided += usize::from(count == 1);
            if count > 1 && count * best_blame < best_count * blame {
                (best, best_count, best_blame) = (Some(cell), count, blame);
            }
        }
        let cell = best?;
        if decided > self.most_decided {
            self.most_decided = decided;
            for cell in self.size.cells().filter(|&cell| candidates[cell].len() == 1) {
                self.furthest[cell] = candidates[cell];
            }
        }
        // What got furthest is tried again. Always the smallest digit would starve every large sum.
        let proven = self.first.map_or(self.furthest[cell], |first| Digits::only(first[cell]));
        let any = candidates[cell].into_iter().nth((self.narrower.steps % best_count) as usize);
        Some((cell, (proven & candidates[cell]).first().or(any)?))
    }
}
