//! The few words, in English and Italian, that mean something in a typed puzzle, and the lines
//! that their absence shows to be remarks.

use crate::puzzle::Operation;

const OPERATIONS: [(Operation, &str); 5] = [
    (Operation::Add, "add addition plus sum più somma"),
    (Operation::Subtract, "sub subt subtract subtraction minus diff difference meno"),
    (Operation::Multiply, "mul mult multiply multiplication times prod product per"),
    (Operation::Divide, "div divide division quotient diviso"),
    (Operation::Given, "const constant given none equal equals eq value val"),
];
const FILLERS: &str = "cage cell cells gabbia casella caselle";
const SIZES: &str = "size grid n dimensione schema";
/// The operations of the game's variants.
const FOREIGN_WORDS: &str = "mod modulo gcd lcm pow exp xor";
const FOREIGN_SIGNS: [&str; 6] = ["^", "**", "%", "√", "±", "²"];
/// A larger number alone on a line is that of a page or a puzzle, and no size.
const LARGEST_SIDE: u64 = 12;

fn is_among(word: &str, known: &str) -> bool {
    !word.is_empty() && known.split(' ').any(|each| each.eq_ignore_ascii_case(word))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|each: char| !each.is_alphabetic())
}

pub(super) fn operation(word: &str) -> Option<Operation> {
    OPERATIONS.iter().find(|(_, names)| is_among(word, names)).map(|&(operation, _)| operation)
}

/// Whether the word only introduces a cage or its cells.
pub(super) fn is_filler(word: &str) -> bool {
    is_among(word, FILLERS)
}

/// Whether the word only leads to a cell: `12x in A1 and A2`.
pub(super) fn is_joiner(word: &str) -> bool {
    is_among(word, "and at in e")
}

pub(super) fn is_size(word: &str) -> bool {
    is_among(word, SIZES)
}

pub(super) fn heads_solution(line: &str) -> bool {
    words(line).any(|word| is_among(word, "solution answer soluzione"))
}

/// The first operation in the line that this game lacks.
pub(super) fn foreign_operation(line: &str) -> Option<&str> {
    let sign = FOREIGN_SIGNS.into_iter().find(|sign| line.contains(sign));
    sign.or_else(|| words(line).find(|word| is_among(word, FOREIGN_WORDS)))
}

/// Whether the character is an operation, and not one that is often mere punctuation.
pub(super) fn is_plain_sign(each: char) -> bool {
    each != ':' && each != '=' && Operation::from_sign(each).is_some()
}

/// Whether the line has a number and an operation, and is no sentence.
pub(in crate::notation) fn has_sign(line: &str) -> bool {
    let has_operation =
        line.contains(is_plain_sign) || words(line).any(|it| operation(it).is_some());
    has_operation && line.contains(char::is_numeric) && !is_prose(line) && !is_date_or_number(line)
}

/// Whether the line has a word that no clue would have.
pub(in crate::notation) fn is_prose(line: &str) -> bool {
    let is_known =
        |word| operation(word).is_some() || is_filler(word) || is_among(word, FOREIGN_WORDS);
    words(line).any(|word| word.chars().count() >= 3 && !is_known(word))
}

/// Whether the line is like `2027-01-31`, `31/01/2027` or `No. 14`.
pub(super) fn is_date_or_number(line: &str) -> bool {
    let parts: Vec<&str> = line.split(['-', '/', '.']).map(str::trim).collect();
    let is_number = |part: &&str| part.parse::<u16>().is_ok();
    match parts[..] {
        [word, number] => is_among(word, "no nr n°") && is_number(&number),
        [first, month, last] => {
            let has_year = (first.len() == 4) != (last.len() == 4);
            has_year && month.len() <= 2 && !line.contains(' ') && parts.iter().all(is_number)
        }
        _ => false,
    }
}

/// Whether a line that no reader has used can be left out: it has words or no number, or is the
/// number of a page.
pub(in crate::notation) fn is_remark(line: &str) -> bool {
    is_prose(line)
        || !line.contains(char::is_numeric)
        || line.parse().is_ok_and(|it: u64| it > LARGEST_SIDE)
}
