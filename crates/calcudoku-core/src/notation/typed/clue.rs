//! A clue as people type it: a target, with its sign before or after.
//!
//! A colon or a dash between a clue and its label or cells may be a sign, as in `B: 2` for 2÷, or
//! only a tie, as in `B - 90×`. One clue cannot tell, so all of a text's are [`settle`]d together.

use super::scanner::Scanner;
use super::words;
use crate::notation::{Cause, Note, ReadError, Reading};
use crate::puzzle::{Clue, Operation};

/// Whatever sets thousands apart somewhere in the world.
pub(super) const GROUP_MARKS: &[&str] = &[",", ".", "'", "’", " "];

/// A sign, as its operation and whether it is a colon or a dash.
type Sign = (Operation, bool);
const COLON: Sign = (Operation::Divide, true);
const DASH: Sign = (Operation::Subtract, true);

/// The side of a clue on which its label or cells stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
    Neither,
}

/// A target and the signs round it.
#[derive(Clone)]
pub(super) struct TypedClue {
    line: usize,
    target: u64,
    is_grouped: bool,
    before: Vec<Sign>,
    after: Vec<Sign>,
}

/// The text as one clue, such as `1,680` or `360x`. With no sign, its operation is `Given`.
pub fn read_clue(text: &str) -> Option<Clue> {
    settle(&[&TypedClue::alone(Scanner::new(text), 0)?], Side::Neither).ok()?.pop()
}

pub(super) fn scan_sign(scanner: &mut Scanner) -> Option<Sign> {
    let word = scanner.attempt(|each| words::operation(each.take_while(char::is_alphabetic)));
    word.map(|operation| (operation, false)).or_else(|| {
        scanner.attempt(|each| {
            let mark = each.next_char()?;
            Operation::from_sign(mark).map(|it| (it, mark == ':' || it == Operation::Subtract))
        })
    })
}

impl TypedClue {
    /// Reads a clue. A sign after the target may belong to what follows, so `is_ours` is asked,
    /// with the gap before the sign, the cursor on it, and whether the clue has a sign already.
    pub fn scan(
        scanner: &mut Scanner,
        line: usize,
        group_marks: &[&str],
        is_ours: impl Fn(&str, Scanner, bool) -> bool,
    ) -> Result<Self, Cause> {
        // A clue has an operation and perhaps a tie. Stopping at a third keeps `xxx…` from being slow.
        let before = std::iter::from_fn(|| scan_sign(scanner).inspect(|_| _ = scanner.skip_gap()));
        let before: Vec<Sign> = before.take(3).collect();
        let (target, is_grouped) = scan_target(scanner, group_marks)?;
        let (mut after, mut is_signed) = (Vec::new(), before.iter().any(|&(_, may_tie)| !may_tie));
        // `5|` is a variant's operation, unless the line has other bars, as a table's does.
        let is_bar = (scanner.rest == "|" || scanner.rest.starts_with("| ")) && before.is_empty();
        if is_bar && !scanner.rest[1..].contains('|') && !scanner.passed().contains('|') {
            return Err(Cause::UnknownOperation("|".to_owned()));
        }
        while after.len() < 3
            && let Some(sign) = scanner
                .attempt(|it| is_ours(it.skip_gap(), *it, is_signed).then(|| scan_sign(it))?)
        {
            after.push(sign);
            is_signed = true;
        }
        // What is joined to the clue spoils it: `9O` for 90, `9.5`, `2^`.
        let is_letter = after.is_empty() && scanner.rest.starts_with(['o', 'O', 'l']);
        let is_mark = scanner.rest.starts_with(['.', '^', '%', '²', '�']) && { *scanner }
            .skip_gap()
            .is_empty();
        if is_letter || is_mark || before.len() + after.len() > 2 {
            return Err(scanner.blame(Cause::BadClue));
        }
        Ok(Self { line, target, is_grouped, before, after })
    }

    /// The clue, if the rest of the line has one and nothing else.
    pub fn alone(mut scanner: Scanner, line: usize) -> Option<Self> {
        let clue = Self::scan(scanner.after_gap(), line, GROUP_MARKS, |_, _, _| true).ok()?;
        scanner.after_gap().is_done().then_some(clue)
    }

