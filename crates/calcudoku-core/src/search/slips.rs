//! How likely one clue is to have been typed in place of another.

use crate::puzzle::{Clue, Operation};

/// The unlikeliness of a change that is no common slip.
const FAR_FETCHED: u32 = 10;

/// The clues one slip away: another sign, or one figure swapped, changed, added or dropped.
pub(super) fn likely(typed: Clue) -> Vec<Clue> {
    let mut clues = Vec::new();
    if Operation::ARITHMETIC.contains(&typed.operation) {
        clues.extend(Operation::ARITHMETIC.map(|operation| Clue { operation, ..typed }));
    }
    let text = typed.target.to_string();
    let mut texts = Vec::new();
    for place in 0..=text.len() {
        let (before, after) = text.split_at(place);
        let rest = after.get(1..).unwrap_or_default();
        if let (Some(first), Some(second)) = (after.get(..1), rest.get(..1)) {
            texts.push([before, second, first, &rest[1..]].concat());
        }
        texts.push([before, rest].concat());
        for figure in 0..10 {
            texts.extend([rest, after].map(|tail| format!("{before}{figure}{tail}")));
        }
    }
    let targets = texts.iter().filter_map(|text| text.parse().ok());
    clues.extend(targets.map(|target| Clue { target, ..typed }));
    clues.retain(|&clue| clue != typed);
    clues
}

/// Lower for a likelier slip; 0 for no change.
pub(super) fn unlikeliness(typed: Clue, meant: Clue) -> u32 {
    use Operation::{Add, Divide, Subtract};
    let sign = match (typed.operation.min(meant.operation), typed.operation.max(meant.operation)) {
        (one, other) if one == other => 0,
        // In small print these pass for each other.
        (Add | Subtract, Divide) => 1,
        _ => 2,
    };
    let number = number_unlikeliness(typed.target, meant.target);
    if sign > 0 && number > 0 { FAR_FETCHED + sign + number } else { sign + number }
}

fn number_unlikeliness(typed: u64, meant: u64) -> u32 {
    let (typed_text, meant_text) = (typed.to_string(), meant.to_string());
    let (mut one, mut other) = (typed_text.as_bytes(), meant_text.as_bytes());
    while let ([a, rest @ ..], [b, other_rest @ ..]) = (one, other)
        && a == b
    {
        (one, other) = (rest, other_rest);
    }
    while let ([rest @ .., a], [other_rest @ .., b]) = (one, other)
        && a == b
    {
        (one, other) = (rest, other_rest);
    }
    match (one, other) {
        ([], []) => 0,
        ([a, b], [c, d]) if a == d && b == c => 2,
        ([a], [b]) if a.abs_diff(*b) == 1 => 3,
        ([_], []) | ([], [_]) => 4,
        ([_], [_]) => 5,
        _ => FAR_FETCHED + typed.abs_diff(meant).ilog2(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_slips_come_before_other_changes() {
        let typed = Clue::new(126, Operation::Add);
        let likeliest_first = [
            typed,
            Clue::new(126, Operation::Divide),
            Clue::new(162, Operation::Add),
            Clue::new(125, Operation::Add),
            Clue::new(26, Operation::Add),
            Clue::new(186, Operation::Add),
            Clue::new(131, Operation::Add),
            Clue::new(125, Operation::Multiply),
        ];
        let ranks = likeliest_first.map(|meant| unlikeliness(typed, meant));
        assert!(ranks.is_sorted_by(|a, b| a < b), "{ranks:?}");
    }
}
