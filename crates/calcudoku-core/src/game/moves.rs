//! What each move does to the board.

use super::history::{Change, History};
use super::{Checking, Game, Outcome, Settings};
use crate::puzzle::{Cage, Cell, Cells, Clue, Digit, Digits, Entry, Grid, Operation};

/// Something that a player does. Each is one step of undo, however many cells it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Writes the digit, or empties the cell if it already holds it.
    Enter(Cell, Digit),
    /// Adds the note to the cells, or takes it away if they all have it.
    /// Among several cells, those with a digit are left alone.
    Note(Cells, Digit),
    /// Empties the cells.
    Erase(Cells),
    /// Makes the notes of each open cell the digits that its houses still lack.
    FillNotes,
    /// Enters every one-cell cage and every lone note.
    EnterObvious,
    /// Writes what a hint concluded.
    FollowHint(Cell, Entry),
    /// Writes the answer of an unsolved cell.
    Reveal(Cell),
    /// Fills in the solution. The game can no longer be won.
    Solve,
    /// Empties the board, but for its givens.
    Restart,
    /// Takes back the last move.
    Undo,
    /// Makes again the last move that was taken back.
    Redo,
}

impl Game {
    /// Makes the move. Returns the cell that it was aimed at, or `None` if nothing changed.
    pub fn play(&mut self, play: Move, settings: &Settings) -> Option<Cell> {
        let aim = match (self.outcome, play) {
            (Outcome::Won, _) => None,
            (_, Move::Undo) => self.history.undo(&mut self.board),
            (_, Move::Redo) => self.history.redo(&mut self.board),
            (Outcome::Playing, _) | (Outcome::Shown, Move::Restart) => self.make(play, settings),
            (Outcome::Shown, _) => None,
        }?;
        self.revise();
        self.outcome = match (self.is_complete(), self.record.help.saw_solution) {
            (false, _) => Outcome::Playing,
            (true, true) => Outcome::Shown,
            (true, false) => Outcome::Won,
        };
        if self.outcome == Outcome::Won {
            // A win is final, and its history would only fill the browser's storage.
            (self.history, self.last_hint) = (History::default(), None);
        }
        Some(aim)
    }

    /// The cell to reveal: the preferred one if it is unsolved, or else the unsolved cell
    /// that `random` picks.
    pub fn cell_to_reveal(&self, preferred: Option<Cell>, random: u64) -> Option<Cell> {
        let solution = self.solution.as_ref()?;
        let mut unsolved: Cells = self
            .size()
            .cells()
            .filter(|&cell| self.board[cell].digit() != Some(solution[cell]))
            .collect();
        let place = random.checked_rem(unsolved.len() as u64)?;
        preferred.filter(|&cell| unsolved.contains(cell)).or_else(|| unsolved.nth(place as usize))
    }

    fn make(&mut self, play: Move, settings: &Settings) -> Option<Cell> {
        let before = self.board;
        let aim = self.write(play, settings, &before)?;
        let changed =
            self.size().cells().filter(|&cell| self.board[cell] != before[cell]).collect::<Cells>();
        let first = (changed & aim).first()?;
        let in_order = std::iter::once(first).chain(changed.without(first));
        self.history.push(
            in_order
                .map(|cell| Change { cell, before: before[cell], after: self.board[cell] })
                .collect(),
        );
        Some(first)
    }

