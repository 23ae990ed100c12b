//! The parts that the sentences of reasoning are made of.

use calcudoku_core::logic::{Effect, Obstacle};
use calcudoku_core::puzzle::{Axis, Cells, Digits, Line};

use crate::Language;
use crate::language::sentence;
use crate::names::{self, AND, OR};

/// Speaks of reasoning in one language.
#[derive(Clone, Copy)]
pub(super) struct Voice(pub Language);

impl Voice {
    /// `1, 2 and 5`.
    pub fn all(self, digits: Digits) -> String {
        names::list(self.0, digits, AND)
    }

    /// `1, 2 or 5`.
    pub fn any(self, digits: Digits) -> String {
        names::list(self.0, digits, OR)
    }

    /// `row 3`, with the article that Italian needs.
    pub fn the_line(self, line: Line) -> String {
        let line = names::line(self.0, line);
        sentence!(self.0, "{line}", "la {line}")
    }

    /// `in row 3`.
    pub fn in_line(self, line: Line) -> String {
        self.in_lines(&[line])
    }

    /// `rows 3 and 4`, of lines that run the same way.
    pub fn the_lines(self, lines: &[Line]) -> String {
        let numbers = names::list(self.0, lines.iter().map(|line| line.index() + 1), AND);
        match lines {
            [line] => self.the_line(*line),
            [first, ..] if first.axis() == Axis::Row => {
                sentence!(self.0, "rows {numbers}", "le righe {numbers}")
            }
            _ => sentence!(self.0, "columns {numbers}", "le colonne {numbers}"),
        }
    }

    /// `in rows 3 and 4`. Italian joins the preposition to the article: `nelle righe`.
    pub fn in_lines(self, lines: &[Line]) -> String {
        let lines = self.the_lines(lines);
        sentence!(self.0, "in {lines}", "nel{lines}")
    }

    /// `row` or `column`.
    pub fn kind(self, axis: Axis) -> String {
        match axis {
            Axis::Row => sentence!(self.0, "row", "riga"),
            Axis::Column => sentence!(self.0, "column", "colonna"),
        }
    }

    /// `row 2 already has 1 and 4, and column 3 has 2`.
    pub fn obstacles(self, obstacles: &[Obstacle]) -> String {
        let mut text = String::new();
        for (place, obstacle) in obstacles.iter().enumerate() {
            let (line, digits) = (self.the_line(obstacle.line), self.all(obstacle.digits));
            text += &match place {
                0 => sentence!(self.0, "{line} already has {digits}", "{line} ha già {digits}"),
                _ if place + 1 < obstacles.len() => {
                    sentence!(self.0, ", {line} has {digits}", ", {line} ha {digits}")
                }
                _ => sentence!(self.0, ", and {line} has {digits}", ", e {line} ha {digits}"),
            };
        }
        text
    }

    /// A clause to follow "so".
    pub fn effect(self, effect: Effect) -> String {
        let (cells, digits, is_kept) = match effect {
            Effect::Is(cell, digit) => (Cells::only(cell), Digits::only(digit), true),
            Effect::Only(cells, digits) => (cells, digits, true),
            Effect::Not(cells, digits) => (cells, digits, false),
            Effect::None | Effect::Struck(_) => {
                return sentence!(
                    self.0,
                    "the digits struck out are impossible",
                    "le cifre barrate sono impossibili"
                );
            }
        };
        let digits = self.any(digits);
        match (cells.len(), is_kept) {
            (1, true) => sentence!(self.0, "this cell is {digits}", "questa casella vale {digits}"),
            (1, false) => sentence!(
                self.0,
                "this cell cannot be {digits}",
                "questa casella non può valere {digits}"
            ),
            (_, true) => sentence!(
                self.0,
                "these cells can only be {digits}",
                "queste caselle possono valere solo {digits}"
            ),
            (_, false) => sentence!(
                self.0,
                "these cells cannot be {digits}",
                "queste caselle non possono valere {digits}"
            ),
        }
    }
}

/// The clause as the start of a sentence. Every clause starts with a plain letter.
pub(super) fn capital(mut clause: String) -> String {
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    clause
}
