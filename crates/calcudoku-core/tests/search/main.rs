//! The search, against a plainly written one and against puzzles whose answer is known.

#![expect(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod brute_force;
mod diagnosis;
mod fillings;
mod planted;
mod verdicts;
