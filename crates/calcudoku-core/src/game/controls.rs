//! From what a player touches to the move that it means.

use super::{Move, Settings};
use crate::puzzle::{Cell, Cells, Digit, Direction, Puzzle};

/// A touch of the board or the keypad, or the key that stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Selects the cell alone. With a digit picked first, also writes that digit there.
    Tap(Cell),
    /// Selects the cell alone.
    Select(Cell),
    /// Adds the cell to the selection.
    Extend(Cell),
    /// Ends a drag. With a digit picked first and notes on, writes that note in the selection.
    EndDrag,
    /// Adds the cell to the selection, or takes it out.
    Toggle(Cell),
    /// Selects the whole cage of the current cell.
    SelectCage,
    /// Selects only the current cell, and drops the picked digit.
    Narrow,
    /// Selects the next cell that way.
    Step(Direction),
    /// Adds the next cell that way to the selection.
    Stretch(Direction),
    /// Writes the digit in the selection.
    Digit(Digit),
    /// Presses the digit on the keypad, which picks it when digits come first.
    Key(Digit),
    /// Holds the digit on the keypad, which writes a note if notes are off and an answer if they
    /// are on. When digits come first it only picks, as a short press does.
    LongKey(Digit),
    /// Empties the selection.
    Erase,
    /// Switches notes on or off.
    SwitchNotes,
    /// Switches notes for as long as a key is held.
    HoldNotes(bool),
}

/// The selection and the mode of entry. None of it is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    cursor: Option<Cell>,
    selection: Cells,
    notes_on: bool,
    notes_held: bool,
    picked: Option<Digit>,
}

impl Controls {
    /// The cell last selected, which has the focus.
    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    /// Every selected cell.
    pub fn selection(&self) -> Cells {
        self.selection
    }

    /// Whether a digit would be written as a note.
    pub fn writes_notes(&self) -> bool {
        self.notes_on != self.notes_held
    }

    /// The digit that waits for its cells, when digits come first.
    pub fn picked(&self, settings: &Settings) -> Option<Digit> {
        self.picked.filter(|_| settings.digit_first)
    }

    /// Goes to the cell that a move changed. A selection that holds it stays, so that after an
    /// undo the next digit is a note in the same cells.
    pub fn follow(&mut self, cell: Cell) {
        if !self.selection.contains(cell) {
            self.select(cell);
        }
    }

    /// Selects the cell alone.
    pub fn select(&mut self, cell: Cell) {
        (self.cursor, self.selection) = (Some(cell), Cells::only(cell));
    }

    fn extend(&mut self, cell: Cell) {
        (self.cursor, self.selection) = (Some(cell), self.selection.with(cell));
    }

    /// Takes in the input, and returns the move that it makes, if it makes one.
    pub fn interpret(
        &mut self,
        input: Input,
        puzzle: &Puzzle,
        settings: &Settings,
    ) -> Option<Move> {
        let next = |direction| {
            self.cursor
                .map_or(Cell::FIRST, |cell| cell.step(direction, puzzle.size()).unwrap_or(cell))
        };
        match input {
            Input::Tap(cell) => {
                self.select(cell);
                return self.write(self.picked(settings)?, self.writes_notes());
            }
            // A picked digit is an answer for one cell, so only its note gathers several.
            Input::Extend(cell) if self.picked(settings).is_some() && !self.writes_notes() => {
                self.select(cell)
            }
            Input::EndDrag => {
                let note = self.picked(settings).filter(|_| self.writes_notes())?;
                let cells = self.selection;
                self.select(self.cursor?);
                return Some(Move::Note(cells, note));
            }
            Input::SelectCage if self.picked(settings).is_some() => {}
            Input::Select(cell) => self.select(cell),
            Input::Toggle(cell) if self.selection.contains(cell) && self.selection.len() > 1 => {
                self.selection = self.selection.without(cell);
                self.cursor = self.selection.first();
            }
            Input::Extend(cell) | Input::Toggle(cell) => self.extend(cell),
            Input::SelectCage => self.selection = puzzle.cage_cells(self.cursor?),
            Input::Narrow => {
                (self.picked, self.selection) = (None, self.cursor.into_iter().collect())
            }
            Input::Step(direction) => self.select(next(direction)),
            Input::Stretch(direction) => self.extend(next(direction)),
            Input::Key(digit) | Input::LongKey(digit)
                if settings.digit_first && self.selection.len() < 2 =>
            {
                self.picked = Some(digit).filter(|_| self.picked != Some(digit));
            }
            Input::Digit(digit) | Input::Key(digit) => {
                return self.write(digit, self.writes_notes());
            }
            Input::LongKey(digit) => return self.write(digit, !self.writes_notes()),
            Input::Erase => return Some(Move::Erase(self.selection)),
            Input::SwitchNotes => self.notes_on = !self.notes_on,
            Input::HoldNotes(held) => self.notes_held = held,
        }
        None
    }

    /// Several cells always take a note: they can seldom all have the same answer.
    fn write(&self, digit: Digit, as_note: bool) -> Option<Move> {
        let cursor = self.cursor?;
        Some(if as_note || self.selection.len() > 1 {
            Move::Note(self.selection, digit)
        } else {
            Move::Enter(cursor, digit)
        })
    }
}
