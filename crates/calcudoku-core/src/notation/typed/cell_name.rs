//! The names of cells in a cage list: `B3` and `r2c3`.

use super::scanner::Scanner;
use crate::notation::Letters;
use crate::notation::assemble::{self, Place};

/// The letters that can name a line. They stop short of `x`, which multiplies.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVW";

/// A cell's place, and whether its name has a letter for a line. A row or column 0 has no place.
pub(super) fn scan(scanner: &mut Scanner, letters: Letters) -> Option<(Option<Place>, bool)> {
    let (letter, number) =
        scanner.attempt(|each| part(each).filter(|it| LETTERS.contains(it.0)))?;
    let column = scanner.attempt(|each| {
        each.eat(" ");
        part(each).filter(|&(second, _)| (letter, second) == ('R', 'C'))
    });
    Some(match column {
        Some((_, column)) => (number.checked_sub(1).zip(column.checked_sub(1)), false),
        None => (
            LETTERS
                .find(letter)
                .zip(number.checked_sub(1))
                .map(|(a, b)| orient((a as u64, b), letters)),
            true,
        ),
    })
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
fn orient((first, second): Place, letters: Letters) -> Place {
    if letters == Letters::Rows { (first, second) } else { (second, first) }
}

/// A letter, in upper case, and the number of one or two digits after it.
fn part(scanner: &mut Scanner) -> Option<(char, u64)> {
    let letter = scanner.next_char()?.to_ascii_uppercase();
    Some((letter, Some(scanner.digits()).filter(|digits| digits.len() <= 2)?.parse().ok()?))
}
