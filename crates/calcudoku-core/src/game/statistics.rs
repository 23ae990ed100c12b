//! What a player's won games add up to.

use std::collections::{BTreeMap, BTreeSet};

use super::Win;
use crate::calendar::Date;
use crate::puzzle::{Level, Rules};

/// Time zones span 26 hours, so one can be two dates ahead of another.
const MOST_DAYS_AHEAD: i32 = 2;

/// A kind of win whose times can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    /// The game and its size.
    pub rules: Rules,
    /// The level. Shared puzzles have none.
    pub level: Option<Level>,
    /// Whether any help was used.
    pub with_help: bool,
}

impl Win {
    fn category(&self) -> Category {
        Category { rules: self.rules, level: self.level, with_help: self.record.help.was_used() }
    }

    /// Whether it had no help, and is faster than each of at least one other like it.
    pub fn is_best_among<'a>(&self, wins: impl Iterator<Item = &'a Self>) -> bool {
        let rivals = wins.filter(|win| win.category() == self.category() && win.id != self.id);
        let best = rivals.map(|win| win.record.elapsed_ms).min();
        !self.category().with_help && best.is_some_and(|best| self.record.elapsed_ms < best)
    }
}

/// The times of some wins, in milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Times(Vec<u64>);

impl Times {
    /// Oldest first.
    pub fn in_order(&self) -> &[u64] {
        &self.0
    }

    /// The shortest.
    pub fn best(&self) -> Option<u64> {
        self.0.iter().copied().min()
    }

    /// The middle one, or the mean of the middle two.
    pub fn median(&self) -> Option<u64> {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        let lower = sorted.get(sorted.len().checked_sub(1)? / 2)?;
        Some(lower.midpoint(*sorted.get(sorted.len() / 2)?))
    }
}

/// The times of the wins.
pub fn times_by_category<'a>(wins: impl Iterator<Item = &'a Win>) -> BTreeMap<Category, Times> {
    let mut oldest_first: Vec<&Win> = wins.collect();
    oldest_first.sort_by_key(|win| win.record.played_at_ms);
    let mut times = BTreeMap::<Category, Times>::new();
    for win in oldest_first {
        times.entry(win.category()).or_default().0.push(win.record.elapsed_ms);
    }
    times
}

/// The number of days in a row with a daily puzzle won that was begun on time.
///
/// Today does not break the streak until it is over. The days just after it count too: a player
/// who has flown west may have won them already.
pub fn streak<'a>(wins: impl Iterator<Item = &'a Win>, today: Date) -> usize {
    let on_time = wins.filter_map(|win| win.daily).filter(|tag| tag.on_time);
    let kept: BTreeSet<i32> = on_time.map(|tag| tag.date.days()).collect();
    let run_up_to = |last: i32| (0..).take_while(|back| kept.contains(&(last - back))).count();
    (-1..=MOST_DAYS_AHEAD).map(|days| run_up_to(today.days() + days)).max().unwrap_or_default()
}
