//! Random Latin squares.

use super::dice::Dice;
use crate::puzzle::{Digit, Digits, Size, Solution};

const SIDE: usize = Size::MAX.get();

/// Draws a square row by row. Any square can come out, and a row can always be completed
/// (Hall's theorem), so nothing is taken back.
pub(super) fn draw(size: Size, dice: &mut Dice) -> Option<Solution> {
    let mut rows = [[Digit::ONE; SIDE]; SIDE];
    let mut lacking = [size.digits(); SIDE];
    for digits in &mut rows[..size.get()] {
        let mut row = Row { lacking, digits, column_of: [0; SIDE], unused: size.digits() };
        for column in 0..size.get() {
            row.fill(column, &mut Digits::default(), dice)?;
        }
        for (lacking, &digit) in lacking.iter_mut().zip(&*digits) {
            *lacking = lacking.without(digit);
        }
    }
    Solution::new(size, |cell| Some(rows[cell.row()][cell.column()]))
}

/// A matching of columns to the digits that they lack.
struct Row<'a> {
    lacking: [Digits; SIDE],
    digits: &'a mut [Digit; SIDE],
    column_of: [usize; SIDE],
    unused: Digits,
}

impl Row<'_> {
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
            (0..30_000).map(|_| draw(Size::clamped(4), &mut dice).unwrap()).collect();
        assert_eq!(squares.len(), 576);
    }
}
