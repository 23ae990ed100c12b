//! The puzzles of a printed worksheet.

use rustc_hash::FxHashSet;

use crate::deal::{Dealer, Dealt, Order, nth_seed};
use crate::notation::share;
use crate::puzzle::Puzzle;

/// Repeats to pass over before taking one. The smallest orders have few puzzles to give.
const MOST_REPEATS: usize = 50;

/// The endless batch of this seed, without the puzzles that it has dealt already.
pub fn puzzles(order: Order, seed: u64) -> impl Iterator<Item = Dealt> {
    let (mut dealer, mut seen, mut repeats) = (Dealer::default(), Vec::<Puzzle>::new(), 0);
    (0..).map(move |n| dealer.deal(order, nth_seed(seed, n))).filter(move |dealt| {
        let is_wanted = repeats == MOST_REPEATS || !seen.contains(&dealt.puzzle);
        repeats = if is_wanted { 0 } else { repeats + 1 };
        seen.extend(is_wanted.then(|| dealt.puzzle.clone()));
        is_wanted
    })
}

/// How many different puzzles a sheet has.
pub fn different(sheet: &[Dealt]) -> usize {
    sheet.iter().map(|dealt| &dealt.puzzle).collect::<FxHashSet<_>>().len()
}

/// A few characters that stand for a sheet's puzzles, the same in every release.
pub fn fingerprint(sheet: &[Dealt]) -> String {
    share::fingerprint(&sheet.iter().map(|dealt| share::encode(&dealt.puzzle)).collect::<String>())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::puzzle::{Level, Size};

    #[test]
    fn the_smallest_puzzles_do_not_repeat_and_do_not_run_out() {
        let order = Order::nearest(Size::MIN, Level::Easy, false);
        let first: HashSet<Puzzle> = puzzles(order, 1).take(60).map(|dealt| dealt.puzzle).collect();
        assert_eq!(first.len(), 60);
        assert_eq!(puzzles(order, 1).take(600).count(), 600);
    }
}
