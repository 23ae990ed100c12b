//! Game IDs of Keen, from Simon Tatham's puzzles: `SIZE:WALLS,CLUES`.
//!
//! The walls are runs of open edges: `_` is a wall, `a` to `x` are 1 to 24 open edges and a
//! wall, `y` is 25 open edges and no wall. A number after a symbol is its count.

mod read;
mod save;

pub(super) use read::{is_in, read, read_walls};
pub(super) use save::read_save;

use super::walls;
use crate::puzzle::{Cage, Givens, Operation, Puzzle};

/// The number of open edges that `y` stands for.
const LONG_RUN: usize = 25;
const SYMBOLS: &[u8; LONG_RUN + 1] = b"_abcdefghijklmnopqrstuvwxy";
const OPERATION_LETTERS: [char; 4] = ['a', 's', 'm', 'd'];

/// The puzzle's ID, if Keen can hold it: no box, given or hidden operation, and `−` and `÷` on two cells only.
pub fn write(puzzle: &Puzzle) -> Option<String> {
    (puzzle.rules().box_shape().is_none() && *puzzle.givens() == Givens::BLANK).then_some(())?;
    let clues: String = puzzle.cages().iter().map(write_clue).collect::<Option<_>>()?;
    Some(format!("{}:{},{clues}", puzzle.size().get(), write_walls(puzzle)))
}

fn write_walls(puzzle: &Puzzle) -> String {
    let edges = walls::inner_edges(puzzle.size()).map(|edge| walls::is_open(puzzle, edge));
    let (mut runs, mut run) = (Vec::new(), 0);
    for is_open in edges.chain([false]) {
        run += usize::from(is_open);
        if !is_open || run == LONG_RUN {
            runs.push(std::mem::take(&mut run));
        }
    }
    let write_repeats = |same: &[usize]| {
        let symbol = char::from(SYMBOLS[same[0]]).to_string();
        if same.len() > 2 { format!("{symbol}{}", same.len()) } else { symbol.repeat(same.len()) }
    };
    runs.chunk_by(usize::eq).map(write_repeats).collect()
}

fn write_clue(cage: &Cage) -> Option<String> {
    let operation = match cage.clue().operation {
        Operation::Given => Operation::Add,
        Operation::Subtract | Operation::Divide if cage.cells().len() > 2 => return None,
        operation => operation,
    };
    let place = Operation::ARITHMETIC.iter().position(|&known| known == operation)?;
    Some(format!("{}{}", OPERATION_LETTERS[place], cage.clue().target))
}
