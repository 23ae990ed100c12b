//! What is kept of a won game: one short line, described in `docs/saves.md`.

use super::save::{marks, read_solution};
use super::{DailyTag, Game, Help, Outcome, Record, SaveError};
use crate::calendar::Date;
use crate::notation::share;
use crate::puzzle::{Entry, Grid, Level, Rules, Size, Variant};
use crate::search::{Budget, solve};

const VERSION: u64 = 1;

/// The result of a won game, which outlasts the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// The fingerprint of the puzzle's share code.
    pub id: String,
    /// The game and its size.
    pub rules: Rules,
    /// The level. A shared puzzle has none.
    pub level: Option<Level>,
    /// The day whose puzzle it was.
    pub daily: Option<DailyTag>,
    /// Its time, mistakes and help.
    pub record: Record,
    /// The share code. Empty once the game has been deleted.
    code: String,
    /// The finished board. Empty for a dealt puzzle, whose one solution is soon found again.
    digits: String,
}

impl Game {
    /// The result, if the game is won.
    pub fn win(&self) -> Option<Win> {
        (self.outcome == Outcome::Won).then(|| {
            let code = share::encode(&self.puzzle);
            let is_dealt = self.level.is_some() && self.solution.is_some();
            let entries = self.size().cells().filter(|_| !is_dealt).map(|cell| self.board[cell]);
            Win {
                id: share::fingerprint(&code),
                rules: self.rules(),
                level: self.level,
                daily: self.daily,
                record: Record { revision: 1, ..self.record },
                code,
                digits: marks::write_board(entries),
            }
        })
    }
}

impl Win {
    /// The puzzle's share code, unless the game has been deleted.
    pub fn code(&self) -> Option<&str> {
        Some(self.code.as_str()).filter(|code| !code.is_empty())
    }

    /// The result alone, as it stays when its game is deleted.
    pub fn without_game(self) -> Self {
        Self { code: String::new(), digits: String::new(), ..self }
    }

    /// The game, solved, unless it has been deleted.
    pub fn reopen(&self) -> Option<Game> {
        let puzzle = share::decode(self.code()?).ok()?;
        let solution = match self.digits.as_str() {
            "" => *solve(&puzzle, Budget::DEFAULT).solutions().next()?,
            digits => read_solution(digits, &puzzle)?,
        };
        let mut board = Grid::default();
        puzzle.size().cells().for_each(|cell| board[cell] = Entry::Digit(solution[cell]));
        let proved = self.digits.is_empty().then_some(solution);
        let game = Game::begin(puzzle, proved, self.level);
        Some(Game { board, outcome: Outcome::Won, daily: self.daily, record: self.record, ..game })
    }

    /// One result for two wins of a puzzle: the first, on time if either was, and with its game
    /// if either has it.
    pub fn merge(self, other: Self) -> Self {
        let (level, daily) = (self.level.max(other.level), self.daily.max(other.daily));
        let (code, digits) = (&self.code, &self.digits).max((&other.code, &other.digits));
        let (code, digits) = (code.clone(), digits.clone());
        let first =
            std::cmp::min_by_key(self, other, |win| (win.record.played_at_ms, win.numbers()));
        Self { level, daily, code, digits, ..first }
    }

    fn numbers(&self) -> [u64; 9] {
        let Record { mistakes, was_checked, was_unchecked, help, .. } = self.record;
        let on_time = self.daily.is_some_and(|tag| tag.on_time);
        let flags = [on_time, help.used_solver, was_unchecked, was_checked];
        [
            VERSION,
            self.rules.size().get() as u64,
            self.level.map_or(0, |level| level as u64 + 1),
            self.record.elapsed_ms,
            self.record.played_at_ms,
            mistakes.into(),
            help.hints.into(),
            help.reveals.into(),
            flags
                .into_iter()
                .fold(self.rules.variant() as u64, |bits, flag| bits << 1 | u64::from(flag)),
        ]
    }

    /// The line to store under its ID.
    pub fn to_line(&self) -> String {
        let numbers: String = self.numbers().iter().map(|number| format!("{number},")).collect();
        let day = self.daily.map(|tag| tag.date.days().to_string()).unwrap_or_default();
        format!("{numbers}{day},{},{}", self.code, self.digits)
    }

    /// Opens what [`Self::to_line`] wrote, in this release or an earlier one.
    pub fn from_line(id: &str, line: &str) -> Result<Self, SaveError> {
        let (version, rest) = line.split_once(',').ok_or(SaveError::Damaged)?;
        match version.parse() {
            Ok(VERSION) => Self::read(id, rest).ok_or(SaveError::Damaged),
            Ok(VERSION..) => Err(SaveError::Newer),
            _ => Err(SaveError::Damaged),
        }
    }

    fn read(id: &str, line: &str) -> Option<Self> {
        let mut fields = line.split(',');
        let mut numbers = [0_u64; 8];
        for number in &mut numbers {
            *number = fields.next()?.parse().ok()?;
        }
        let [size, level, elapsed_ms, played_at_ms, mistakes, hints, reveals, flags] = numbers;
        let (day, code, digits) = (fields.next()?, fields.next()?, fields.next()?);
        let [was_checked, was_unchecked, used_solver, on_time] =
            [1, 2, 4, 8].map(|bit| flags & bit != 0);
        let &variant = Variant::ALL.get(usize::try_from(flags >> 4).ok()?)?;
        let date = match day {
            "" => None,
            days => Some(Date::default().plus_days(days.parse().ok()?)?),
        };
        let level = match level.checked_sub(1) {
            Some(place) => Some(*Level::ALL.get(usize::try_from(place).ok()?)?),
            None => None,
        };
        let help = Help {
            hints: hints.try_into().ok()?,
            reveals: reveals.try_into().ok()?,
            saw_solution: false,
            used_solver,
        };
        let mistakes = mistakes.try_into().ok()?;
        let is_whole =
            fields.next().is_none() && (code.is_empty() || share::fingerprint(code) == id);
        is_whole.then_some(Self {
            id: id.to_owned(),
            rules: Rules::new(variant, Size::new(size.try_into().ok()?)?)?,
            level,
            daily: date.map(|date| DailyTag { date, on_time }),
            record: Record {
                mistakes,
                was_checked,
                was_unchecked,
                help,
                elapsed_ms,
                played_at_ms,
                revision: 1,
            },
            code: code.to_owned(),
            digits: digits.to_owned(),
        })
    }
}
