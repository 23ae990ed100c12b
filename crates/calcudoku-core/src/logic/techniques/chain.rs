//! A short chain: one supposed digit that the two steps refute within a few placements.

use super::{cage_fit, singles};
use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Cell, Cells, Digit, House};

/// The most placements after the supposed one, so that the whole chain fits one screen.
const LONGEST: usize = 6;
/// A person supposes a digit only where there is little else that the cell could be.
const MOST_CANDIDATES: usize = 3;

/// Why a digit follows from a supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compulsion {
    /// The digits before it leave its cell nothing else.
    Cell,
    /// Its cage leaves its cell nothing else.
    Cage,
    /// It has no other place in the house.
    House(House),
}

/// How a supposition fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// The cell has no digit left.
    Cell(Cell),
    /// The cell's cage cannot be filled.
    Cage(Cell),
    /// The house has no place for the digit.
    House(House, Digit),
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub cell: Cell,
    pub digit: Digit,
    pub compulsion: Compulsion,
}

pub struct Refutation {
    pub links: Vec<Link>,
    pub contradiction: Contradiction,
}

/// Finds the chains from the cells with the fewest candidates that have any.
pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    let (start, marks, known) = (board.checkpoint(), board.marks, found.len());
    let mut untried = marks.candidates;
    for count in 2..=MOST_CANDIDATES {
        for cell in marks.open.filter(|&cell| marks.candidates[cell].len() == count) {
            for digit in untried[cell] {
                if let Some(Refutation { links, .. }) = follow(board, cell, digit, marks.open) {
                    let through = links.iter().map(|link| link.cell).collect();
                    found.push(Reason::Chain { cell, digit, through });
                } else if (marks.open - board.marks.open).len() <= LONGEST {
                    // It ran to its end unharmed, and so would each digit that it placed.
                    for placed in marks.open - board.marks.open {
                        untried[placed] -= board.marks.candidates[placed];
                    }
                }
                board.roll_back(&start);
            }
        }
        if found.len() > known {
            return;
        }
    }
}

/// Supposes the digit and follows it, placing digits only in the cells of `through`.
pub fn refute(board: &mut Board, cell: Cell, digit: Digit, through: Cells) -> Option<Refutation> {
    let start = board.checkpoint();
    board.marks.changed = board.marks.open;
    let refutation = follow(board, cell, digit, through);
    board.roll_back(&start);
    refutation
}

/// The fewest cells of `through` that still refute the digit.
pub fn shorten(board: &mut Board, cell: Cell, digit: Digit, through: Cells) -> Cells {
    through.fold(through, |needed, link| {
        let fewer = needed.without(link);
        if refute(board, cell, digit, fewer).is_some() { fewer } else { needed }
    })
}

/// Places singles in rounds, so that the nearest consequences come first.
fn follow(board: &mut Board, cell: Cell, digit: Digit, through: Cells) -> Option<Refutation> {
    let (mut links, mut forced) = (Vec::new(), Vec::new());
    board.place(cell, digit);
    loop {
        if let Err(contradiction) = consequences(board, &mut forced) {
            return Some(Refutation { links, contradiction });
        }
        let known = links.len();
        for link in forced.drain(..) {
            let is_free = (through & board.marks.open).contains(link.cell)
                && board.marks.candidates[link.cell].contains(link.digit);
            if is_free && links.len() < LONGEST {
                board.place(link.cell, link.digit);
                links.push(link);
            }
        }
        if links.len() == known {
            return None;
        }
    }
}

/// Fits the cages that have changed, and lists the singles.
fn consequences(board: &mut Board, forced: &mut Vec<Link>) -> Result<(), Contradiction> {
    let before = board.marks.candidates;
    if let Some(cell) = board.marks.changed.into_iter().find(|&cell| before[cell].is_empty()) {
        return Err(Contradiction::Cell(cell));
    }
    while let Some(cell) = board.marks.changed.first() {
        for cell in cage_fit::apply(board, cell).ok_or(Contradiction::Cage(cell))? {
            let compulsion =
                if before[cell].len() == 1 { Compulsion::Cell } else { Compulsion::Cage };
            forced.extend(board.marks.candidates[cell].map(|digit| Link {
                cell,
                digit,
                compulsion,
            }));
        }
    }
    for house in board.rules.houses() {
        let Some(digits) = singles::hidden(board, house) else {
            let homeless = board.size.digits() - board.digits_in(board.rules.cells(house));
            return Err(Contradiction::House(house, homeless.first().unwrap_or(Digit::ONE)));
        };
        for digit in digits {
            let cell = singles::place_of(board, house, digit);
            forced.extend(cell.map(|cell| Link {
                cell,
                digit,
                compulsion: Compulsion::House(house),
            }));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::find;
    use crate::logic::test_board::TestBoard;

    #[test]
    fn a_digit_that_empties_a_cell_is_ruled_out() {
        let test_board =
            TestBoard::new(5).keep("15", "11").keep("12", "13").keep("23", "33").keep("13", "31");
        assert_eq!(test_board.struck_by(find), "11:1");
    }

    #[test]
    fn a_digit_that_leads_nowhere_stays() {
        let test_board =
            TestBoard::new(5).keep("15", "11").keep("12", "13").keep("23", "33").keep("14", "31");
        assert_eq!(test_board.struck_by(find), "");
    }

    #[test]
    fn a_long_chain_is_not_followed() {
        // A 1 in the corner runs both ways round the ring, and clashes on the far side.
        let ring = |far_side| {
            let corner = TestBoard::new(9).keep("19", "11").keep("13", "12").keep("23", "22");
            corner.keep("12", far_side).struck_by(find)
        };
        assert_eq!(ring("23 33 34 44 41"), "11:1");
        assert_eq!(ring("23 33 34 44 45 55 56 66 61"), "");
    }
}
