//! Tries a digit, follows it through, and backtracks.

use std::ops::ControlFlow;

use super::constraint::Constraint;
use super::implied::{balances, implied_constraints};
use super::narrowing::Narrower;
use super::position::DeadEnd;
use super::{Budget, Verdict};
use crate::puzzle::{Cell, Digit, Digits, Grid, Rules, Size, Solution};

/// Most puzzles end within this, with no implied constraints and few fillings listed.
const FIRST_ROUND_STEPS: u64 = 300_000;
/// A puzzle with no loose constraint that outlasts such a round is hard, and not unlucky. Starting
/// again would only throw work away.
const LONGEST_TIGHT_ROUND: u64 = 4_000_000;
/// In a hard puzzle, the cell that was supposed takes more blame than those where that failed.
const BLAME_FOR_SUPPOSING: u32 = 4;
const IMPLYING_STEPS: u64 = 100_000;
const CHOOSING_STEPS: u64 = 200;

/// At the top, a constraint is listed if it has up to one filling for so many steps of the round.
const STEPS_PER_FILLING: u64 = 512;
/// This bounds the memory, at about a megabyte a constraint.
const MOST_FILLINGS_AT_TOP: u64 = 100_000;
/// Further down, a list is thrown away on backtracking, so only a short one pays.
const MOST_FILLINGS_BELOW: u64 = 256;

/// Searches for squares that meet the cages, which need not cover the grid.
pub(super) fn search(rules: Rules, cages: &[Constraint], budget: &mut Budget) -> Verdict {
    if budget.steps() == 0 {
        return Verdict::Undecided;
    }
    let mut tree = Tree {
        rules,
        size: rules.size(),
        narrower: Narrower::new(rules),
        blame: Grid::filled(1),
        furthest: Grid::filled(Digits::EMPTY),
        most_decided: 0,
        first: None,
        is_hard: false,
        stop_at: 0,
    };
    let verdict = tree.run(cages, budget.steps()).unwrap_or(Verdict::None);
    budget.spend(tree.narrower.steps);
    verdict
}

struct Tree {
    rules: Rules,
    size: Size,
    narrower: Narrower,
    /// How often each cell has been part of a dead end.
    blame: Grid<u32>,
    /// Each cell's digit in the fullest grid so far, and how many cells this round's fullest had.
    furthest: Grid<Digits>,
    most_decided: usize,
    first: Option<Solution>,
    /// Whether this is the last round of a hard puzzle, which is after a small tree and not luck.
    is_hard: bool,
    /// The count of steps at which this round gives up.
    stop_at: u64,
}

impl Tree {
    /// Searches in ever longer rounds. Each starts again from the top, where the blame that
    /// the others gathered undoes a poor early choice.
    fn run(&mut self, cages: &[Constraint], budget: u64) -> Result<Verdict, DeadEnd> {
        for &cage in cages {
            self.narrower.require(cage)?;
        }
        let mut round_steps = FIRST_ROUND_STEPS;
        loop {
            self.narrower.listing_limit =
                (round_steps / STEPS_PER_FILLING).min(MOST_FILLINGS_AT_TOP);
            self.narrower.settle()?;
            let top = self.narrower.position;
            self.is_hard =
                round_steps > LONGEST_TIGHT_ROUND && !self.narrower.has_loose_constraint();
            self.narrower.listing_limit = MOST_FILLINGS_BELOW;
            self.stop_at =
                if self.is_hard { budget } else { budget.min(self.narrower.steps + round_steps) };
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
                let implied = implied_constraints(self.rules, cages, &top.candidates);
                for constraint in implied.into_iter().take(self.narrower.room()) {
                    self.narrower.require(constraint)?;
                }
                let balances = balances(self.rules, cages, &top.candidates).into_iter();
                balances
                    .take(self.narrower.room())
                    .for_each(|it| self.narrower.require_balance(it));
            }
            self.narrower.review_constraints();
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
        if let Err(DeadEnd(cells)) = outcome {
            cells.for_each(|cell| self.blame[cell] = self.blame[cell].saturating_add(1));
            self.blame[cell] =
                self.blame[cell].saturating_add(BLAME_FOR_SUPPOSING * u32::from(self.is_hard));
        }
        outcome.is_ok()
    }

    /// The undecided cell with the fewest candidates for its blame, and one of them.
    fn choose(&mut self) -> Option<(Cell, Digit)> {
        self.narrower.steps += CHOOSING_STEPS;
        let candidates = &self.narrower.position.candidates;
        let (mut best, mut best_cost, mut best_blame) = (None, 1, 0);
        let mut decided = 0;
        for cell in self.size.cells() {
            let (count, blame) = (candidates[cell].len() as u64, u64::from(self.blame[cell]));
            decided += usize::from(count == 1);
            let cost = if self.is_hard { count * count } else { count };
            if count > 1 && cost * best_blame < best_cost * blame {
                (best, best_cost, best_blame) = (Some(cell), cost, blame);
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
        let promising = self.first.map_or(self.furthest[cell], |first| Digits::only(first[cell]));
        let any = candidates[cell]
            .into_iter()
            .nth((self.narrower.steps % candidates[cell].len() as u64) as usize);
        Some((cell, (promising & candidates[cell]).first().or(any)?))
    }
}
