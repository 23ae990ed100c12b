//! A reader's account of a text: the lines that it used, and what it makes of the others.

use super::words;
use crate::notation::error::excerpt;
use crate::notation::source::Line;
use crate::notation::{Cause, ReadError, Reading};

/// What one reader made of a text.
pub(super) struct Attempt {
    pub outcome: Result<Reading, ReadError>,
    /// The [`weight`] of what it understood.
    pub progress: usize,
}

impl Attempt {
    /// The attempt of a reader that has not found its form at all.
    pub fn none() -> Self {
        Self { outcome: Err(Cause::Unrecognised.into()), progress: 0 }
    }
}

/// How much a text says: the number of its letters and digits.
pub(super) fn weight(text: &str) -> usize {
    text.chars().filter(|each| each.is_alphanumeric()).count()
}

/// Every line of the text must be entered in this, in one of three ways.
#[derive(Default)]
pub(super) struct Account<'a> {
    progress: usize,
    remarks: Vec<&'a Line>,
    /// The first line that was not read and cannot be a remark.
    slip: Option<ReadError>,
    /// The first that may be either. It is blamed only if the puzzle lacks something.
    suspect: Option<ReadError>,
}

impl<'a> Account<'a> {
    /// The line is part of the puzzle.
    pub fn used(&mut self, line: &Line) {
        self.progress += weight(&line.text);
    }

    /// The line is nothing like this form's lines.
    pub fn unused(&mut self, line: &'a Line) {
        if words::is_remark(&line.text) {
            self.remarks.push(line);
        } else {
            self.refuse(Cause::StrayLine(excerpt(&line.text)).on_line(line.number));
        }
    }

    /// The line is like this form's lines, but reading it stopped with this much left. If it has
    /// words in it, it may be a remark, and before anything was understood it is a title.
    pub fn stopped(&mut self, line: &'a Line, unread: &str, cause: Cause) {
        if !words::is_prose(&line.text) {
            self.refuse(cause.on_line(line.number));
        } else {
            self.remarks.push(line);
            if self.progress > 0 {
                self.suspect.get_or_insert(cause.on_line(line.number));
            }
        }
        self.progress += weight(&line.text).saturating_sub(weight(unread));
    }

    /// Refuses the text, unless it already is refused.
    pub fn refuse(&mut self, error: ReadError) {
        self.slip.get_or_insert(error);
    }

    /// Judges what the used lines make, together with the others.
    pub fn close(self, outcome: Result<Reading, ReadError>) -> Attempt {
        let is_lacking = |cause: &Cause| {
            use Cause::{ClueCount, NoClue, Uncovered, Unrecognised};
            matches!(cause, NoClue { .. } | ClueCount { .. } | Uncovered { .. } | Unrecognised)
        };
        let outcome = match (self.slip, outcome) {
            (Some(slip), _) => Err(slip),
            (None, Ok(reading)) => Ok(reading.skipping(self.remarks)),
            (None, Err(error)) => {
                Err(self.suspect.filter(|_| is_lacking(&error.cause)).unwrap_or(error))
            }
        };
        Attempt { outcome, progress: self.progress }
    }
}
