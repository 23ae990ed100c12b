//! The names of cells in a cage list: `B3` and `r2c3`.

use super::scanner::Scanner;
use crate::notation::Letters;
use crate::notation::assemble::{self, Place};

/// The letters that can name a line. They stop short of `x`, which multiplies.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVW";

/// A cell as it was named. Its place counts from 0.
#[derive(Clone, Copy)]
pub(super) struct CellName {
    /// `None` for a row or column 0, which no convention has.
    pub(super) place: Option<Place>,
    pub(super) is_lettered: bool,
}

impl CellName {
    pub(super) fn scan(scanner: &mut Scanner, letters: Letters) -> Option<Self> {
        let numbered = scanner.attempt(|each| {
            let row = part(each).filter(|&(letter, _)| letter == 'R')?.1;
            each.eat(" ");
            let column = part(each).filter(|&(letter, _)| letter == 'C')?.1;
            Some(Self { place: row.checked_sub(1).zip(column.checked_sub(1)), is_lettered: false })
        });
        numbered.or_else(|| {
            scanner.attempt(|each| {
                let (letter, number) = part(each)?;
                let letter = LETTERS.find(letter)? as u64;
                let place = number.checked_sub(1).map(|number| orient((letter, number), letters));
                Some(Self { place, is_lettered: true })
            })
        })
    }
}

/// What the place is called under the convention, or as `r2c3` under none.
pub(super) fn write(place: Place, letters: Option<Letters>) -> String {
    let lettered = letters.and_then(|letters| {
        let (letter, number) = orient(place, letters);
        Some(format!("{}{}", LETTERS.chars().nth(letter.try_into().ok()?)?, number + 1))
    });
    lettered.unwrap_or_else(|| assemble::row_and_column(place))
}

/// From letter and number to row and column, and back.
const fn orient((first, second): Place, letters: Letters) -> Place {
    match letters {
        Letters::Rows => (first, second),
        Letters::Columns => (second, first),
    }
}

/// A letter, in upper case, and the number of one or two digits after it.
fn part(scanner: &mut Scanner) -> Option<(char, u64)> {
    let letter = scanner.next_char().filter(char::is_ascii_alphabetic)?;
    let number = Some(scanner.digits()).filter(|digits| digits.len() <= 2)?.parse().ok()?;
    Some((letter.to_ascii_uppercase(), number))
}
