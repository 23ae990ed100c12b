//! Random Latin squares.

use super::dice::Dice;
use crate::puzzle::{Axis, Digit, Digits, PerHouse, Rules, Size, Solution};

const SIDE: usize = Size::MAX.get();

/// Draws a square row by row, and any square can come out. Without boxes a row can always be
/// completed (Hall's theorem). With them it sometimes cannot, and starting again is quick.
pub(super) fn draw(rules: Rules, dice: &mut Dice) -> Option<Solution> {
    let size = rules.size();
    let mut rows = [[Digit::ONE; SIDE]; SIDE];
    let mut missing = PerHouse::filled(size.digits());
    for (line, digits) in Axis::Row.lines(size).zip(&mut rows) {
        let mut lacking = [size.digits(); SIDE];
        let cells = rules.members(line.into());
        let others =
            |cell| [Axis::Column.through(cell).into()].into_iter().chain(rules.box_of(cell));
        for (lacking, &cell) in lacking.iter_mut().zip(cells) {
            others(cell).for_each(|house| *lacking &= missing[house]);
        }
        let mut row = Matching { lacking, digits, column_of: [0; SIDE], unused: size.digits() };
        for column in 0..size.get() {
            row.fill(column, &mut Digits::default(), dice)?;
        }
        for (&cell, &digit) in cells.iter().zip(&*digits) {
            others(cell).for_each(|house| missing[house] = missing[house].without(digit));
        }
    }
    Solution::new(size, |cell| Some(rows[cell.row()][cell.column()]))
}

/// A matching of columns to the digits that they lack.
struct Matching<'a> {
    lacking: [Digits; SIDE],
    digits: &'a mut [Digit; SIDE],
    column_of: [usize; SIDE],
    unused: Digits,
}

impl Matching<'_> {
    /// Gives the column an unused digit, or else one whose column can find another.
    fn fill(&mut self, column: usize, tried: &mut Digits, dice: &mut Dice) -> Option<()> {
        let digit = match dice.pick(self.lacking[column] & self.unused) {
            Some(digit) => digit,
            None => loop {
                let digit = dice.pick(self.lacking[column] - *tried)?;
                *tried = tried.with(digit);
                if self.fill(self.column_of[digit.index()], tried, dice).is_some() {
                    break digit;
                }
            },
        };
        self.unused = self.unused.without(digit);
        self.digits[column] = digit;
        self.column_of[digit.index()] = column;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Shuffles of the cyclic square reach only 432 of them.
    #[test]
    fn all_576_squares_of_order_four_come_out() {
        let mut dice = Dice::new(1);
        let squares: HashSet<Solution> =
            (0..30_000).map(|_| draw(Size::clamped(4).into(), &mut dice).unwrap()).collect();
        assert_eq!(squares.len(), 576);
    }

    #[test]
    fn all_288_squares_with_boxes_come_out() {
        let rules = Rules::at_least(crate::puzzle::Variant::Sudoku, Size::MIN);
        let mut dice = Dice::new(1);
        let squares: HashSet<Solution> =
            (0..30_000).filter_map(|_| draw(rules, &mut dice)).collect();
        assert_eq!(squares.len(), 288);
    }
}
