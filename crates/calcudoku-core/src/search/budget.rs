/// A limit on the work of a search, counted in steps so that no clock is needed.
///
/// Each kind of work is charged by its cost: a step is about a nanosecond of a desktop core.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(u64);

impl Budget {
    /// Far more than any published puzzle needs: a few seconds at worst.
    pub const DEFAULT: Self = Self(2_000_000_000);
    /// Little enough to spend while a page opens.
    pub const QUICK: Self = Self(15_000_000);

    /// A budget of so many steps.
    pub const fn of_steps(steps: u64) -> Self {
        Self(steps)
    }

    /// The steps that it allows.
    pub const fn steps(self) -> u64 {
        self.0
    }

    pub(super) const fn spend(&mut self, steps: u64) {
        self.0 = self.0.saturating_sub(steps);
    }
}
