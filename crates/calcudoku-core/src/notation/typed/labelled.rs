//! The clues of a letter grid, each with its label: `B 90×`, `b=90x`, `B: ×90`, `90× B`.

use super::attempt::{Account, Attempt};
use super::clue::{self, GROUP_MARKS, Side, TypedClue, scan_sign};
use super::labels::Labels;
use super::rows::LONGEST_LABEL;
use super::scanner::{Scanner, is_separator};
use crate::notation::source::Line;
use crate::notation::{Cause, ReadError, Reading};

/// A label, its clue and its line.
type Entry<'a> = (&'a str, TypedClue, usize);

/// Reads the lines above and below the grid.
pub(super) fn read(labels: Labels, before: &[Line], after: &[Line]) -> Attempt {
    let (mut entries, mut account) = (Vec::new(), Account::default());
    for line in before.iter().chain(after) {
        let mut scanner = Scanner::new(&line.text);
        let is_led_by_label = scan_label({ scanner }.after_gap(), &labels)
            .is_some_and(|it| labels.find(it).is_some());
        match scan_entries(&mut scanner, line.number, &labels)
            .or_else(|cause| label_last(line, &labels).ok_or(cause))
        {
            Ok(found) => {
                account.used(line);
                entries.extend(found);
            }
            Err(cause) if is_led_by_label && line.text.contains(char::is_numeric) => {
                account.stopped(line, scanner.rest, cause);
            }
            Err(_) => account.unused(line),
        }
    }
    account.close(assign(labels, &entries))
}

fn assign(mut labels: Labels, entries: &[Entry]) -> Result<Reading, ReadError> {
    let typed: Vec<&TypedClue> = entries.iter().map(|(_, clue, _)| clue).collect();
    for ((label, _, line), clue) in entries.iter().zip(clue::settle(&typed, Side::Left)?) {
        labels.give(label, clue, *line)?;
    }
    Ok(clue::noting(labels.finish()?, &typed))
}

fn scan_entries<'a>(
    scanner: &mut Scanner<'a>,
    line: usize,
    labels: &Labels,
) -> Result<Vec<Entry<'a>>, Cause> {
    let mut entries = Vec::new();
    while !scanner.after_gap().is_done() {
        let label = scan_label(scanner, labels).ok_or_else(|| scanner.blame(Cause::BadClue))?;
        let has_own_colon = scanner.eat(": ");
        // An `x` after the target is its sign, unless it has one or `x` is the next label.
        let is_ours = |gap: &str, sign: Scanner, is_signed: bool| {
            !sign.rest.starts_with(['x', 'X'])
                || (!is_signed && (gap.is_empty() || !starts_entry(sign, labels)))
        };
        let mut clue = TypedClue::scan(scanner.after_gap(), line, GROUP_MARKS, is_ours)?;
        if has_own_colon {
            clue.rule_out_tie();
        }
        if !clue.has_sign() && scanner.rest.starts_with(char::is_alphabetic) {
            return Err(scanner.blame(Cause::BadClue));
        }
        entries.push((label, clue, line));
    }
    Ok(entries)
}

/// A line that has one clue and then its label.
fn label_last<'a>(line: &'a Line, labels: &Labels) -> Option<Vec<Entry<'a>>> {
    let (clue, label) = line.text.trim_end_matches(is_separator).rsplit_once(is_separator)?;
    labels.find(label).filter(|_| label.starts_with(char::is_alphabetic))?;
    Some(vec![(label, TypedClue::alone(Scanner::new(clue), line.number)?, line.number)])
}

/// Whether an `x` is the next label, as in `w 4 x 12+`, and not the sign of `w 4 x y 12+`.
fn starts_entry(mut scanner: Scanner, labels: &Labels) -> bool {
    let is_label = scan_label(&mut scanner, labels).is_some_and(|it| labels.find(it).is_some());
    loop {
        let is_letter = scanner.after_gap().rest.starts_with(['x', 'X']);
        if scan_sign(&mut scanner).is_none() || is_letter {
            return is_label && scanner.is_at_digit();
        }
    }
}

/// A label of the grid, alone or run into its clue (`B90x`, `Bx90`), or else a word as short as one.
fn scan_label<'a>(scanner: &mut Scanner<'a>, labels: &Labels) -> Option<&'a str> {
    // A whole line of clues can be one word, so only as much is looked at as a label can be.
    let start = &scanner.rest[..scanner.rest.floor_char_boundary(4 * LONGEST_LABEL)];
    let word =
        Scanner::new(start).take_while(|each| each.is_alphanumeric() || "_@$&".contains(each));
    let letters = Scanner::new(start).take_while(char::is_alphabetic);
    let before_sign = letters.strip_suffix(['x', 'X']).unwrap_or(letters);
    let longest = labels.all.iter().map(|label| label.text.len()).max()?;
    let known = [word, letters, before_sign].into_iter().find(|it| labels.find(it).is_some());
    let unknown = || [word, letters].into_iter().find(|it| (1..=longest).contains(&it.len()));
    known.or_else(unknown).filter(|label| scanner.eat(label))
}
