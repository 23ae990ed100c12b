//! JSON, for programs: puzzles, dealt puzzles and verdicts.

mod read;
mod write;

pub(super) use read::{is_whole, read};
pub use write::{Remarks, verdict_key, write_dealt, write_verdict};
