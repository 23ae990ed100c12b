//! The sum or product of one or two lines is known. When at most two cages have an unknown share
//! of it, those two must make up the rest.

use super::cage_fit;
use super::part::Part;
use crate::logic::Board;
use crate::logic::board::Slot;
use crate::logic::reason::Reason;
use crate::puzzle::{Axis, Cells, Digit, Digits, Grid, Line, Operation, Size};

/// What is totalled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The digits added up.
    Sum,
    /// The digits multiplied.
    Product,
    /// Whether their sum is odd (1) or even (0).
    Parity,
}

impl Measure {
    #[inline]
    pub(in crate::logic) fn of(self, digits: impl Iterator<Item = Digit>) -> u64 {
        let values = digits.map(Digit::value);
        match self {
            Self::Sum => values.sum(),
            Self::Product => values.product(),
            Self::Parity => values.sum::<u64>() % 2,
        }
    }

    /// What the cells of whole lines come to.
    pub(in crate::logic) fn of_lines(self, size: Size, [first, second]: [Line; 2]) -> u64 {
        let more = if first == second { Digits::EMPTY } else { size.digits() };
        self.of(size.digits().chain(more))
    }

    /// What is left of the whole without the share.
    #[inline]
    pub(in crate::logic) fn rest(self, whole: u64, share: u64) -> Option<u64> {
        match self {
            Self::Sum => whole.checked_sub(share),
            Self::Product => whole.checked_div(share).filter(|rest| rest * share == whole),
            Self::Parity => Some(whole ^ share),
        }
    }

    /// The share of a cage that lies wholly in the region, if its clue says it outright.
    #[inline]
    pub(in crate::logic) fn stated(self, slot: &Slot, region: Cells) -> Option<u64> {
        let share = match (self, slot.clue.operation) {
            (Self::Sum, Operation::Add | Operation::Given)
            | (Self::Product, Operation::Multiply | Operation::Given) => slot.clue.target,
            (Self::Parity, Operation::Add | Operation::Given) => slot.clue.target % 2,
            _ => return None,
        };
        slot.cells.is_within(region).then_some(share)
    }
}

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    let size = board.size;
    for axis in Axis::BOTH {
        for first in axis.lines(size) {
            // Two lines that share no cage say no more than each does alone.
            let open = first.cells(size) & board.marks.open;
            let reach: Cells = board.slots_in(open).map(|slot| slot.cells).collect();
            for second in axis.lines(size).skip(first.index()) {
                if (reach & board.marks.open).intersects(second.cells(size)) {
                    try_measure(board, [first, second], Measure::Sum, found);
                    try_measure(board, [first, second], Measure::Product, found);
                }
            }
        }
    }
}

pub fn try_measure(board: &mut Board, lines: [Line; 2], measure: Measure, found: &mut Vec<Reason>) {
    let ruled_out = rules_out(board, lines, measure);
    if ruled_out.is_some_and(|ruled_out| ruled_out.and(&board.marks.candidates) != Grid::NONE) {
        found.push(Reason::Total { lines, measure });
    }
}

pub fn rules_out(board: &Board, lines: [Line; 2], measure: Measure) -> Option<Grid<Digits>> {
    let region = region(board.size, lines);
    let (mut rest, mut unknown) = (measure.of_lines(board.size, lines), [Cells::EMPTY; 2]);
    for slot in board.slots_in(region) {
        match known_share(board, slot, region, measure) {
            Some(share) => rest = measure.rest(rest, share)?,
            None => *unknown.iter_mut().find(|cage| cage.is_empty())? = slot.cells,
        }
    }
    let mut ruled_out = Grid::NONE;
    for [cage, other] in [unknown, [unknown[1], unknown[0]]] {
        if !cage.is_empty() {
            let allowed = complements(board, other, region, measure, rest);
            let part = Part::new(cage, region);
            let fillings = board.fitting(cage);
            let fillings =
                fillings.filter(|&each| allowed.contains(&measure.of(part.digits(each))));
            // What one cell's digits mean for the rest of its cage is a step of cage fit.
            let inside = cage & region & board.marks.open;
            let reach = if inside.len() == 1 { inside } else { cage };
            ruled_out = ruled_out.or(&cage_fit::unused(board, cage, fillings).within(reach));
        }
    }
    Some(ruled_out)
}

/// What a cage can leave of `rest` for another. No cage at all leaves the whole.
fn complements(board: &Board, cage: Cells, region: Cells, measure: Measure, rest: u64) -> Vec<u64> {
    if cage.is_empty() {
        return vec![rest];
    }
    let shares = possible_shares(board, cage, region, measure);
    shares.into_iter().filter_map(|share| measure.rest(rest, share)).collect()
}

/// All that the cage's cells in the region can come to, smallest first.
pub fn possible_shares(board: &Board, cage: Cells, region: Cells, measure: Measure) -> Vec<u64> {
    let mut seen = Vec::new();
    for share in shares(board, cage, region, measure) {
        if let Err(place) = seen.binary_search(&share) {
            seen.insert(place, share);
        }
    }
    seen
}

/// What the cage's cells in the region come to, if that is the same for every filling.
#[inline]
pub fn known_share(board: &Board, slot: &Slot, region: Cells, measure: Measure) -> Option<u64> {
    measure.stated(slot, region).or_else(|| {
        let mut shares = shares(board, slot.cells, region, measure);
        shares.next().filter(|&first| shares.all(|share| share == first))
    })
}

#[inline]
fn shares(
    board: &Board,
    cage: Cells,
    region: Cells,
    measure: Measure,
) -> impl Iterator<Item = u64> {
    let part = Part::new(cage, region);
    board.fitting(cage).map(move |filling| measure.of(part.digits(filling)))
}

#[inline]
pub fn region(size: Size, [first, second]: [Line; 2]) -> Cells {
    first.cells(size) | second.cells(size)
}

#[cfg(test)]
mod tests {
    use super::find;
    use crate::logic::sketch::Sketch;

    #[test]
    fn the_cell_left_over_makes_up_the_sum() {
        let sketch = Sketch::new(6).cage("11+", "31 32 33").cage("8+", "34 35");
        assert!(sketch.struck_by(find).ends_with("36:13456"));
    }

    #[test]
    fn the_cell_left_over_makes_up_the_product() {
        assert!(Sketch::new(5).cage("60×", "11 12 13 14").struck_by(find).ends_with("15:1345"));
    }

    #[test]
    fn two_unknown_cells_share_the_rest() {
        // The last two make 5: 1+4 or 2+3.
        let struck = Sketch::new(5).cage("10+", "11 12 13").struck_by(find);
        assert!(struck.ends_with("14:5 15:5"), "{struck}");
    }

    #[test]
    fn two_lines_are_totalled_together() {
        let sketch = Sketch::new(4).cage("10+", "11 12 21 22").cage("7+", "13 14 23");
        assert!(sketch.struck_by(find).contains("24:124"));
    }

    #[test]
    fn three_unknown_shares_say_nothing() {
        assert_eq!(Sketch::new(6).cage("14+", "11 12 13").struck_by(find), "");
    }
}
