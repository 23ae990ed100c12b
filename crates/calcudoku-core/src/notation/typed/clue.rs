//! A clue as people type it: a target, with its sign before or after.

use super::scanner::Scanner;
use super::words;
use crate::notation::{Cause, Note, Reading};
use crate::puzzle::{Clue, Operation};

/// Whatever sets thousands apart somewhere in the world.
pub(super) const GROUP_MARKS: &[&str] = &[",", ".", "'", "’", " "];
/// A clue has an operation, and perhaps a mark that ties it to its cage.
const MOST_SIGNS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sign {
    operation: Operation,
    /// Whether it is a colon or a dash, which may only tie the clue to its cage: `B - 90×`.
    may_be_tie: bool,
}

/// Where a clue's label or cells stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Before,
    After,
    Absent,
}

/// A target and the signs round it.
pub(super) struct Typed {
    target: u64,
    is_grouped: bool,
    before: Vec<Sign>,
    after: Vec<Sign>,
}

impl Sign {
    pub(super) fn scan(scanner: &mut Scanner) -> Option<Self> {
        let by_word =
            scanner.attempt(|each| words::operation(each.take_while(char::is_alphabetic)));
        by_word.map(|operation| Self { operation, may_be_tie: false }).or_else(|| {
            scanner.attempt(|each| {
                let sign = each.next_char()?;
                let operation = Operation::from_sign(sign)?;
                Some(Self {
                    operation,
                    may_be_tie: sign == ':' || operation == Operation::Subtract,
                })
            })
        })
    }
}

impl Typed {
    /// Reads a clue. `is_ours` decides on each sign after the target: it gets the gap before
    /// that sign, the cursor on it, and whether the clue has an operation already.
    pub(super) fn scan(
        scanner: &mut Scanner,
        group_marks: &[&str],
        is_ours: impl Fn(&str, Scanner, bool) -> bool,
    ) -> Result<Self, Cause> {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        // Each sign is first tried as a word, so going on along `xxx…` would take quadratic time.
        while before.len() <= MOST_SIGNS
            && let Some(sign) = Sign::scan(scanner)
        {
            before.push(sign);
            scanner.skip_gap();
        }
        let (target, is_grouped) = scan_target(scanner, group_marks)?;
        if before.is_empty() && scanner.is_at_lone_bar() {
            return Err(Cause::UnknownOperation("|".to_owned()));
        }
        let mut is_signed = before.iter().any(|sign| !sign.may_be_tie);
        while after.len() <= MOST_SIGNS
            && let Some(sign) = scanner.attempt(|each| {
                is_ours(each.skip_gap(), *each, is_signed).then(|| Sign::scan(each))?
            })
        {
            after.push(sign);
            is_signed = true;
        }
        let typed = Self { target, is_grouped, before, after };
        // A letter straight after the target is a slip, such as `9O` for 90.
        let is_slip = typed.after.is_empty() && scanner.rest().starts_with(['o', 'O', 'l']);
        let is_cut =
            scanner.rest().starts_with(|each: char| ".^%²�".contains(each)) && { *scanner }
                .skip_gap()
                .is_empty();
        if is_slip || is_cut || typed.before.len() + typed.after.len() > MOST_SIGNS {
            return Err(scanner.blame(Cause::BadClue));
        }
        Ok(typed)
    }

    /// The clue, if the rest of the line has one and nothing else.
    pub(super) fn alone(mut scanner: Scanner) -> Option<Self> {
        scanner.skip_gap();
        let clue = Self::scan(&mut scanner, GROUP_MARKS, |_, _, _| true).ok()?;
        scanner.skip_gap();
        scanner.is_done().then_some(clue)
    }

    /// Makes each sign before the target an operation, when the label had its own colon.
    pub(super) fn rule_out_tie(&mut self) {
        self.before.iter_mut().for_each(|sign| sign.may_be_tie = false);
    }

    pub(super) const fn has_sign(&self) -> bool {
        !self.before.is_empty() || !self.after.is_empty()
    }

