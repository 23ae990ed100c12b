use std::path::PathBuf;

use calcudoku_core::notation::{Letters, read};
use calcudoku_core::puzzle::{Cells, Clue, Draft, DraftCage, Operation, Puzzle, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// Seeded puzzles of every size, with cages of any shape and targets of any length.
pub fn puzzles(count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(|seed| {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let size = Size::all().choose(rng).unwrap();
        let largest = [1, 2, 4, 4, 6, 30, 500].into_iter().choose(rng).unwrap();
        let (mut free, mut cages) = (size.cells(), Vec::new());
        while let Some(start) = free.choose(rng) {
            let mut cells = Cells::only(start);
            for _ in 1..rng.random_range(1..=largest) {
                cells |= (cells.neighbours() & free).choose(rng).into_iter().collect();
            }
            free -= cells;
            let operations = Operation::ARITHMETIC.into_iter().chain([Operation::Hidden]);
            let bits = [3, 3, 6, 12, 64].into_iter().choose(rng).unwrap();
            let target = rng.random_range(1..=u64::MAX >> (64 - bits));
            cages.push(DraftCage {
                cells,
                clue: Some(Clue::new(target, operations.choose(rng).unwrap())),
            });
        }
        Draft::new(size, cages).finish().unwrap()
    })
}

/// A 3×3 with five kinds of clue and the largest target.
pub fn odd_clues() -> Puzzle {
    let size = Size::MIN;
    let cage = |places: &[usize], target, operation| DraftCage {
        cells: places
            .iter()
            .map(|place| size.cell(place / 3, place % 3).unwrap())
            .collect::<Cells>(),
        clue: Some(Clue::new(target, operation)),
    };
    let cages = vec![
        cage(&[0, 1], 1, Operation::Subtract),
        cage(&[2, 5], u64::MAX, Operation::Multiply),
        cage(&[3, 6], 3, Operation::Divide),
        cage(&[4], 2, Operation::Given),
        cage(&[7, 8], 45, Operation::Hidden),
    ];
    Draft::new(size, cages).finish().unwrap()
}

/// A file of `typed/same`. Each of them is the puzzle of [`expected`].
pub fn same(name: &str) -> String {
    std::fs::read_to_string(typed().join("same").join(name)).unwrap()
}

/// The folder of typed puzzles.
pub fn typed() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/notation/typed"].iter().collect()
}

pub fn expected() -> Puzzle {
    read(include_str!("typed/expected.json"), Letters::Rows).unwrap().puzzle
}

/// The rows of `letters.txt`, and its clues as label, target and sign.
pub fn letters() -> (String, Vec<(String, String, String)>) {
    let text = same("letters.txt");
    let (rows, clues) = text.split_once("\n\n").unwrap();
    let split = |line: &str| {
        let target = line[2..].trim_end_matches(['+', '-', '*', '/']);
        (line[..1].to_owned(), target.to_owned(), line[2 + target.len()..].to_owned())
    };
    (rows.to_owned(), clues.lines().map(split).collect())
}

/// The place among the puzzle's cages of the one that holds the cell.
pub fn cage_number(puzzle: &Puzzle, cell: calcudoku_core::puzzle::Cell) -> usize {
    puzzle.cages().iter().position(|cage| cage.cells().contains(cell)).unwrap()
}
