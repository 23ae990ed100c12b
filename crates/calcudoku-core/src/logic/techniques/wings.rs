//! XY-wing and XYZ-wing: whichever digit one cell takes, it or a cell that it sees holds a third.

use crate::logic::reason::Reason;
use crate::logic::{Board, Wing};
use crate::puzzle::{Cells, Digits, Grid};

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    let candidates = &board.marks.candidates;
    let pairs: Cells = board.marks.open.filter(|&cell| candidates[cell].len() == 2).collect();
    for pivot in board.marks.open.filter(|&cell| candidates[cell].len() <= 3) {
        let mut tips = pairs & board.rules.peers(pivot);
        while let Some(first) = tips.next() {
            for second in tips {
                let (one, other) = (candidates[first], candidates[second]);
                let Some(common) = (one & other).single() else { continue };
                let [Some(own), Some(others)] = [one, other].map(|it| it.without(common).first())
                else {
                    continue;
                };
                let wing = Wing { pivot, tips: [(first, own), (second, others)], common };
                if targets(board, wing).is_some_and(|it| board.digits_in(it).contains(common)) {
                    found.push(Reason::Wing(wing));
                }
            }
        }
    }
}

pub fn rules_out(board: &Board, wing: Wing) -> Option<Grid<Digits>> {
    targets(board, wing).map(|cells| Grid::spread(Digits::only(wing.common), cells))
}

/// The cells that see every place where the common digit may be, if the wing holds.
fn targets(board: &Board, Wing { pivot, tips, common }: Wing) -> Option<Cells> {
    let (candidates, only) = (&board.marks.candidates, Digits::only(common));
    let holds = candidates[pivot].is_within(only.with(tips[0].1).with(tips[1].1))
        && tips.iter().all(|&(tip, own)| candidates[tip].is_within(only.with(own)));
    holds.then(|| {
        let seen = board.rules.peers(tips[0].0) & board.rules.peers(tips[1].0);
        if candidates[pivot].contains(common) { seen & board.rules.peers(pivot) } else { seen }
    })
}

#[cfg(test)]
mod tests {
    use super::find;
    use crate::logic::test_board::TestBoard;

    fn wing(pivot: &str) -> String {
        TestBoard::boxed(9).keep(pivot, "11").keep("13", "15").keep("23", "22").struck_by(find)
    }

    #[test]
    fn an_xy_wing_clears_the_cells_that_see_both_tips() {
        assert_eq!(wing("12"), "12:3 13:3 24:3 25:3 26:3");
    }

    #[test]
    fn an_xyz_wing_clears_only_those_that_see_the_pivot_too() {
        assert_eq!(wing("123"), "12:3 13:3");
    }

    #[test]
    fn a_pivot_with_a_way_out_makes_no_wing() {
        assert_eq!(wing("124"), "");
    }
}
