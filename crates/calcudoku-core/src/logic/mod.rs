//! Human reasoning. One set of techniques proves, grades, hints and explains.
//!
//! A technique finds reasons: a few bytes that say where it applies. That is all that dealing
//! and [`grade`] pay for. A [`hint`] or a [`walkthrough`] picks the few reasons that its digit
//! rests on, and only then gathers their evidence into [`Step`]s.

mod board;
mod candidates;
mod depth;
mod effort;
mod explain;
mod grade;
mod hint;
mod plan;
mod reason;
mod scene;
#[cfg(test)]
mod soundness;
mod step;
mod techniques;
#[cfg(test)]
mod test_board;
mod trace;
mod two_steps;
mod walkthrough;

pub(crate) use board::{Board, LaidCage};
pub use depth::Depth;
pub use grade::grade;
pub use hint::{Advice, Hint, hint};
pub use scene::Scene;
pub use step::{Argument, CageFit, Effect, Obstacle, Place, Share, Split, Step, Total, Ways, Wing};
pub use techniques::chain::{Compulsion, Contradiction};
pub use techniques::totals::Measure;
pub use two_steps::passes;
pub use walkthrough::{Walkthrough, walkthrough};
