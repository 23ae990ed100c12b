//! The lines that a reader could not use: titles, remarks, and clues with a slip in them.

use super::words;
use crate::notation::source::Line;
use crate::notation::{Cause, ReadError, Reading};

#[derive(Default)]
pub(super) struct Strays<'a> {
    lines: Vec<&'a Line>,
    /// The first that is surely a clue gone wrong.
    slip: Option<ReadError>,
    /// The first that may be, though it has words in it.
    suspect: Option<ReadError>,
    has_doubted: bool,
}

impl<'a> Strays<'a> {
    /// Keeps a line that is nothing like a clue.
    pub(super) fn skip(&mut self, line: &'a Line) {
        self.lines.push(line);
    }

    /// Keeps a line that starts like a clue, and the reason that it is none. One with words
    /// in it is a title if it comes before every clue and every other doubt.
    pub(super) fn doubt(&mut self, line: &'a Line, cause: Cause, follows_clues: bool) {
        self.skip(line);
        let is_second = std::mem::replace(&mut self.has_doubted, true);
        if !words::is_prose(&line.text) {
            self.slip.get_or_insert(cause.on_line(line.number));
        } else if follows_clues || is_second {
            self.suspect.get_or_insert(cause.on_line(line.number));
        }
    }

    pub(super) const fn has_slip(&self) -> bool {
        self.slip.is_some()
    }

    pub(super) const fn len(&self) -> usize {
        self.lines.len()
    }

    /// What is wrong with these lines, if they seem to be clues and there are no others.
    pub(super) fn into_error(self) -> Option<ReadError> {
        self.slip.or(self.suspect)
    }

    /// The outcome of reading the other lines, with these taken into account.
    pub(super) fn judge(self, outcome: Result<Reading, ReadError>) -> Result<Reading, ReadError> {
        if let Some(slip) = self.slip {
            return Err(slip);
        }
        outcome.map(|reading| reading.skipping(self.lines)).map_err(|error| {
            let lacks_something = matches!(
                error.cause,
                Cause::NoClue { .. } | Cause::ClueCount { .. } | Cause::Uncovered { .. }
            );
            self.suspect.filter(|_| lacks_something).unwrap_or(error)
        })
    }
}
