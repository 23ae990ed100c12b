//! Choosing the next digit: the one with the fewest and easiest steps.

use super::reason::Reason;
use super::techniques::{cage_fit, chain, ladder, singles};
use super::trace::{Found, Route, Tracer};
use super::{Board, Depth, effort};
use crate::puzzle::{Cells, Grid};

/// With a digit in hand, look for an easier one only this far: cage fit, the techniques beyond it,
/// and cage fit again.
const ROUNDS_TO_COMPARE: usize = 3;

/// The easiest route to a digit within this depth.
///
/// A chain is found by following a few of its consequences, so more knowledge can hide one that
/// still holds. `proved` has the reasons that took the puzzle furthest, to fall back on.
pub(super) fn next_digit(board: &mut Board, depth: Depth, proved: &[Reason]) -> Option<Route> {
    let (start, candidates) = (board.checkpoint(), board.marks.candidates);
    let (mut log, mut best) = (Vec::new(), None::<Route>);
    for round in 0.. {
        let (singles, reached) = (singles::find(board), board.marks.candidates);
        for single in singles {
            board.roll_back(&start);
            let effort = effort::of_single(board, single);
            let limit = best.as_ref().map_or(u32::MAX, |best| best.effort);
            if effort < limit {
                best = Tracer::new(board, candidates, &log).route(single, effort, limit).or(best);
            }
        }
        board.roll_back(&start);
        board.marks.candidates = reached;
        let depth = match &best {
            None => depth,
            Some(_) if round >= ROUNDS_TO_COMPARE => break,
            Some(best) if best.effort <= effort::LEAST_BEYOND_TWO_STEPS => Depth::TwoSteps,
            Some(_) => depth.min(Depth::Master),
        };
        let reasons = easiest_reasons(board, depth, proved);
        if reasons.is_empty() {
            break;
        }
        record(board, &reasons, &mut log);
    }
    board.roll_back(&start);
    best
}

/// Every reason of the least depth that has any.
fn easiest_reasons(board: &mut Board, limit: Depth, proved: &[Reason]) -> Vec<Reason> {
    let mut found = Vec::new();
    cage_fit::find(board, &mut found);
    for rungs in ladder(board.rules).chunk_by(|one, next| one.0 == next.0) {
        if found.is_empty() && rungs[0].0 <= limit {
            board.shorten_lists();
            // Every cage fits, so a chain need not fit them again.
            board.marks.changed = Cells::EMPTY;
            rungs.iter().for_each(|(_, find)| find(board, &mut found));
        }
    }
    if found.is_empty() && limit == Depth::Grandmaster {
        found.extend(proved.iter().filter(|reason| reason.is_news(board)));
    }
    found
}

/// Adds a round of reasons to the log, easiest first, and strikes what they rule out.
fn record(board: &mut Board, reasons: &[Reason], log: &mut Vec<Found>) {
    let (after, mut struck) = (log.len(), Grid::NONE);
    for mut reason in reasons.iter().copied() {
        if let Reason::Chain { cell, digit, through } = &mut reason {
            *through = chain::shorten(board, *cell, *digit, *through);
        }
        let (ruled_out, effort) = (reason.rules_out(board), effort::of_reason(board, reason));
        let place = after + log[after..].partition_point(|easier| easier.effort <= effort);
        log.insert(place, Found { reason, ruled_out, effort, after });
        struck = struck.or(&ruled_out);
    }
    board.strike(&struck);
}
