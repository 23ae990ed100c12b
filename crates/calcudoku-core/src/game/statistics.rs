//! What a player's won games add up to.

use std::collections::{BTreeMap, BTreeSet};

use super::{Game, Outcome};
use crate::calendar::Date;
use crate::puzzle::{Level, Size};

/// A kind of win whose times can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    /// The size.
    pub size: Size,
    /// The level. Shared puzzles have none.
    pub level: Option<Level>,
    /// Whether a hint or a revealed cell was used.
    pub with_help: bool,
}

impl Game {
    /// The kind of win that this is, if it is one.
    fn category(&self) -> Option<Category> {
        let category = Category {
            size: self.size(),
            level: self.level,
            with_help: self.record.help.was_used(),
        };
        (self.outcome == Outcome::Won).then_some(category)
    }

    /// Whether this is a win without help, faster than each of at least one other like it.
    pub fn is_best_among(&self, games: &[Self]) -> bool {
        let Some(category) = self.category().filter(|category| !category.with_help) else {
            return false;
        };
        let rivals = games
            .iter()
            .filter(|game| game.category() == Some(category) && game.puzzle != self.puzzle);
        rivals
            .map(|game| game.record.elapsed_ms)
            .min()
            .is_some_and(|best| self.record.elapsed_ms < best)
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

/// The times of the wins among the games.
pub fn times_by_category(games: &[Game]) -> BTreeMap<Category, Times> {
    let mut oldest_first: Vec<&Game> = games.iter().collect();
    oldest_first.sort_by_key(|game| game.record.played_at_ms);
    let mut times = BTreeMap::<Category, Times>::new();
    for game in oldest_first {
        if let Some(category) = game.category() {
            times.entry(category).or_default().0.push(game.record.elapsed_ms);
        }
    }
    times
}

/// The number of days in a row with a daily puzzle won that was begun on its day.
/// Today does not break the streak until it is over.
pub fn streak(games: &[Game], today: Date) -> usize {
    let wins = games.iter().filter(|game| game.outcome == Outcome::Won);
    let kept: BTreeSet<i32> = wins
        .filter_map(|game| game.daily)
        .filter(|tag| tag.on_time)
        .map(|tag| tag.date.days())
        .collect();
    let last = today.days() - i32::from(!kept.contains(&today.days()));
    (0..).take_while(|back| kept.contains(&(last - back))).count()
}