    /// Changes the board, and returns the cells that the move was aimed at.
    fn write(&mut self, play: Move, settings: &Settings, before: &Grid<Entry>) -> Option<Cells> {
        let everywhere = self.size().cells() - self.puzzle.givens().cells();
        let aim = everywhere
            & match play {
                Move::Enter(cell, _) | Move::FollowHint(cell, _) | Move::Reveal(cell) => {
                    Cells::only(cell)
                }
                Move::Note(cells, _) | Move::Erase(cells) => cells,
                _ => everywhere,
            };
        let cell = aim.first()?;
        match play {
            Move::Enter(_, digit) | Move::Note(_, digit)
                if !self.size().digits().contains(digit) =>
            {
                return None;
            }
            Move::Enter(_, digit) if before[cell] == Entry::Digit(digit) => {
                self.board[cell] = Entry::EMPTY
            }
            Move::Enter(_, digit) => self.enter(cell, digit, settings),
            Move::Note(_, digit) => self.toggle_note(aim, digit),
            Move::Erase(_) | Move::Restart => aim.for_each(|cell| self.board[cell] = Entry::EMPTY),
            Move::FillNotes => self.fill_notes(settings),
            Move::EnterObvious => self.enter_obvious(before, settings),
            Move::FollowHint(_, Entry::Digit(digit)) => self.place_answer(cell, digit, settings),
            Move::FollowHint(_, notes) => {
                // The same mistake made again takes another hint.
                (self.board[cell], self.last_hint) = (notes, None);
            }
            Move::Reveal(_) => {
                let answer = Some(self.solution?[cell])
                    .filter(|&answer| before[cell] != Entry::Digit(answer))?;
                self.place_answer(cell, answer, settings);
                self.record.help.reveals = self.record.help.reveals.saturating_add(1);
            }
            Move::Solve => {
                let solution = self.solution?;
                aim.for_each(|cell| self.board[cell] = Entry::Digit(solution[cell]));
                self.record.help.saw_solution = true;
            }
            Move::Undo | Move::Redo => return None,
        }
        Some(aim)
    }

    /// Only a digit that is marked wrong spares other notes, so with checking off
    /// the notes give nothing away.
    fn enter(&mut self, cell: Cell, digit: Digit, settings: &Settings) {
        self.board[cell] = Entry::Digit(digit);
        self.record.was_unchecked |= settings.checking == Checking::Off;
        self.show_checked(settings.checking);
        if self.is_wrong(cell, settings.checking) {
            self.record.mistakes = self.record.mistakes.saturating_add(1);
        } else {
            self.place_answer(cell, digit, settings);
        }
    }

    fn place_answer(&mut self, cell: Cell, digit: Digit, settings: &Settings) {
        self.board[cell] = Entry::Digit(digit);
        if settings.clears_notes {
            for peer in self.puzzle.peers(cell) - self.filled() {
                self.board[peer] = Entry::Notes(self.board[peer].notes().without(digit));
            }
        }
    }

    fn toggle_note(&mut self, cells: Cells, digit: Digit) {
        let cells = if cells.len() > 1 { cells - self.filled() } else { cells };
        let all_have_it = cells.into_iter().all(|cell| self.board[cell].notes().contains(digit));
        for cell in cells {
            let notes = self.board[cell].notes();
            self.board[cell] =
                Entry::Notes(if all_have_it { notes.without(digit) } else { notes.with(digit) });
        }
    }

    /// The digits that no peer of the cell holds, leaving aside those marked wrong.
    pub(super) fn open_digits(&self, cell: Cell, settings: &Settings) -> Digits {
        let trusted =
            self.puzzle.peers(cell).filter(|&peer| !self.is_wrong(peer, settings.checking));
        self.size().digits() - trusted.filter_map(|peer| self.board[peer].digit()).collect()
    }

    fn fill_notes(&mut self, settings: &Settings) {
        for cell in self.size().cells() - self.filled() {
            self.board[cell] = Entry::Notes(self.open_digits(cell, settings));
        }
    }

    fn enter_obvious(&mut self, before: &Grid<Entry>, settings: &Settings) {
        for cell in self.size().cells() - self.filled() {
            let digit = match self.puzzle.cage_at(cell).map(Cage::clue) {
                Some(Clue { operation: Operation::Given, target }) => Digit::new(target),
                _ => before[cell].notes().single(),
            };
            if let Some(digit) = digit.filter(|&digit| self.size().digits().contains(digit)) {
                self.enter(cell, digit, settings);
            }
        }
    }
}
