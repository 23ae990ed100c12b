/// How deep the reasoning goes, named after the level that first allows it. Each depth includes
/// those before it, and each game has its own techniques at each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the ladders in `techniques` say what each allows")]
pub enum Depth {
    /// Cage fit and singles.
    TwoSteps,
    Hard,
    Expert,
    Master,
    Grandmaster,
}

impl Depth {
    /// Shallowest first.
    pub const ALL: [Self; 5] =
        [Self::TwoSteps, Self::Hard, Self::Expert, Self::Master, Self::Grandmaster];
}
