//! The clues of a letter grid, each after its label: `B 90×`, `b=90x`, `B: ×90`.

use super::clue::{self, GROUP_MARKS, Owner, Sign, Typed};
use super::letter_grid::{Attempt, Labels};
use super::rows::LONGEST_LABEL;
use super::scanner::{Scanner, is_separator};
use super::strays::Strays;
use crate::notation::error::excerpt;
use crate::notation::source::Line;
use crate::notation::{Cause, ReadError, Reading};

struct Entry<'a> {
    line: usize,
    label: &'a str,
    clue: Typed,
}

/// Reads the lines, unless none of them starts with a label.
pub(super) fn read(labels: Labels, lines: &[&Line]) -> Option<Attempt> {
    let (mut entries, mut strays) = (Vec::new(), Strays::default());
    for &line in lines {
        let mut scanner = Scanner::new(&line.text);
        scanner.skip_gap();
        let label = scan_label(&mut scanner, &labels);
        let is_known = label.is_some_and(|label| labels.find(label).is_some());
        let has_target = scanner.rest().contains(char::is_numeric);
        match scan_line(line, &labels).or_else(|cause| scan_label_last(line, &labels).ok_or(cause))
        {
            // `p 14` is no clue for a cage that is not there, but a page number.
            Ok(found)
                if found
                    .iter()
                    .any(|each| each.clue.has_sign() || labels.find(each.label).is_some()) =>
            {
                entries.extend(found);
            }
            Err(cause) if is_known && has_target => strays.doubt(line, cause, !entries.is_empty()),
            _ => strays.skip(line),
        }
    }
    let count = strays.len();
    (!entries.is_empty() || strays.has_slip())
        .then(|| Attempt { outcome: strays.judge(assign(labels, &entries)), strays: count })
}

fn assign(mut labels: Labels, entries: &[Entry]) -> Result<Reading, ReadError> {
    let typed: Vec<&Typed> = entries.iter().map(|entry| &entry.clue).collect();
    let custom = clue::custom(&typed, Owner::Before);
    for &Entry { line, label, ref clue } in entries {
        let cage = excerpt(label);
        let clue = clue.settle(Owner::Before, custom).map_err(|cause| cause.on_line(line))?;
        let Some(place) = labels.find(label) else {
            return Err(Cause::UnknownCage { cage }.on_line(line));
        };
        // A clue may be written in each cell of its cage, as long as it is the same.
        if let Some((first, first_line)) = labels.all[place].clue.replace((clue, line))
            && first != clue
        {
            return Err(Cause::ClueTwice { cage, first_line }.on_line(line));
        }
    }
    labels.finish(&typed)
}

fn scan_line<'a>(line: &'a Line, labels: &Labels) -> Result<Vec<Entry<'a>>, Cause> {
    let mut scanner = Scanner::new(&line.text);
    let mut entries = Vec::new();
    scanner.skip_gap();
    while !scanner.is_done() {
        let label =
            scan_label(&mut scanner, labels).ok_or_else(|| scanner.blame(Cause::BadClue))?;
        let is_tied = scanner.eat(": ");
        scanner.skip_gap();
        let is_ours = |gap: &str, sign: Scanner, is_signed: bool| {
            let is_letter = sign.rest().starts_with(['x', 'X']);
            !is_letter || (!is_signed && (gap.is_empty() || !starts_entry(sign, labels)))
        };
        let mut clue = Typed::scan(&mut scanner, GROUP_MARKS, is_ours)?;
        if is_tied {
            clue.rule_out_tie();
        }
        if !clue.has_sign() && scanner.rest().starts_with(char::is_alphabetic) {
            return Err(scanner.blame(Cause::BadClue));
        }
        entries.push(Entry { line: line.number, label, clue });
        scanner.skip_gap();
    }
    Ok(entries)
}

/// A line that has one clue and then its label: `90× B`.
fn scan_label_last<'a>(line: &'a Line, labels: &Labels) -> Option<Vec<Entry<'a>>> {
    let (clue, label) = line.text.trim_end_matches(is_separator).rsplit_once(is_separator)?;
    labels.find(label).filter(|_| label.starts_with(char::is_alphabetic))?;
    Some(vec![Entry { line: line.number, label, clue: Typed::alone(Scanner::new(clue))? }])
}

/// Whether an `x` is the next label, as in `w 4 x 12+`, and not the sign of `w 4 x y 12+`.
fn starts_entry(mut scanner: Scanner, labels: &Labels) -> bool {
    let is_label =
        scan_label(&mut scanner, labels).is_some_and(|label| labels.find(label).is_some());
    loop {
        scanner.skip_gap();
        let is_letter = scanner.rest().starts_with(['x', 'X']);
        if Sign::scan(&mut scanner).is_none() || is_letter {
            return is_label && scanner.is_at_digit();
        }
    }
}

/// A label of the grid, alone or run into its clue (`B90x`, `Bx90`), or else a word like one.
fn scan_label<'a>(scanner: &mut Scanner<'a>, labels: &Labels) -> Option<&'a str> {
    // A whole line of clues can be one word. This much shows that it is no label, nor one and `x`.
    const ENOUGH: usize = LONGEST_LABEL + 2;
    let word = scanner.peek_while(ENOUGH, |each| each.is_alphanumeric() || "_@$&".contains(each));
    let letters = scanner.peek_while(ENOUGH, char::is_alphabetic);
    let before_sign = letters.strip_suffix(['x', 'X']).unwrap_or(letters);
    let longest = labels.all.iter().map(|label| label.text.len()).max()?;
    let known = [word, letters, before_sign].into_iter().find(|each| labels.find(each).is_some());
    let unknown = || [word, letters].into_iter().find(|each| (1..=longest).contains(&each.len()));
    known.or_else(unknown).filter(|label| scanner.eat(label))
}
