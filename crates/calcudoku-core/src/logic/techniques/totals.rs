//! The sum or product of whole houses is known. When at most two cages have an unknown share
//! of it, those two must make up the rest.

use super::cage_fit;
use super::part::Part;
use crate::logic::Board;
use crate::logic::board::LaidCage;
use crate::logic::reason::Reason;
use crate::puzzle::{Axis, Cage, Cells, Digit, Digits, Grid, House, Houses, Operation, Size};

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

    /// What the cells of houses that do not overlap come to.
    pub(in crate::logic) fn of_houses(self, size: Size, houses: Houses) -> u64 {
        self.of(houses.flat_map(|_| size.digits()))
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
    pub(in crate::logic) fn stated(self, laid: &LaidCage, region: Cells) -> Option<u64> {
        let share = match (self, laid.clue.operation) {
            (Self::Sum, Operation::Add | Operation::AddDistinct | Operation::Given)
            | (Self::Product, Operation::Multiply | Operation::Given) => laid.clue.target,
            (Self::Parity, Operation::Add | Operation::Given) => laid.clue.target % 2,
            _ => return None,
        };
        laid.cells.is_within(region).then_some(share)
    }
}

/// The most neighbouring lines that are totalled together. The rest of the grid says the same as a
/// longer run.
const LONGEST_RUN: usize = 4;

/// The sum of one house, where it leaves one cell that sticks in or out.
pub fn find_for_one_cell(board: &mut Board, found: &mut Vec<Reason>) {
    for house in board.rules.houses() {
        let (houses, region) = (Houses::only(house), board.rules.cells(house));
        if has_few_crossing(board, region, 1)
            && let Some((_, [cage, Cells::EMPTY])) = remainder(board, houses, Measure::Sum)
            && [cage & region, cage - region].iter().any(|&it| (it & board.marks.open).len() == 1)
        {
            try_measure(board, houses, Measure::Sum, found);
        }
    }
}

/// The sums of each house, of neighbouring lines, and of two boxes that touch.
pub fn find_in_runs(board: &mut Board, found: &mut Vec<Reason>) {
    let (rules, size) = (board.rules, board.size);
    for first in size.lines() {
        let mut run = Houses::EMPTY;
        for line in first.axis().lines(size).skip(first.index()).take(LONGEST_RUN) {
            run = run.with(line.into());
            try_sum(board, run, found);
        }
    }
    for first in rules.boxes() {
        let reach = rules.cells(first) | rules.cells(first).neighbours();
        for second in rules.boxes().skip(first.place()) {
            if rules.cells(second).intersects(reach) {
                try_sum(board, Houses::only(first).with(second), found);
            }
        }
    }
}

fn try_sum(board: &mut Board, houses: Houses, found: &mut Vec<Reason>) {
    if has_few_crossing(board, board.rules.region(houses), 2) {
        try_measure(board, houses, Measure::Sum, found);
    }
}

/// Whether some cages, but at most so many, have open cells both in and out of the region. That is
/// all that a person looks at before adding up.
fn has_few_crossing(board: &Board, region: Cells, most: usize) -> bool {
    let (inside, outside) = (region & board.marks.open, board.marks.open - region);
    let crossing = board.cages_in(inside).filter(|it| it.cells.intersects(outside));
    (1..=most).contains(&crossing.take(most + 1).count()) || inside.intersects(board.loose)
}

/// The sums and products of each line, and of any two that run the same way.
pub fn find_in_lines(board: &mut Board, found: &mut Vec<Reason>) {
    let size = board.size;
    for axis in Axis::BOTH {
        for first in axis.lines(size) {
            // Two lines that share no cage say no more than each does alone.
            let open = first.cells(size) & board.marks.open;
            let reach: Cells = board.cages_in(open).map(|laid| laid.cells).collect();
            for second in axis.lines(size).skip(first.index()) {
                if (reach & board.marks.open).intersects(second.cells(size)) {
                    let lines = [first, second].map(House::Line).into_iter().collect();
                    try_measure(board, lines, Measure::Sum, found);
                    try_measure(board, lines, Measure::Product, found);
                }
            }
        }
    }
}

