//! One file a technique.
//!
//! Each has a `find`, which appends every use of it that rules out something new.

pub(super) mod cage_fit;
pub(super) mod chain;
pub(super) mod claiming;
pub(super) mod fish;
mod parity;
pub(super) mod part;
pub(super) mod pointing;
pub(super) mod sets;
pub(super) mod singles;
mod subsets;
pub(super) mod totals;

use super::reason::Reason;
use super::{Board, Depth};

/// A technique's search. It leaves the board as it found it.
pub(super) type Find = fn(&mut Board, &mut Vec<Reason>);

/// The techniques beyond the two steps, in the order in which they are tried.
pub(super) const LADDER: [(Depth, Find); 7] = [
    (Depth::Lines, pointing::find),
    (Depth::Lines, claiming::find),
    (Depth::Lines, sets::find),
    (Depth::Lines, totals::find),
    (Depth::Advanced, fish::find),
    (Depth::Advanced, parity::find),
    (Depth::Advanced, chain::find),
];
