//! What a screen reader says of the board.

use std::fmt::Write;

use calcudoku_core::puzzle::{Cell, Clue, Digit, Digits, DraftCage, Entry, Operation, Rules};

use crate::language::sentence;
use crate::{Language, Phrase, names};

/// `Puzzle, 6 by 6`.
pub fn label(language: Language, rules: Rules) -> String {
    let side = rules.size().get();
    sentence!(language, "Puzzle, {side} by {side}", "Schema, {side} per {side}")
}

/// `cage 12 times, 3 cells`. Signs are spelled out, because screen readers skip some.
fn cage(language: Language, clue: Option<Clue>, cells: usize) -> String {
    let Some(Clue { target, operation }) = clue else {
        return sentence!(language, "cage with no clue", "gabbia senza indizio");
    };
    let sign = language.say(match operation {
        Operation::Given => {
            return sentence!(language, "one-cell cage {target}", "gabbia singola {target}");
        }
        Operation::Add => Phrase::new("plus", "più"),
        Operation::AddDistinct => Phrase::new("in all", "in tutto"),
        Operation::Subtract => Phrase::new("minus", "meno"),
        Operation::Multiply => Phrase::new("times", "per"),
        Operation::Divide => Phrase::new("divide", "diviso"),
        Operation::Hidden => Phrase::new("hidden operation", "operazione nascosta"),
    });
    sentence!(
        language,
        "cage {target} {sign}, {cells} cells",
        "gabbia {target} {sign}, {cells} caselle"
    )
}

/// `row 1, column 2, cage 12 times, 3 cells`, or `row 1, column 2, box 1`.
pub fn place(language: Language, rules: Rules, cell: Cell, in_cage: Option<DraftCage>) -> String {
    let cage = match in_cage {
        Some(DraftCage { cells, clue }) => Some(cage(language, clue, cells.len())),
        None => {
            rules.variant().has_cages().then(|| sentence!(language, "no cage", "nessuna gabbia"))
        }
    };
    let own_box = rules.box_of(cell).map(|house| names::house(language, house));
    own_box
        .into_iter()
        .chain(cage)
        .fold(names::cell(language, cell), |words, more| words + ", " + &more)
}

/// `given 5`.
pub fn given(language: Language, digit: Digit) -> String {
    sentence!(language, "given {digit}", "cifra data {digit}")
}

/// `digit 5, wrong`, `notes 2 5` or `empty`.
pub fn entry(language: Language, entry: Entry, is_wrong: bool) -> String {
    let (kind, digits) = match entry {
        Entry::EMPTY => (Phrase::new("empty", "vuota"), Digits::EMPTY),
        Entry::Digit(digit) => (Phrase::new("digit", "cifra"), Digits::only(digit)),
        Entry::Notes(notes) => (Phrase::new("notes", "note"), notes),
    };
    let mut words = language.say(kind).to_owned();
    digits.for_each(|digit| _ = write!(words, " {digit}"));
    if is_wrong {
        words += language.say(Phrase::new(", wrong", ", errore"));
    }
    words
}
