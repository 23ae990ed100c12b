//! The clues of a letter grid with no labels, in the order of their cages.

use super::clue::{Owner, Sign, Typed};
use super::letter_grid::{Attempt, Labels};
use super::scanner::Scanner;
use super::strays::Strays;
use crate::notation::source::Line;
use crate::notation::{Cause, Note, ReadError, Reading};

/// Reads the clues under the grid, or those above it if there are none below.
pub(super) fn read(labels: Labels, before: &[&Line], after: &[&Line]) -> Attempt {
    let is_below = after.iter().any(|line| scan_line(line).is_ok());
    let (lines, others) = if is_below { (after, before) } else { (before, after) };
    let (mut clues, mut strays) = (Vec::new(), Strays::default());
    for &line in lines {
        match scan_line(line) {
            Ok(found) => clues.extend(found.into_iter().map(|clue| (clue, line.number))),
            Err(cause) if starts_clue(line) => strays.doubt(line, cause, !clues.is_empty()),
            Err(_) => strays.skip(line),
        }
    }
    others.iter().for_each(|line| strays.skip(line));
    let count = strays.len();
    Attempt { outcome: strays.judge(assign(labels, &clues)), strays: count }
}

fn assign(mut labels: Labels, clues: &[(Typed, usize)]) -> Result<Reading, ReadError> {
    let is_open = |&place: &usize| labels.given(&labels.all[place]).is_none();
    let open: Vec<usize> = (0..labels.all.len()).filter(is_open).collect();
    if open.len() != clues.len() {
        return Err(Cause::ClueCount { cages: open.len(), clues: clues.len() }.into());
    }
    if !are_alphabetical(&open.iter().map(|&place| labels.all[place].text).collect::<Vec<_>>()) {
        return Err(Cause::ClueOrder.into());
    }
    for (place, (clue, line)) in open.into_iter().zip(clues) {
        let clue = clue.settle(Owner::Absent, None).map_err(|cause| cause.on_line(*line))?;
        labels.all[place].clue = Some((clue, *line));
    }
    let typed: Vec<&Typed> = clues.iter().map(|(clue, _)| clue).collect();
    Ok(labels.finish(&typed)?.noting(Some(Note::CluesInOrder)))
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

fn starts_clue(line: &Line) -> bool {
    let mut scanner = Scanner::new(&line.text);
    scanner.skip_gap();
    scanner.is_at_digit()
        || (Sign::scan(&mut scanner).is_some() && line.text.contains(char::is_numeric))
}

fn scan_line(line: &Line) -> Result<Vec<Typed>, Cause> {
    let mut scanner = Scanner::after_numbering(&line.text);
    scanner.skip_gap();
    if let Some(clue) = Typed::alone(scanner) {
        return Ok(vec![clue]);
    }
    // Between clues a space sets no thousands apart, and nor does a comma that has the job alone.
    let has_other_gaps = line.text.contains([' ', '\t', ';']);
    let group_marks: &[&str] = if has_other_gaps { &[".", "'", ","] } else { &[".", "'"] };
    let mut clues = Vec::new();
    while !scanner.is_done() {
        let is_led = !scanner.is_at_digit();
        let is_ours = |gap: &str, sign: Scanner, is_signed: bool| {
            !is_led && !is_signed && !leads_next(gap, sign)
        };
        clues.push(Typed::scan(&mut scanner, group_marks, is_ours)?);
        scanner.skip_gap();
    }
    Ok(clues)
}

/// Whether a sign between two targets is nearer to the second: `4 ×90` or `4, × 90`.
fn leads_next(gap: &str, mut sign: Scanner) -> bool {
    Sign::scan(&mut sign);
    let is_parted = gap.contains(|each| each != ' ');
    let is_spaced = !sign.take_while(|each| each == ' ').is_empty();
    sign.is_at_digit() && !gap.is_empty() && (is_parted || !is_spaced)
}