    /// The sign on the owner's side that may be a tie, and the others.
    fn split(&self, owner: Owner) -> (Option<Sign>, Vec<Sign>) {
        let mut signs = [self.before.as_slice(), &self.after].concat();
        let tie = match owner {
            Owner::Before if self.before.first().is_some_and(|sign| sign.may_be_tie) => {
                Some(signs.remove(0))
            }
            Owner::After if self.after.last().is_some_and(|sign| sign.may_be_tie) => signs.pop(),
            _ => None,
        };
        (tie, signs)
    }

    /// The clue, in a text whose custom is this tie. `Err` if it has two operations.
    pub(super) fn settle(&self, owner: Owner, custom: Option<Sign>) -> Result<Clue, Cause> {
        let (tie, signs) = self.split(owner);
        let is_colon = |sign: Sign| sign.operation == Operation::Divide;
        let tie = tie.filter(|&tie| Some(tie) != custom && (signs.is_empty() || !is_colon(tie)));
        match tie.into_iter().chain(signs).collect::<Vec<Sign>>()[..] {
            [] => Ok(Clue::new(self.target, Operation::Given)),
            [sign] => Ok(Clue::new(self.target, sign.operation)),
            _ if self.is_power() => Err(Cause::UnknownOperation("**".to_owned())),
            _ => Err(Cause::BadClue(self.spelling())),
        }
    }

    fn is_power(&self) -> bool {
        let is_times = |sign: &Sign| sign.operation == Operation::Multiply;
        [&self.before, &self.after]
            .iter()
            .any(|signs| signs.len() == 2 && signs.iter().all(is_times))
    }

    fn spelling(&self) -> String {
        let spell =
            |signs: &[Sign]| signs.iter().map(|sign| sign.operation.sign()).collect::<String>();
        format!("{}{}{}", spell(&self.before), self.target, spell(&self.after))
    }
}

/// The colon or dash with which this text ties clues to cages, if it has such a custom:
/// most clues have the mark, and some have an operation too or all of them have a colon.
pub(super) fn custom(clues: &[&Typed], owner: Owner) -> Option<Sign> {
    let splits: Vec<(Option<Sign>, Vec<Sign>)> =
        clues.iter().map(|each| each.split(owner)).collect();
    let ties = [Operation::Divide, Operation::Subtract];
    ties.map(|operation| Sign { operation, may_be_tie: true }).into_iter().find(|&tie| {
        let tied = || splits.iter().filter(|(each, _)| *each == Some(tie));
        let are_all_colons = tie.operation == Operation::Divide && tied().count() == clues.len();
        2 * tied().count() > clues.len()
            && (are_all_colons || tied().any(|(_, signs)| !signs.is_empty()))
    })
}

/// Adds notes on the targets that had their thousands set apart, and on cages with no sign.
pub(super) fn noting(mut reading: Reading, typed: &[&Typed]) -> Reading {
    let grouped = typed.iter().filter(|clue| clue.is_grouped);
    reading.notes.extend(grouped.map(|clue| Note::Thousands(clue.target)));
    let is_hidden = |operation: Operation| operation == Operation::Hidden;
    let hidden = reading.puzzle.cages().iter().filter(|cage| is_hidden(cage.clue().operation));
    let signs = typed.iter().flat_map(|clue| clue.before.iter().chain(&clue.after));
    let marked = signs.filter(|sign| is_hidden(sign.operation));
    let bare = hidden.count().saturating_sub(marked.count());
    reading.noting((bare > 0).then_some(Note::Hidden(bare)))
}

/// The target, and whether it was typed in groups of three digits.
fn scan_target(scanner: &mut Scanner, group_marks: &[&str]) -> Result<(u64, bool), Cause> {
    let mut digits = scanner.digits().to_owned();
    let first_group = digits.len();
    if first_group == 0 {
        return Err(scanner.blame(Cause::BadClue));
    }
    for mark in group_marks.iter().filter(|_| first_group <= 3) {
        let group = |each: &mut Scanner<'_>| {
            each.eat(mark).then(|| each.digits().to_owned()).filter(|group| group.len() == 3)
        };
        digits.extend(std::iter::from_fn(|| scanner.attempt(group)));
    }
    // A spreadsheet writes 4 as `4.0`.
    scanner.attempt(|each| (each.eat(".") && matches!(each.digits(), "0" | "00")).then_some(()));
    Ok((digits.parse().map_err(|_| Cause::TargetTooLarge)?, digits.len() > first_group))
}
