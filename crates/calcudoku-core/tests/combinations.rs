//! The tables of combinations, against plain enumeration and against real cages.

use calcudoku_core::combinations::{Question, has_repeat};
use calcudoku_core::puzzle::Operation::{self, *};
use calcudoku_core::puzzle::{Cells, Clue, Digit, Size, list_fillings};

fn question(side: usize, operation: Operation, cells: usize, target: u64) -> Question {
    Question { size: Size::clamped(side), operation, cells, target: Some(target), repeats: true }
}

fn listed(question: Question) -> Option<Vec<String>> {
    let combinations = question.table()?.into_iter().flat_map(|row| row.combinations);
    Some(combinations.map(|digits| digits.iter().map(Digit::to_string).collect()).collect())
}

#[test]
fn known_cages() {
    let in_line = |question| Question { repeats: false, ..question };
    assert_eq!(listed(question(6, Divide, 2, 3)).unwrap(), ["13", "26"]);
    assert_eq!(listed(question(6, Multiply, 3, 12)).unwrap(), ["126", "134", "223"]);
    assert_eq!(listed(in_line(question(6, Multiply, 3, 12))).unwrap(), ["126", "134"]);
    assert_eq!(listed(question(6, Hidden, 2, 5)).unwrap(), ["14", "23", "16", "15", "15"]);
    assert_eq!(listed(in_line(question(9, Add, 4, 11))).unwrap(), ["1235"]);
    assert_eq!(listed(question(6, Add, 2, 2)).unwrap(), [""; 0]);
}

#[test]
fn a_row_knows_the_digits_that_all_its_combinations_share() {
    let row = &Question { repeats: false, ..question(9, Add, 3, 8) }.table().unwrap()[0];
    assert_eq!(row.certain_digits().to_string(), "1");
}

/// No shape holds more combinations than a staircase, and none fewer than a line.
#[test]
fn a_table_has_what_a_staircase_or_a_line_can_hold() {
    let size = Size::clamped(6);
    for (cells, repeats) in (2..=5).flat_map(|cells| [(cells, true), (cells, false)]) {
        let place =
            |n: usize| if repeats { size.cell(n / 2, n.div_ceil(2)) } else { size.cell(0, n) };
        let shape: Cells = (0..cells).filter_map(place).collect();
        for operation in Operation::ARITHMETIC {
            let whole = Question { size, operation, cells, target: None, repeats };
            let table = whole.table().unwrap();
            for target in 0..=400 {
                let (clue, mut fillings) = (Clue::new(target, operation), Vec::new());
                assert!(list_fillings(
                    Size::MAX.into(),
                    clue,
                    shape,
                    |_| size.digits(),
                    &mut fillings
                ));
                let mut held: Vec<Vec<Digit>> =
                    fillings.iter().map(|each| each.digits().collect()).collect();
                held.iter_mut().for_each(|digits| digits.sort());
                held.sort();
                held.dedup();
                let row = table.iter().find(|row| row.clue == clue);
                assert_eq!(
                    row.map_or(&[][..], |row| &row.combinations),
                    held,
                    "{clue} on {shape:?}"
                );
                assert_eq!(
                    Question { target: Some(target), ..whole }.table().unwrap().first(),
                    row
                );
                assert!(repeats || !held.iter().any(|digits| has_repeat(digits)));
            }
        }
    }
}

#[test]
fn a_huge_cage_is_listed_or_refused_without_being_enumerated() {
    assert_eq!(listed(question(9, Add, 81, 405)).unwrap().len(), 1);
    assert_eq!(listed(question(9, Add, 40, 200)), None);
    assert_eq!(listed(question(9, Multiply, 30, u64::MAX)).unwrap(), [""; 0]);
    for cells in 2..=81 {
        for operation in Operation::ARITHMETIC {
            for target in [None, Some(1), Some(6_u64.pow(20) * 35), Some(1 << 50)] {
                let table = Question { target, ..question(9, operation, cells, 0) }.table();
                let mut rows = table.iter().flatten();
                assert!(
                    rows.all(|row| row.combinations.iter().all(|each| row.clue.is_met_by(each)))
                );
            }
        }
    }
    assert!(Question { target: None, ..question(9, Multiply, 6, 0) }.table().is_some());
}