    /// Makes each sign before the target an operation, for when the label had its own colon.
    pub fn rule_out_tie(&mut self) {
        self.before.iter_mut().for_each(|(_, may_tie)| *may_tie = false);
    }

    pub const fn has_sign(&self) -> bool {
        !self.before.is_empty() || !self.after.is_empty()
    }

    /// The colon or dash that is nearest to that side, and the other signs.
    fn split(&self, side: Side) -> (Option<Sign>, Vec<Sign>) {
        let mut signs = [self.before.as_slice(), &self.after].concat();
        let tie = match (side, self.before.first(), self.after.last()) {
            (Side::Left, Some((_, true)), _) => Some(signs.remove(0)),
            (Side::Right, _, Some((_, true))) => signs.pop(),
            _ => None,
        };
        (tie, signs)
    }
}

/// The clues of one text. A colon or dash is a tie if most clues have it and some have a sign as
/// well. So is a colon that every clue has, or one on a clue with another sign.
pub(super) fn settle(typed: &[&TypedClue], side: Side) -> Result<Vec<Clue>, ReadError> {
    let splits: Vec<_> = typed.iter().map(|clue| clue.split(side)).collect();
    let usual_tie = [COLON, DASH].into_iter().find(|&mark| {
        let tied = || splits.iter().filter(|(tie, _)| *tie == Some(mark));
        let is_on_all = mark == COLON && tied().count() == typed.len();
        2 * tied().count() > typed.len()
            && (is_on_all || tied().any(|(_, signs)| !signs.is_empty()))
    });
    let settled = |(clue, (tie, signs)): (&&TypedClue, (Option<Sign>, Vec<Sign>))| {
        let sign = tie.filter(|&tie| Some(tie) != usual_tie && (signs.is_empty() || tie != COLON));
        let cause = match sign.into_iter().chain(signs).map(|sign| sign.0).collect::<Vec<_>>()[..] {
            [] => return Ok(Clue::new(clue.target, Operation::Given)),
            [operation] => return Ok(Clue::new(clue.target, operation)),
            [Operation::Multiply, Operation::Multiply] => Cause::UnknownOperation("**".to_owned()),
            ref several => Cause::BadClue(
                several.iter().fold(clue.target.to_string(), |text, it| text + it.sign()),
            ),
        };
        Err(cause.on_line(clue.line))
    };
    typed.iter().zip(splits).map(settled).collect()
}

/// Adds notes on the targets that had their thousands set apart, and on cages with no sign.
pub(super) fn noting(mut reading: Reading, typed: &[&TypedClue]) -> Reading {
    let grouped = typed.iter().filter(|clue| clue.is_grouped);
    reading.notes.extend(grouped.map(|clue| Note::Thousands(clue.target)));
    let signs = typed.iter().flat_map(|clue| clue.before.iter().chain(&clue.after));
    let marked = signs.filter(|sign| sign.0 == Operation::Hidden).count();
    reading.noting_hidden(marked)
}

/// The target, and whether it was typed in groups of three digits.
fn scan_target(scanner: &mut Scanner, group_marks: &[&str]) -> Result<(u64, bool), Cause> {
    const CELL_EDGES: [char; 5] = ['\t', ',', ';', '"', '|'];
    let starts_cell = scanner.passed().is_empty() || scanner.passed().ends_with(CELL_EDGES);
    let mut digits = scanner.digits().to_owned();
    let first_group = digits.len();
    if first_group == 0 {
        return Err(scanner.blame(Cause::BadClue));
    }
    for mark in group_marks.iter().filter(|_| first_group <= 3) {
        let group = |each: &mut Scanner| {
            each.eat(mark).then(|| each.digits().to_owned()).filter(|it| it.len() == 3)
        };
        digits.extend(std::iter::from_fn(|| scanner.attempt(group)));
    }
    // A spreadsheet writes 4 as `4.0`, but only as the whole of a cell.
    scanner.attempt(|each| {
        let is_zero = starts_cell && each.eat(".") && matches!(each.digits(), "0" | "00");
        (is_zero && (each.is_done() || each.rest.starts_with(CELL_EDGES))).then_some(())
    });
    Ok((digits.parse().map_err(|_| Cause::TargetTooLarge)?, digits.len() > first_group))
}
