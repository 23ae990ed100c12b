//! Narrows a cage that has too many fillings to list, by the least and most that it can make.

use super::amount::Amount;
use super::weighing::Weighing;
use crate::puzzle::{Axis, Cell, Cells, Digit, Digits, Grid, Size};

/// The candidates that leave the total within reach of the cells, if any do. No cell may
/// hold more than `largest`.
pub(super) fn narrow(
    total: Amount,
    largest: Digit,
    cells: Cells,
    candidates: &Grid<Digits>,
) -> Option<Grid<Digits>> {
    let cells: Vec<Cell> = cells.collect();
    let mut narrowed = *candidates;
    cells.iter().for_each(|&cell| narrowed[cell] &= Digits::between(1, largest.value()));
    for (weighing, amount) in total.amounts() {
        for axis in Axis::BOTH {
            narrow_along(axis, weighing, amount, &cells, &mut narrowed)?;
        }
    }
    Some(narrowed)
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
    fn weigh_digits(&mut self, weighing: &Weighing) -> Option<()> {
        let (mut light, mut heavy) = (self.digits, self.digits);
        for _ in 0..self.count {
            let (lightest, heaviest) = (weighing.lightest(light)?, weighing.heaviest(heavy)?);
            (light, heavy) = (light.without(lightest), heavy.without(heaviest));
            for (limit, digit) in [(&mut self.low, lightest), (&mut self.high, heaviest)] {
                limit.by_digits_but_one = limit.by_digits;
                limit.by_digits += weighing.weight(digit);
            }
        }
        Some(())
    }
}

/// Cuts the cage into rows or into columns, in each of which no digit repeats.
fn narrow_along(
    axis: Axis,
    weighing: &Weighing,
    mut total: i64,
    cells: &[Cell],
    candidates: &mut Grid<Digits>,
) -> Option<()> {
    let extremes = |digits| {
        Some((
            weighing.weight(weighing.lightest(digits)?),
            weighing.weight(weighing.heaviest(digits)?),
        ))
    };
    let mut stretches = [Stretch::default(); Size::MAX.get()];
    for &cell in cells {
        if let Some(digit) = candidates[cell].single() {
            total -= weighing.weight(digit);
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
        stretch.weigh_digits(weighing)?;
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
        candidates[cell] &= weighing.between(
            stretch.most() - room_below - others_most,
            stretch.least() + room_above - others_least,
        );
    }
    Some(())
}
