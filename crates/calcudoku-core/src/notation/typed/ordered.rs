//! The clues of a letter grid with no labels, in the order of their cages.

use super::attempt::{Account, Attempt};
use super::clue::{self, Side, TypedClue, scan_sign};
use super::labels::Labels;
use super::scanner::Scanner;
use crate::notation::source::Line;
use crate::notation::{Cause, Note, ReadError, Reading};

/// Reads the clues under the grid, or those above it if there are none below.
pub(super) fn read(labels: Labels, before: &[Line], after: &[Line]) -> Attempt {
    let is_below =
        after.iter().any(|it| scan_clues(&mut Scanner::after_numbering(&it.text), 0).is_ok());
    let (lines, others) = if is_below { (after, before) } else { (before, after) };
    let (mut clues, mut account) = (Vec::new(), Account::default());
    for line in lines {
        let mut scanner = Scanner::after_numbering(&line.text);
        let is_led = scanner.after_gap().is_at_digit() || scan_sign(&mut { scanner }).is_some();
        match scan_clues(&mut scanner, line.number) {
            Ok(found) => {
                account.used(line);
                clues.extend(found.into_iter().map(|clue| (clue, line.number)));
            }
            Err(cause) if is_led && line.text.contains(char::is_numeric) => {
                account.stopped(line, scanner.rest, cause)
            }
            Err(_) => account.unused(line),
        }
    }
    others.iter().for_each(|line| account.unused(line));
    account.close(assign(labels, &clues))
}

fn assign(mut labels: Labels, clues: &[(TypedClue, usize)]) -> Result<Reading, ReadError> {
    let open: Vec<&str> =
        labels.all.iter().filter(|it| labels.given(it).is_none()).map(|it| it.text).collect();
    if open.len() != clues.len() {
        return Err(Cause::ClueCount { cages: open.len(), clues: clues.len() }.into());
    }
    if !are_alphabetical(&open) {
        return Err(Cause::ClueOrder.into());
    }
    let typed: Vec<&TypedClue> = clues.iter().map(|(clue, _)| clue).collect();
    for ((label, clue), (_, line)) in
        open.iter().zip(clue::settle(&typed, Side::Neither)?).zip(clues)
    {
        labels.give(label, clue, *line)?;
    }
    Ok(clue::noting(labels.finish()?, &typed).noting(Some(Note::CluesInOrder)))
}

/// Whether the alphabet and the grid put the cages in the same order. When letters run
/// out, the labels may go on in the other case or in digits.
fn are_alphabetical(labels: &[&str]) -> bool {
    let kind =
        |label: &str| (label.contains(char::is_uppercase), label.contains(char::is_lowercase));
    let runs: Vec<&[&str]> = labels.chunk_by(|one, next| kind(one) == kind(next)).collect();
    let is_new = |at: usize| runs[..at].iter().all(|earlier| kind(earlier[0]) != kind(runs[at][0]));
    (0..runs.len()).all(|at| is_new(at) && runs[at].is_sorted_by_key(|label| (label.len(), *label)))
}

fn scan_clues(scanner: &mut Scanner, line: usize) -> Result<Vec<TypedClue>, Cause> {
    // A dot by itself is a blank cell in a grid of clues, and not a full stop.
    if scanner.passed().starts_with('.') || scanner.rest.contains(" . ") {
        return Err(scanner.blame(Cause::BadClue));
    }
    if let Some(clue) = TypedClue::alone(*scanner, line) {
        return Ok(vec![clue]);
    }
    // Among several clues a space parts them, and so does a comma if nothing else does.
    let has_other_gaps = scanner.rest.contains([' ', '\t', ';']);
    let group_marks: &[&str] = if has_other_gaps { &[".", "'", ","] } else { &[".", "'"] };
    let mut clues = Vec::new();
    while !scanner.after_gap().is_done() {
        let has_sign_first = !scanner.is_at_digit();
        let is_ours = |gap: &str, sign: Scanner, is_signed: bool| {
            !has_sign_first && !is_signed && !leads_next(gap, sign)
        };
        clues.push(TypedClue::scan(scanner, line, group_marks, is_ours)?);
    }
    Ok(clues)
}

/// Whether a sign between two targets is nearer to the second: `4 ×90` or `4, × 90`.
fn leads_next(gap: &str, mut sign: Scanner) -> bool {
    scan_sign(&mut sign);
    let is_parted = gap.contains(|each| each != ' ');
    let is_spaced = !sign.take_while(|each| each == ' ').is_empty();
    sign.is_at_digit() && !gap.is_empty() && (is_parted || !is_spaced)
}