pub fn try_measure(board: &mut Board, houses: Houses, measure: Measure, found: &mut Vec<Reason>) {
    let ruled_out = rules_out(board, houses, measure);
    if ruled_out.is_some_and(|ruled_out| ruled_out.and(&board.marks.candidates) != Grid::NONE) {
        found.push(Reason::Total { houses, measure });
    }
}

/// The cages that lie wholly in the region and are too large to list. Each is a sum.
pub fn large_within(board: &Board, region: Cells) -> impl Iterator<Item = &Cage> {
    board.large.iter().filter(move |cage| cage.cells().is_within(region))
}

/// What is left of the total for the cages whose share is unknown, if those are at most two.
#[inline]
fn remainder(board: &Board, houses: Houses, measure: Measure) -> Option<(u64, [Cells; 2])> {
    let (region, mut unknown) = (board.rules.region(houses), [Cells::EMPTY; 2]);
    let (mut rest, mut listed) = (measure.of_houses(board.size, houses), region);
    for cage in large_within(board, region) {
        (rest, listed) = (measure.rest(rest, cage.clue().target)?, listed - cage.cells());
    }
    for laid in board.cages_in(listed) {
        match known_share(board, laid, region, measure) {
            Some(share) => rest = measure.rest(rest, share)?,
            None => *unknown.iter_mut().find(|cage| cage.is_empty())? = laid.cells,
        }
    }
    Some((rest, unknown))
}

pub fn rules_out(board: &Board, houses: Houses, measure: Measure) -> Option<Grid<Digits>> {
    let (rest, unknown) = remainder(board, houses, measure)?;
    let region = board.rules.region(houses);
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
pub fn known_share(board: &Board, laid: &LaidCage, region: Cells, measure: Measure) -> Option<u64> {
    measure.stated(laid, region).or_else(|| {
        let mut shares = shares(board, laid.cells, region, measure);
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

#[cfg(test)]
mod tests {
    use super::find_in_lines as find;
    use crate::logic::test_board::TestBoard;

    #[test]
    fn the_cell_left_over_makes_up_the_sum() {
        let test_board = TestBoard::new(6).cage("11+", "31 32 33").cage("8+", "34 35");
        assert!(test_board.struck_by(find).ends_with("36:13456"));
    }

    #[test]
    fn the_cell_left_over_makes_up_the_product() {
        assert!(TestBoard::new(5).cage("60×", "11 12 13 14").struck_by(find).ends_with("15:1345"));
    }

    #[test]
    fn two_unknown_cells_share_the_rest() {
        // The last two make 5: 1+4 or 2+3.
        let struck = TestBoard::new(5).cage("10+", "11 12 13").struck_by(find);
        assert!(struck.ends_with("14:5 15:5"), "{struck}");
    }

    #[test]
    fn two_lines_are_totalled_together() {
        let test_board = TestBoard::new(4).cage("10+", "11 12 21 22").cage("7+", "13 14 23");
        assert!(test_board.struck_by(find).contains("24:124"));
    }

    #[test]
    fn the_cell_that_sticks_out_of_a_box_is_what_its_cages_have_over() {
        // The box makes 10, and its cages 3 and 8.
        let board = TestBoard::boxed(4).cage("3+", "11 12").cage("8+", "21 22 23");
        assert!(board.struck_by(super::find_for_one_cell).contains("23:234"));
    }

    #[test]
    fn two_cells_that_stick_in_are_left_to_the_deeper_totals() {
        let board = || TestBoard::boxed(6).cage("18+", "11 12 13 14");
        assert_eq!(board().struck_by(super::find_for_one_cell), "");
        assert!(board().struck_by(super::find_in_runs).ends_with("15:3456 16:3456"));
    }

    #[test]
    fn three_unknown_shares_say_nothing() {
        assert_eq!(TestBoard::new(6).cage("14+", "11 12 13").struck_by(find), "");
    }
}
