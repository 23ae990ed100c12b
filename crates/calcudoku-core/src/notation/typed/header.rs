//! The numbers above a puzzle: its side, and perhaps the side again or the number of its cages.

use super::attempt::{Attempt, weight};
use super::scanner::Scanner;
use super::words;
use crate::notation::source::Line;
use crate::notation::{Cause, Note, ReadError, Reading, assemble};

/// Each number, with the line that it is on.
#[derive(Clone, Default)]
pub(super) struct Header {
    numbers: Vec<(u64, usize)>,
    weight: usize,
    /// The line of its last bare number. Under a grid, that would be a clue.
    pub bare_line: usize,
}

/// The ways to part the lines into a header and the rest. `4 10` may be a header, or a one-cell
/// cage, so each is tried: no header, the first line that is no remark, and the first two.
pub(super) fn choices(lines: &[Line]) -> Vec<(Header, Vec<Line>)> {
    let (mut header, mut rest) = (Header::default(), lines.to_vec());
    let mut choices = vec![(header.clone(), rest.clone())];
    while let Some(at) =
        rest.iter().position(|it| is_header(&it.text) || !words::is_remark(&it.text))
        && let Some(numbers) = numbers(&rest[at].text)
        && header.numbers.len() + numbers.len() <= 2
    {
        let line = rest.remove(at);
        header.numbers.extend(numbers.into_iter().map(|number| (number, line.number)));
        if !line.text.contains(char::is_alphabetic) {
            header.bare_line = line.number;
        }
        header.weight += weight(&line.text);
        choices.push((header.clone(), rest.clone()));
    }
    choices
}

/// Whether the line could be a header.
pub(in crate::notation) fn is_header(line: &str) -> bool {
    numbers(line).is_some()
}

/// The numbers of `6`, `6 15` or `Size: 6`. `6x6` has one.
fn numbers(line: &str) -> Option<Vec<u64>> {
    let mut scanner = Scanner::new(line);
    scanner.attempt(|each| {
        words::is_size(each.take_while(char::is_alphabetic))
            .then(|| each.take_while(|c| ": ".contains(c)))
    });
    let first = scanner.after_gap().number()?;
    let is_square = !scanner.after_gap().take_while(|sign| "xX×*".contains(sign)).is_empty();
    let second = scanner.after_gap().number();
    let is_whole = scanner.after_gap().is_done() && (!is_square || second == Some(first));
    is_whole.then(|| [first].into_iter().chain(second.filter(|_| !is_square)).collect())
}

impl Header {
    /// The attempt on the rest of the text, as an attempt on all of it.
    pub fn check(&self, Attempt { outcome, progress }: Attempt) -> Attempt {
        let progress = if progress == 0 { 0 } else { progress + self.weight };
        Attempt { outcome: outcome.and_then(|reading| self.agree(reading)), progress }
    }

    fn agree(&self, reading: Reading) -> Result<Reading, ReadError> {
        let (filled, cages) = (reading.puzzle.size(), reading.puzzle.cages().len());
        let (side, count) = (filled.get() as u64, cages as u64);
        match self.numbers[..] {
            [(first, _)] | [(first, _), (_, _)] if first == side => match self.numbers.get(1) {
                Some(&(stated, line)) if stated != side && stated != count => {
                    Err(Cause::CageCount { stated, found: cages }.on_line(line))
                }
                _ => Ok(reading),
            },
            [(first, line)] if first == count => Ok(reading.noting(Some(Note::CageCount(line)))),
            [(first, line), ..] => {
                let stated = assemble::size(first).map_err(|cause| cause.on_line(line))?;
                Err(Cause::SizeMismatch { stated, filled }.on_line(line))
            }
            [] => Ok(reading),
        }
    }
}
