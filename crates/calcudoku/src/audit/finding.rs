//! Examines one puzzle.

use std::time::{Duration, Instant};

use calcudoku_core::deal::{Dealt, Order};
use calcudoku_core::logic::passes;
use calcudoku_core::search::{Budget, Verdict, solve};
use calcudoku_text::{Language, orders};

use crate::batch;

pub const AMBIGUOUS: &str = "it has more than one solution";

/// What the audit finds in one puzzle.
pub struct Finding {
    pub seed: u64,
    pub breaches: Vec<&'static str>,
    /// Its one-cell cages and givens.
    pub givens: usize,
    /// The passes of the two steps, if they finish it.
    pub passes: Option<usize>,
    pub dealing: Duration,
}

impl Finding {
    /// Deals the puzzle and examines it.
    pub fn new(order: Order, seed: u64) -> Self {
        let start = Instant::now();
        let dealt = batch::deal(order, seed);
        let dealing = start.elapsed();
        let lone = dealt.puzzle.cages().iter().filter(|cage| cage.cells().len() == 1);
        let givens = lone.count() + dealt.puzzle.givens().cells().len();
        Self {
            seed,
            breaches: breaches(order, &dealt),
            givens,
            passes: passes(&dealt.puzzle),
            dealing,
        }
    }
}

/// Each promise that the puzzle breaks, by a recount and by its order's own terms.
pub fn breaches(order: Order, dealt: &Dealt) -> Vec<&'static str> {
    let recount = match solve(&dealt.puzzle, Budget::DEFAULT) {
        Verdict::Unique(only) if only == dealt.solution => None,
        Verdict::Unique(_) | Verdict::None => Some("the recount does not find its solution"),
        Verdict::Several(..) => Some(AMBIGUOUS),
        Verdict::Undecided => Some("the recount ran out of budget"),
    };
    let others =
        order.breaches(dealt).into_iter().map(|each| Language::English.say(orders::breach(each)));
    recount.into_iter().chain(others).collect()
}
