/// Counts the time of play from a steady clock, in milliseconds, and leaves out the time that
/// nobody played: a stretch in which the player does nothing counts only if it is short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    /// When the player last did anything, while it runs.
    since: Option<u64>,
}

impl Stopwatch {
    /// The longest stretch that is taken for thinking.
    pub const LONGEST_THOUGHT_MS: u64 = 10 * 60 * 1000;

    /// The time that would be added if the player did something now.
    pub fn pending(self, now: u64) -> u64 {
        let stretch = self.since.map_or(0, |since| now.saturating_sub(since));
        if stretch > Self::LONGEST_THOUGHT_MS { 0 } else { stretch }
    }

    /// Returns the pending time, and from now runs on or stands still.
    pub fn lap(&mut self, now: u64, runs_on: bool) -> u64 {
        let pending = self.pending(now);
        self.since = runs_on.then_some(now);
        pending
    }
}
