use crate::puzzle::{Cell, Entry, Grid, Size};

/// What a move did to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change {
    pub cell: Cell,
    pub before: Entry,
    pub after: Entry,
}

/// The effects of each move, not the moves: undoing runs no rule, so no setting or
/// later release can replay a game differently.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    /// Each move's first change is to the cell that it was aimed at.
    moves: Vec<Vec<Change>>,
    done: usize,
}

impl History {
    /// The history whose last `undone` moves wait to be redone.
    pub fn new(moves: Vec<Vec<Change>>, undone: usize) -> Option<Self> {
        Some(Self { done: moves.len().checked_sub(undone)?, moves })
    }

    pub fn moves(&self) -> &[Vec<Change>] {
        &self.moves
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn undone(&self) -> usize {
        self.moves.len() - self.done
    }

    pub fn push(&mut self, changes: Vec<Change>) {
        self.moves.truncate(self.done);
        self.moves.push(changes);
        self.done += 1;
    }

    /// The board before each move that is done, the first move first.
    pub fn earlier_boards(&self, now: &Grid<Entry>) -> Vec<Grid<Entry>> {
        let mut board = *now;
        let undo = |changes: &Vec<Change>| {
            changes.iter().for_each(|change| board[change.cell] = change.before);
            board
        };
        let mut boards: Vec<_> = self.moves.iter().take(self.done).rev().map(undo).collect();
        boards.reverse();
        boards
    }

    /// Adds done moves that go from the board through each of the others and back again.
    pub fn add_detour(&mut self, size: Size, now: &Grid<Entry>, through: &[Grid<Entry>]) {
        let stops = || std::iter::once(now).chain(through).chain([now]);
        let step = |(from, to): (&Grid<Entry>, &Grid<Entry>)| {
            let changed = size.cells().filter(|&cell| from[cell] != to[cell]);
            changed.map(|cell| Change { cell, before: from[cell], after: to[cell] }).collect()
        };
        let undone = self.moves.split_off(self.done);
        self.moves
            .extend(stops().zip(stops().skip(1)).map(step).filter(|it: &Vec<_>| !it.is_empty()));
        self.done = self.moves.len();
        self.moves.extend(undone);
    }

    /// Takes the last move off the board, and returns the cell that it was aimed at.
    pub fn undo(&mut self, board: &mut Grid<Entry>) -> Option<Cell> {
        self.done = self.done.checked_sub(1)?;
        let changes = self.moves.get(self.done)?;
        changes.iter().for_each(|change| board[change.cell] = change.before);
        changes.first().map(|change| change.cell)
    }

    /// Puts the next move back on the board, and returns the cell that it was aimed at.
    pub fn redo(&mut self, board: &mut Grid<Entry>) -> Option<Cell> {
        let changes = self.moves.get(self.done)?;
        self.done += 1;
        changes.iter().for_each(|change| board[change.cell] = change.after);
        changes.first().map(|change| change.cell)
    }
}
