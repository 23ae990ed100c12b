/// How deep the reasoning goes. Each depth includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Depth {
    /// Cage fit and singles.
    TwoSteps,
    /// Cages against lines, sets, and the totals of lines.
    Lines,
    /// Fish, parity and short chains.
    Advanced,
}

impl Depth {
    /// Shallowest first.
    pub const ALL: [Self; 3] = [Self::TwoSteps, Self::Lines, Self::Advanced];
}
