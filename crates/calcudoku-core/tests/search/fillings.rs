use calcudoku_core::puzzle::{
    Cell, Cells, Clue, Digit, Digits, Filling, Grid, Operation, Size, list_fillings,
};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::planted;

/// Every choice of candidates that repeats no digit in a line.
fn choices(cells: Cells, candidates: &Grid<Digits>) -> Vec<Vec<Digit>> {
    cells.fold(vec![Vec::new()], |starts, cell| {
        let extend = |start: Vec<Digit>| {
            let rivals = cells.zip(&start).filter(|(other, _)| other.shares_line_with(cell));
            let open = candidates[cell] - rivals.map(|(_, &digit)| digit).collect();
            open.map(move |digit| [&start[..], &[digit]].concat())
        };
        starts.into_iter().flat_map(extend).collect()
    })
}

#[test]
fn each_filling_is_listed_once() {
    for mut rng in planted::rngs(1500) {
        let rng = &mut rng;
        let cells = planted::shape(rng, Size::MAX.cells(), Filling::MAX_CELLS);
        let candidates = Grid::from_fn(|_| {
            Size::MAX.digits().sample(rng, 16 / cells.len() + 1).into_iter().collect()
        });
        let mut expected = choices(cells, &candidates);
        let Some(digits) = expected.iter().choose(rng) else { continue };
        let mut clue = planted::clue(rng, digits);
        clue.target += u64::from(rng.random_ratio(1, 5));
        expected.retain(|digits| clue.is_met_by(digits));

        let mut found = Vec::new();
        assert!(list_fillings(clue, cells, |cell| candidates[cell], &mut found));
        let mut found: Vec<Vec<Digit>> = found.iter().map(|each| each.digits().collect()).collect();
        found.sort();
        assert_eq!(found, expected, "{clue} on {cells:?}");
    }
}

#[test]
fn targets_out_of_reach_have_no_filling() {
    let row = |length| (0..length).map(|column| Cell::new(0, column).unwrap()).collect();
    for operation in Operation::ARITHMETIC.into_iter().chain([Operation::Hidden]) {
        for (target, length) in [1 << 31, (1 << 32) - 1, (1 << 32) + 6, u64::MAX]
            .into_iter()
            .flat_map(|target| [2, 3, 7].map(|length| (target, length)))
        {
            let mut found = Vec::new();
            list_fillings(
                Clue::new(target, operation),
                row(length),
                |_| Size::MAX.digits(),
                &mut found,
            );
            assert_eq!(found, []);
        }
    }
}
