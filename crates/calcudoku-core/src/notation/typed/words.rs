//! The few words, in English and Italian, that mean something in a typed puzzle.

use crate::puzzle::Operation;

const OPERATIONS: [(Operation, &[&str]); 4] = [
    (Operation::Add, &["add", "plus", "sum", "più", "somma"]),
    (Operation::Subtract, &["sub", "subtract", "minus", "diff", "difference", "meno"]),
    (Operation::Multiply, &["mul", "mult", "multiply", "times", "product", "per"]),
    (Operation::Divide, &["div", "divide", "quotient", "diviso"]),
];
const FILLERS: &[&str] = &["cage", "cell", "cells", "gabbia", "casella", "caselle"];
const JOINERS: &[&str] = &["and", "at", "in", "e"];
const SIZES: &[&str] = &["size", "grid", "n", "dimensione", "schema"];
const SOLUTIONS: &[&str] = &["solution", "answer", "soluzione"];
/// The operations of the game's variants.
const FOREIGN_WORDS: &[&str] = &["mod", "modulo", "gcd", "lcm", "pow", "exp", "xor"];
const FOREIGN_SIGNS: &[&str] = &["^", "**", "%", "√", "±", "²"];

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|each| each.eq_ignore_ascii_case(word))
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

pub(super) fn is_joiner(word: &str) -> bool {
    is_among(word, JOINERS)
}

pub(super) fn is_size(word: &str) -> bool {
    is_among(word, SIZES)
}

pub(super) fn heads_solution(line: &str) -> bool {
    words(line).any(|word| is_among(word, SOLUTIONS))
}

/// The first operation in the line that this game lacks.
pub(super) fn foreign_operation(line: &str) -> Option<&str> {
    let sign = FOREIGN_SIGNS.iter().copied().find(|sign| line.contains(sign));
    sign.or_else(|| words(line).find(|word| is_among(word, FOREIGN_WORDS)))
}

/// Whether the line has a word that no clue would have.
pub(super) fn is_prose(line: &str) -> bool {
    let is_known =
        |word: &str| operation(word).is_some() || is_filler(word) || is_among(word, FOREIGN_WORDS);
    words(line).any(|word| word.chars().count() >= 3 && !is_known(word))
}
