use super::history::History;
use super::{DailyTag, Outcome, Record};
use crate::deal::Dealt;
use crate::puzzle::{Cell, Cells, Entry, Grid, Level, Puzzle, Rules, Size, Solution};
use crate::search::{Budget, Verdict, solve};

/// A puzzle and everything that a player has done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) puzzle: Puzzle,
    /// Present only when it is proved to be the only one.
    pub(super) solution: Option<Solution>,
    pub(super) level: Option<Level>,
    pub(super) daily: Option<DailyTag>,
    pub(super) board: Grid<Entry>,
    pub(super) history: History,
    pub(super) outcome: Outcome,
    pub(super) record: Record,
    pub(super) is_paused: bool,
    /// What the last hint that was counted concludes.
    pub(super) last_hint: Option<(Cell, Entry)>,
}

impl From<Dealt> for Game {
    fn from(dealt: Dealt) -> Self {
        Self::begin(dealt.puzzle, Some(dealt.solution), Some(dealt.level))
    }
}

impl Game {
    pub(super) fn begin(puzzle: Puzzle, solution: Option<Solution>, level: Option<Level>) -> Self {
        let (board, (history, record)) = (puzzle.opening(), Default::default());
        Self {
            puzzle,
            solution,
            level,
            daily: None,
            board,
            history,
            outcome: Outcome::Playing,
            record,
            is_paused: false,
            last_hint: None,
        }
    }

    /// A game on a puzzle from anywhere. Unless the budget proves that it has exactly one
    /// solution, it is checked by the rules alone.
    pub fn new(puzzle: Puzzle, level: Option<Level>, budget: Budget) -> Self {
        let verdict = solve(&puzzle, budget);
        Self::judged(puzzle, level, &verdict)
    }

    /// A game on a puzzle whose verdict is already known.
    pub fn judged(puzzle: Puzzle, level: Option<Level>, verdict: &Verdict) -> Self {
        let solution = match verdict {
            Verdict::Unique(solution) => Some(*solution),
            _ => None,
        };
        Self::begin(puzzle, solution, level)
    }

    /// Marks the game as a day's puzzle. One with moves in it keeps the tag that it has.
    pub fn tag(&mut self, level: Level, tag: DailyTag) {
        self.daily = self.daily.filter(|_| self.has_moves()).or(Some(tag));
        self.level = Some(level);
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The game and its size.
    pub fn rules(&self) -> Rules {
        self.puzzle.rules()
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The solution, if the puzzle is proved to have only one.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// The level that it was dealt at. A shared puzzle has none.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The day whose puzzle this is.
    pub fn daily(&self) -> Option<DailyTag> {
        self.daily
    }

    /// The givens, and what the player has written.
    pub fn board(&self) -> &Grid<Entry> {
        &self.board
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> Cells {
        self.size().cells().filter(|&cell| self.board[cell].digit().is_some()).collect()
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether the grid is finished, by the player or not.
    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Playing
    }

    /// Mistakes, help and time.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether a move was ever made or a hint opened. Such a game is never thrown away unasked.
    pub fn has_moves(&self) -> bool {
        self.record.revision > 0
    }

    /// Whether there is anything to remember of it, other than the time spent looking.
    pub fn is_worth_keeping(&self) -> bool {
        self.has_moves() || self.record.help.used_solver
    }

    /// Whether the player has stopped the clock.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Stops the clock of an unfinished game, or starts it again.
    pub fn switch_pause(&mut self) {
        self.is_paused = !self.is_paused && !self.is_over();
    }

    /// Whether it has been begun and is not over.
    pub fn is_under_way(&self) -> bool {
        self.has_moves() && !self.is_over()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.history.done() > 0
    }

    /// Whether there is a move to make again.
    pub fn can_redo(&self) -> bool {
        self.history.undone() > 0
    }

    /// Adds time to the clock, unless the game is over.
    pub fn pass_time(&mut self, milliseconds: u64) {
        if !self.is_over() {
            self.record.elapsed_ms = self.record.elapsed_ms.saturating_add(milliseconds);
        }
    }

    /// Notes when the game was last played, in milliseconds since 1970.
    pub fn stamp(&mut self, now_ms: u64) {
        self.record.played_at_ms = now_ms;
    }

    /// Notes that a hint with this conclusion was opened, unless it is the last one over again.
    pub fn count_hint(&mut self, conclusion: (Cell, Entry)) {
        if self.last_hint.replace(conclusion) != Some(conclusion) {
            self.record.help.hints = self.record.help.hints.saturating_add(1);
            self.revise();
        }
    }

    /// Notes that the solver has shown answers of this puzzle. After the end that is no help.
    pub fn count_solver(&mut self) {
        self.record.help.used_solver |= !self.is_over();
    }

    pub(super) fn revise(&mut self) {
        self.record.revision = self.record.revision.saturating_add(1);
    }
}
