//! Working back from a digit to the few reasons that it rests on.

use super::Board;
use super::reason::Reason;
use super::techniques::singles::Single;
use crate::puzzle::{Cells, Digits, Grid};

/// A reason that was found on the way to a digit.
pub(super) struct Found {
    pub reason: Reason,
    pub ruled_out: Grid<Digits>,
    pub effort: u32,
    /// How many entries of the log it could build on.
    pub after: usize,
}

/// The reasons that a single needs, in order, each with the candidates that it is needed for.
pub(super) struct Route {
    pub reasons: Vec<(Reason, Grid<Digits>)>,
    pub single: Single,
    pub effort: u32,
}

pub(super) struct Tracer<'a> {
    board: &'a mut Board,
    start: Grid<Digits>,
    log: &'a [Found],
    needed_for: Vec<Option<Grid<Digits>>>,
    effort: u32,
}

impl<'a> Tracer<'a> {
    /// A tracer back to the candidates `start`. It overwrites those of the board.
    pub fn new(board: &'a mut Board, start: Grid<Digits>, log: &'a [Found]) -> Self {
        Self { board, start, log, needed_for: Vec::new(), effort: 0 }
    }

    /// The route to a single that takes `effort` itself, if the whole takes less than `limit`.
    pub fn route(&mut self, single: Single, effort: u32, limit: u32) -> Option<Route> {
        (self.needed_for, self.effort) = (vec![None; self.log.len()], effort);
        let rivals = single.rivals(self.board.rules);
        let holds = |board: &mut Board| board.marks.candidates.and(&rivals) == Grid::NONE;
        self.support(self.log.len(), rivals.marked(), &holds);
        let mut reasons = Vec::new();
        for (place, found) in self.log.iter().enumerate().rev() {
            if self.effort >= limit {
                return None;
            }
            if let Some(wanted) = self.needed_for[place] {
                let holds =
                    |board: &mut Board| wanted.minus(&found.reason.rules_out(board)) == Grid::NONE;
                self.support(found.after, found.reason.scope(self.board), &holds);
                reasons.push((found.reason, wanted));
            }
        }
        reasons.reverse();
        (self.effort < limit).then_some(Route { reasons, single, effort: self.effort })
    }

    /// Marks as needed what a claim needs of the first `count` entries of the log.
    fn support(&mut self, count: usize, scope: Cells, holds: &dyn Fn(&mut Board) -> bool) {
        if self.holds_with(&[], holds) {
            return;
        }
        let in_scope = self.start.within(scope);
        let is_relevant = |&place: &usize| self.log[place].ruled_out.and(&in_scope) != Grid::NONE;
        // Entries that are needed anyway cost nothing, so they go first and are dropped last.
        let (mut kept, others): (Vec<usize>, Vec<usize>) =
            (0..count).filter(is_relevant).partition(|&place| self.needed_for[place].is_some());
        kept.extend(others);
        for position in (0..kept.len()).rev() {
            let place = kept.remove(position);
            if !self.holds_with(&kept, holds) {
                kept.insert(position, place);
            }
        }
        self.holds_with(&kept, holds);
        let mut missed = missed(self.board, &in_scope, holds);
        for place in kept {
            let Found { ruled_out, effort, .. } = &self.log[place];
            let needed_for = self.needed_for[place].get_or_insert_with(|| {
                self.effort += effort;
                Grid::NONE
            });
            *needed_for = needed_for.or(&missed.and(ruled_out));
            missed = missed.minus(ruled_out);
        }
    }

    fn holds_with(&mut self, entries: &[usize], holds: &dyn Fn(&mut Board) -> bool) -> bool {
        let strike = |left: Grid<Digits>, &place: &usize| left.minus(&self.log[place].ruled_out);
        self.board.marks.candidates = entries.iter().fold(self.start, strike);
        holds(self.board)
    }
}

/// Gives the board back as many of these candidates as a claim can bear, and returns the rest:
/// those whose absence it rests on.
pub(super) fn missed(
    board: &mut Board,
    candidates: &Grid<Digits>,
    holds: &dyn Fn(&mut Board) -> bool,
) -> Grid<Digits> {
    let absent = candidates.minus(&board.marks.candidates);
    for cell in absent.marked() {
        let mut bears = |digits: Digits| {
            let without = board.marks.candidates[cell];
            board.marks.candidates[cell] |= digits;
            let still_holds = holds(board);
            if !still_holds {
                board.marks.candidates[cell] = without;
            }
            still_holds
        };
        // Most cells do not matter at all.
        if !bears(absent[cell]) && absent[cell].len() > 1 {
            for digit in absent[cell] {
                bears(Digits::only(digit));
            }
        }
    }
    candidates.minus(&board.marks.candidates)
}
