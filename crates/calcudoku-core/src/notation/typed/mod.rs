//! The forms that people type, or that their programs save.
//!
//! Each form has a small reader, which proposes a puzzle or says where it stopped. A proposal
//! stands only if every line is part of it or plainly a remark, and its cages tile a square. If
//! none stands, the error is that of the reader that understood the most.

mod attempt;
mod cell_name;
mod clue;
mod clue_grid;
mod header;
mod labelled;
mod labels;
mod letter_grid;
mod lines;
mod named_list;
mod numbered_list;
mod ordered;
mod rows;
mod scanner;
mod words;

use super::source::Line;
use super::{Cause, Letters, ReadError, Reading};
use attempt::{Attempt, weight};
pub use clue::read_clue;
pub(super) use header::is_header;
pub(super) use lines::prepare;
pub(super) use words::{has_sign, is_prose, is_remark};

/// Reads the lines, unless no reader understands even half of what is not a remark.
pub(super) fn read(text: &[Line], letters: Letters) -> Option<Result<Reading, ReadError>> {
    let (lines, remarks) = lines::prepare(text);
    let mut attempts = Vec::new();
    for (header, body) in header::choices(&lines) {
        let plain = lines::without_ornaments(&body);
        let proposals = letter_grid::read(&plain, header.bare_line).into_iter().chain([
            named_list::read(&plain, letters),
            numbered_list::read(&plain),
            clue_grid::read(&body),
        ]);
        attempts.extend(proposals.map(|attempt| header.check(attempt)));
    }
    let content = lines.iter().filter(|line| !words::is_remark(&line.text));
    let outcome = best(attempts, content.map(|line| weight(&line.text)).sum())?;
    let outcome = rows::refuse_hash_label(text, outcome);
    Some(outcome.and_then(|reading| refuse_zero(&lines, reading.skipping(&remarks))))
}

fn best(attempts: Vec<Attempt>, content: usize) -> Option<Result<Reading, ReadError>> {
    let rank = |attempt: &Attempt| (attempt.outcome.is_ok(), attempt.progress);
    let top = attempts.iter().map(rank).max()?;
    let mut furthest = attempts.into_iter().filter(|attempt| rank(attempt) == top);
    match furthest.next()?.outcome {
        Ok(reading) => {
            let differs =
                |other: Attempt| other.outcome.is_ok_and(|it| it.puzzle != reading.puzzle);
            Some(if furthest.any(differs) { Err(Cause::Ambiguous.into()) } else { Ok(reading) })
        }
        Err(error) => (2 * top.1 > content).then_some(Err(error)),
    }
}

/// A heading such as `Digits 0-5` on a 6×6 announces a variant, whatever the clues are.
fn refuse_zero(lines: &[Line], reading: Reading) -> Result<Reading, ReadError> {
    let highest = reading.puzzle.size().get() - 1;
    let ranges = ["-", "–", "..", " to ", " a "].map(|between| format!(" 0{between}{highest}"));
    let announces =
        |line: &&Line| is_prose(&line.text) && ranges.iter().any(|range| line.text.contains(range));
    lines.iter().find(announces).map_or(Ok(reading), |line| Err(Cause::Zero.on_line(line.number)))
}
