//! One file a technique.
//!
//! Each has a `find`, which appends every use of it that rules out something new.

pub(super) mod cage_fit;
pub(super) mod chain;
pub(super) mod claiming;
pub(super) mod confinement;
pub(super) mod fish;
pub(super) mod large_cage;
mod parity;
pub(super) mod part;
pub(super) mod pointing;
pub(super) mod sets;
pub(super) mod singles;
mod subsets;
pub(super) mod totals;
pub(super) mod wings;

use super::reason::Reason;
use super::{Board, Depth};
use crate::puzzle::{Rules, Variant};

/// A technique's search. It leaves the board as it found it.
pub(super) type Find = fn(&mut Board, &mut Vec<Reason>);

/// A game's techniques beyond the two steps, in the order in which they are tried.
pub(super) const fn ladder(rules: Rules) -> &'static [(Depth, Find)] {
    use Depth::{Expert, Grandmaster, Hard, Master};
    const LADDERS: [&[(Depth, Find)]; Variant::ALL.len()] = [
        // Calcudoku. Its Hard and Expert are harder by their operations alone.
        &[
            (Master, pointing::find),
            (Master, claiming::find),
            (Master, sets::find),
            (Master, totals::find_in_lines),
            (Grandmaster, fish::find),
            (Grandmaster, parity::find),
            (Grandmaster, chain::find),
        ],
        // Killer Sudoku.
        &[
            (Hard, totals::find_for_one_cell),
            (Expert, pointing::find),
            (Expert, claiming::find),
            (Expert, confinement::find),
            (Master, sets::find),
            (Master, totals::find_in_runs),
            (Grandmaster, chain::find),
        ],
        // Sudoku.
        &[
            (Hard, confinement::find),
            (Expert, sets::find),
            (Master, fish::find),
            (Master, wings::find),
            (Grandmaster, chain::find),
        ],
    ];
    LADDERS[rules.variant() as usize]
}
