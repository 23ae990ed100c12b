//! A game as text, described in `docs/saves.md`.
//!
//! Loading runs no rule of play, so a save opens the same in every release.

pub(super) mod marks;

use serde::{Deserialize, Serialize};

use super::history::{Change, History};
use super::record::is_false;
use super::{DailyTag, Game, Outcome, Record};
use crate::calendar::Date;
use crate::notation::share;
use crate::puzzle::{Entry, Level, Puzzle, Solution};

const VERSION: u32 = 1;

/// Why a save does not open. Either way it must be left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// A later release wrote it.
    Newer,
    /// It is cut off, or its parts do not agree.
    Damaged,
}

/// Read first and alone, because a later version may change every other key.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    puzzle: String,
    solution: Option<String>,
    level: Option<Level>,
    /// Days since 1970, and whether the game was begun on that day.
    daily: Option<(i32, bool)>,
    outcome: Outcome,
    record: Record,
    board: String,
    undone: usize,
    history: String,
    #[serde(default, skip_serializing_if = "is_false")]
    paused: bool,
    /// What the last hint concludes, as a move on an empty cell.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    hint: String,
}

impl Game {
    /// The whole game, as one line of JSON.
    pub fn to_save(&self) -> String {
        let cells = self.size().cells();
        let save = Save {
            version: VERSION,
            puzzle: share::encode(&self.puzzle),
            solution: self
                .solution
                .map(|solution| marks::write_board(cells.map(|cell| Entry::Digit(solution[cell])))),
            level: self.level,
            daily: self.daily.map(|tag| (tag.date.days(), tag.on_time)),
            outcome: self.outcome,
            record: self.record,
            board: marks::write_board(cells.map(|cell| self.board[cell])),
            undone: self.history.undone(),
            history: marks::write_moves(self.history.moves()),
            paused: self.is_paused,
            hint: self.last_hint.map_or_else(String::new, |(cell, after)| {
                marks::write_moves(&[vec![Change { cell, before: Entry::EMPTY, after }]])
            }),
        };
        // Only a map with odd keys can fail to serialise, and a save has none.
        serde_json::to_string(&save).unwrap_or_default()
    }

    /// Opens what [`Self::to_save`] wrote, in this release or an earlier one.
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        match serde_json::from_str(text) {
            Ok(Versioned { version: VERSION }) => {
                serde_json::from_str(text).ok().and_then(Save::open).ok_or(SaveError::Damaged)
            }
            Ok(Versioned { version }) if version > VERSION => Err(SaveError::Newer),
            _ => Err(SaveError::Damaged),
        }
    }
}

impl Save {
    fn open(self) -> Option<Game> {
        let puzzle = share::decode(&self.puzzle).ok()?;
        let solution = match &self.solution {
            Some(text) => Some(read_solution(text, &puzzle)?),
            None => None,
        };
        let daily = match self.daily {
            Some((days, on_time)) => {
                Some(DailyTag { date: Date::default().plus_days(days)?, on_time })
            }
            None => None,
        };
        let board = marks::read_board(&self.board, puzzle.size())?;
        let history = History::new(marks::read_moves(&self.history, puzzle.size())?, self.undone)?;
        let hint = marks::read_moves(&self.hint, puzzle.size())?.concat().pop();
        let is_given = |change: &Change| puzzle.givens()[change.cell].is_some();
        let keeps_givens = !history.moves().iter().flatten().any(is_given)
            && puzzle.givens().each().all(|(cell, digit)| board[cell] == Entry::Digit(digit));
        let game = Game {
            puzzle,
            solution,
            level: self.level,
            daily,
            board,
            history,
            outcome: self.outcome,
            record: self.record,
            is_paused: self.paused,
            last_hint: hint.map(|change| (change.cell, change.after)),
        };
        (keeps_givens && game.is_over() == game.is_complete()).then_some(game)
    }
}

pub(super) fn read_solution(text: &str, puzzle: &Puzzle) -> Option<Solution> {
    let board = marks::read_board(text, puzzle.size())?;
    Solution::new(puzzle.size(), |cell| board[cell].digit())
        .filter(|solution| puzzle.is_solved_by(solution))
}
