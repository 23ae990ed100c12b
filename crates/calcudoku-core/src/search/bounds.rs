//! Narrows a cage that has too many fillings to list, by the least and most that it can make.

use super::measure::Measure;
use crate::puzzle::{Axis, Cell, Cells, Clue, Digit, Digits, Grid, Operation, Size};

/// The candidates that the clue's bounds leave to the cells; empty if it cannot be met.
/// Adds the number of cells weighed to `work`.
pub(super) fn narrow(
    clue: Clue,
    cells: Cells,
    candidates: &Grid<Digits>,
    work: &mut u64,
) -> Grid<Digits> {
    let cells: Vec<Cell> = cells.collect();
    let mut allowed = Grid::filled(Digits::EMPTY);
    let digits: Vec<Digit> = cells.iter().map_while(|&cell| candidates[cell].single()).collect();
    *work += cells.len() as u64;
    if digits.len() == cells.len() {
        return if clue.is_met_by(&digits) { *candidates } else { allowed };
    }
    let mut allow = |total: Clue, largest: Digit| {
        let mut narrowed = *candidates;
        cells.iter().for_each(|&cell| narrowed[cell] &= Digits::between(1, largest.value()));
        if narrow_to_total(total, &cells, &mut narrowed, work).is_some() {
            cells.iter().for_each(|&cell| allowed[cell] |= narrowed[cell]);
        }
    };
    for &operation in clue.operation.readings(cells.len()) {
        let reading = Clue { operation, ..clue };
        if matches!(operation, Operation::Add | Operation::Multiply) {
            allow(reading, Digit::MAX);
            continue;
        }
        for largest in cells.iter().map(|&cell| candidates[cell]).collect::<Digits>() {
            if let Some(total) = reading.total_given_largest(largest) {
                allow(total, largest);
            }
        }
    }
    allowed
}

fn narrow_to_total(
    total: Clue,
    cells: &[Cell],
    candidates: &mut Grid<Digits>,
    work: &mut u64,
) -> Option<()> {
    // A target with a prime factor above 7 does not come back from its measures.
    if Measure::clue(total.operation, |measure| measure.of(total.target)) != Some(total) {
        return None;
    }
    for measure in Measure::fixed_by(total.operation) {
        for axis in Axis::BOTH {
            *work += cells.len() as u64;
            narrow_along(axis, measure, measure.of(total.target), cells, candidates)?;
        }
    }
    Some(())
}

/// The undecided cells of a cage in one line.
#[derive(Clone, Copy, Default)]
struct Stretch {
    count: usize,
    digits: Digits,
    low: Limit,
    high: Limit,
}

/// The least or the most that a stretch can weigh, reckoned in two ways.
#[derive(Clone, Copy, Default)]
struct Limit {
    /// Each cell takes its own extreme candidate.
    by_cells: i64,
    /// The cells take the extreme digits, each once.
    by_digits: i64,
    /// The same, for one cell fewer.
    by_digits_but_one: i64,
}

impl Stretch {
    fn least(&self) -> i64 {
        self.low.by_cells.max(self.low.by_digits)
    }

    fn most(&self) -> i64 {
        self.high.by_cells.min(self.high.by_digits)
    }

    /// Fails if there are fewer digits than cells.
    fn weigh_digits(&mut self, measure: &Measure) -> Option<()> {
        let (mut light, mut heavy) = (self.digits, self.digits);
        for _ in 0..self.count {
            let (lightest, heaviest) = (measure.lightest(light)?, measure.heaviest(heavy)?);
            (light, heavy) = (light.without(lightest), heavy.without(heaviest));
            for (limit, digit) in [(&mut self.low, lightest), (&mut self.high, heaviest)] {
                limit.by_digits_but_one = limit.by_digits;
                limit.by_digits += measure.weight(digit);
            }
        }
        Some(())
    }
}

/// Cuts the cage into rows or into columns, in each of which no digit repeats.
fn narrow_along(
    axis: Axis,
    measure: &Measure,
    mut total: i64,
    cells: &[Cell],
    candidates: &mut Grid<Digits>,
) -> Option<()> {
    let extremes = |digits| {
        Some((measure.weight(measure.lightest(digits)?), measure.weight(measure.heaviest(digits)?)))
    };
    let mut stretches = [Stretch::default(); Size::MAX.get()];
    for &cell in cells {
        if let Some(digit) = candidates[cell].single() {
            total -= measure.weight(digit);
            continue;
        }
        let stretch = &mut stretches[axis.through(cell).index()];
        let (low, high) = extremes(candidates[cell])?;
        stretch.count += 1;
        stretch.digits |= candidates[cell];
        stretch.low.by_cells += low;
        stretch.high.by_cells += high;
    }
    let (mut room_above, mut room_below) = (total, -total);
    for stretch in &mut stretches {
        stretch.weigh_digits(measure)?;
        room_above -= stretch.least();
        room_below += stretch.most();
    }
    if room_above < 0 || room_below < 0 {
        return None;
    }
    for &cell in cells {
        if candidates[cell].single().is_some() {
            continue;
        }
        let stretch = &stretches[axis.through(cell).index()];
        let (low, high) = extremes(candidates[cell])?;
        let others_least = (stretch.low.by_cells - low).max(stretch.low.by_digits_but_one);
        let others_most = (stretch.high.by_cells - high).min(stretch.high.by_digits_but_one);
        candidates[cell] &= measure.between(
            stretch.most() - room_below - others_most,
            stretch.least() + room_above - others_least,
        );
    }
    Some(())
}
