//! Making one game of two copies, from two tabs or two browsers, without losing a move of either.

use rustc_hash::FxHashSet;

use super::{Game, Outcome};
use crate::puzzle::{Entry, Grid};

impl Game {
    /// One game with all that either copy of a puzzle has, whichever is given first.
    ///
    /// A win stands. A copy that has been through every board of the other takes its place.
    /// Otherwise the one with more right digits is in front, and Undo leads to the other.
    pub fn merge(self, other: Self) -> Self {
        if self == other {
            return self;
        }
        let is_won = |game: &Self| game.outcome == Outcome::Won;
        if is_won(&self) || is_won(&other) {
            // The first win is the one that counts: a second solver knew the answers.
            let rank = |game: &Self| (!is_won(game), game.record.played_at_ms, game.to_save());
            let [first, second] = in_order(self, other, rank);
            return first.with_labels_of(&second);
        }
        let (own, others) = (self.boards_missing_from(&other), other.boards_missing_from(&self));
        let rank = |(game, unshared): &(Self, Vec<Grid<Entry>>)| {
            let progress = (!unshared.is_empty()).then(|| (!game.is_over(), game.right_digits()));
            (progress, game.record.revision, game.record.played_at_ms, game.to_save())
        };
        let [(behind, unshared), (mut front, _)] = in_order((self, own), (other, others), rank);
        front = front.succeeding(&behind);
        if !unshared.is_empty() {
            front.history.add_detour(front.puzzle.size(), &front.board, &unshared);
            front.revise();
        }
        front
    }

    /// Whether each of two unfinished copies has been through a board that the other has not.
    pub fn has_parted_from(&self, other: &Self) -> bool {
        let pairs = [(self, other), (other, self)];
        pairs.iter().all(|(one, other)| !one.boards_missing_from(other).is_empty())
            && pairs.iter().all(|(one, _)| one.outcome != Outcome::Won)
    }

    /// What a tab makes of a save that has changed under it, when all its own moves were saved.
    /// A save that has gone further wins, even if it got there by undoing this tab's moves.
    pub fn follow(self, stored: Self) -> Self {
        let is_later = stored.record.revision > self.record.revision;
        let is_won = [self.outcome, stored.outcome].contains(&Outcome::Won);
        if !is_won && (is_later || stored.history == self.history) {
            stored.succeeding(&self)
        } else {
            self.merge(stored)
        }
    }

    /// This copy's board, with what undo would not take back from the other.
    fn succeeding(self, other: &Self) -> Self {
        let record = self.record.join(other.record);
        Self { record, ..self.with_labels_of(other) }
    }

    /// Adds what only the other copy may know of the puzzle: its proof, its level and its day.
    pub fn with_labels_of(self, other: &Self) -> Self {
        // A game that was only looked at was not begun, on time or otherwise.
        let begun_tag = |game: &Self| game.daily.filter(|_| game.has_moves());
        Self {
            solution: self.solution.or(other.solution),
            level: self.level.max(other.level),
            daily: begun_tag(&self).max(begun_tag(other)).or(self.daily.max(other.daily)),
            ..self
        }
    }

    fn boards(&self) -> impl Iterator<Item = Grid<Entry>> {
        self.history.earlier_boards(&self.board).into_iter().chain([self.board])
    }

    /// The boards that this copy has been through, in order, and that the other has not.
    fn boards_missing_from(&self, other: &Self) -> Vec<Grid<Entry>> {
        let mut other = other.clone();
        // What it has undone counts too, or an undo would look like a step behind.
        while other.history.redo(&mut other.board).is_some() {}
        let known: FxHashSet<_> = other.boards().collect();
        self.boards().filter(|board| !known.contains(board)).collect()
    }

    /// Without a proved solution, every digit counts.
    fn right_digits(&self) -> usize {
        let is_right = |&cell: &_| {
            self.solution.is_none_or(|solution| self.board[cell] == Entry::Digit(solution[cell]))
        };
        self.filled().filter(is_right).count()
    }
}

/// The lesser first.
fn in_order<T, Rank: Ord>(one: T, other: T, rank: impl Fn(&T) -> Rank) -> [T; 2] {
    if rank(&one) <= rank(&other) { [one, other] } else { [other, one] }
}
