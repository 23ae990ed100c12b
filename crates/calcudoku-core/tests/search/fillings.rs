use calcudoku_core::puzzle::{
    Cage, Cell, Cells, Clue, Digit, Digits, Filling, Grid, Operation, Rules, Size, Variant,
    list_fillings,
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
        assert!(list_fillings(Size::MAX.into(), clue, cells, |cell| candidates[cell], &mut found));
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
                Size::MAX.into(),
                Clue::new(target, operation),
                row(length),
                |_| Size::MAX.digits(),
                &mut found,
            );
            assert_eq!(found, []);
        }
    }
}

#[test]
fn a_cage_of_different_digits_has_the_combinations_of_its_fillings() {
    let rules = Rules::at_least(Variant::Killer, Size::MAX);
    let mut filled = 0;
    for mut rng in planted::rngs(600) {
        let rng = &mut rng;
        let cells = planted::shape(rng, Size::MAX.cells(), 9);
        let candidates = Grid::from_fn(|_| Size::MAX.digits().sample(rng, 3).into_iter().collect());
        let mut expected = choices(cells, &candidates);
        let Some(digits) = expected.iter().choose(rng).filter(|it| it.len() > 1) else { continue };
        let clue = Clue::new(digits.iter().map(|it| it.value()).sum(), Operation::AddDistinct);
        expected.retain(|digits| clue.is_met_by(digits));
        let mut listed = Vec::new();
        if list_fillings(rules, clue, cells, |cell| candidates[cell], &mut listed) {
            assert_eq!(listed.len(), expected.len());
        }
        expected.iter_mut().for_each(|digits| digits.sort());
        expected.sort();
        expected.dedup();
        filled += usize::from(!expected.is_empty());
        assert_eq!(
            Cage::new(cells, clue).unwrap().combinations(rules, |cell| candidates[cell]),
            Some(expected)
        );
    }
    assert!(filled > 200, "{filled}");
}
