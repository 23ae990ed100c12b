//! Clues that a puzzle implies, because the sum and the product of each line are known.

use super::measure::Measure;
use crate::puzzle::{Axis, Cage, Cells, Clue, Operation, Size};

/// Each implied clue with its cells, those with the fewest cells first.
pub(super) fn implied(size: Size, cages: &[Cage]) -> Vec<(Cells, Clue)> {
    let mut found: Vec<(Cells, Clue)> = Vec::new();
    for (operation, line_target) in
        [(Operation::Add, size.line_sum()), (Operation::Multiply, size.line_product())]
    {
        let is_known = |cage: &&Cage| {
            cage.clue().operation == operation || cage.clue().operation == Operation::Given
        };
        let known: Vec<&Cage> = cages.iter().filter(is_known).collect();
        let largest = known.iter().map(|cage| cage.cells().len()).max().unwrap_or(0);
        for (band, lines) in bands(size) {
            let inside = known.iter().filter(|cage| cage.cells().is_within(band));
            let touching = known.iter().filter(|cage| cage.cells().intersects(band));
            let band_total = |measure: &Measure| lines * measure.of(line_target);

            let left_over = band - inside.clone().map(|cage| cage.cells()).collect();
            let left_over_clue = || {
                Measure::clue(operation, |measure| {
                    band_total(measure) - weigh(measure, inside.clone())
                })
            };
            let is_whole_grid = band == size.cells();
            if left_over != band && (left_over.len() <= largest || is_whole_grid) {
                insert(&mut found, left_over, left_over_clue());
            }

            let covered: Cells = touching.clone().map(|cage| cage.cells()).collect();
            if band.is_within(covered) && (covered - band).len() <= largest {
                let total =
                    |measure: &Measure| weigh(measure, touching.clone()) - band_total(measure);
                insert(&mut found, covered - band, Measure::clue(operation, total));
            }
        }
    }
    found
}

/// Every run of neighbouring lines, and how many lines it has.
fn bands(size: Size) -> impl Iterator<Item = (Cells, i64)> {
    let starts = Axis::BOTH
        .into_iter()
        .flat_map(move |axis| (0..size.get()).map(move |start| (axis, start)));
    starts.flat_map(move |(axis, start)| {
        axis.lines(size).skip(start).scan((Cells::EMPTY, 0), move |band, line| {
            *band = (band.0 | line.cells(size), band.1 + 1);
            Some(*band)
        })
    })
}

fn weigh<'a>(measure: &Measure, cages: impl Iterator<Item = &'a &'a Cage>) -> i64 {
    cages.map(|cage| measure.of(cage.clue().target)).sum()
}

fn insert(found: &mut Vec<(Cells, Clue)>, cells: Cells, clue: Option<Clue>) {
    let Some(clue) = clue else { return };
    let says_nothing = cells.is_empty() && clue.is_met_by(&[]);
    if !says_nothing && !found.contains(&(cells, clue)) {
        let place = found.partition_point(|(other, _)| other.len() <= cells.len());
        found.insert(place, (cells, clue));
    }
}
