//! Human reasoning. One set of techniques proves, grades, hints and explains.

mod board;
mod depth;
mod scene;
mod techniques;
mod two_steps;

pub(crate) use board::Board;
pub use depth::Depth;
pub use scene::Scene;
