use std::time::Duration;

use calcudoku_core::calendar::Date;
use calcudoku_core::daily::{Almanac, SIZES};
use calcudoku_core::game::{DailyTag, Game, Outcome};
use calcudoku_core::puzzle::{Level, Size};
use calcudoku_core::search::Budget;
use leptos::prelude::*;

use crate::address;
use crate::browser::{events, page, time};
use crate::components::use_language;
use crate::play::Play;
use crate::store::games::{Shelf, key_of};

/// Which day is on show, and how the player has done on each.
#[derive(Clone, Copy)]
pub struct Days {
    pub play: Play,
    pub today: RwSignal<Date>,
    pub date: Memo<Date>,
    pub shelf: RwSignal<Shelf>,
    almanac: StoredValue<Almanac>,
}

impl Days {
    /// Opens the day asked for, or today, at the size asked for, or the first not yet solved.
    pub fn begin(almanac: Almanac, date: Option<Date>, size: Option<Size>) -> Option<Self> {
        let (today, shelf) = (time::today(), Shelf::load());
        let date = date.map_or(today, |date| date.min(today));
        let size = size.or_else(|| first_unsolved(&shelf, date)).or(SIZES.first().copied())?;
        let game = game_of(&almanac, date, size, today)?;
        let play = Play::showing(game.clone());
        let days = Self {
            play,
            today: RwSignal::new(today),
            date: Memo::new(move |_| play.game.read().daily().map_or(date, |tag| tag.date)),
            shelf: RwSignal::new(shelf),
            almanac: StoredValue::new(almanac),
        };
        days.show(game);
        days.follow_outcomes();
        days.keep_address();
        events::every(Duration::from_secs(1), move || days.watch_for_midnight());
        Some(days)
    }

    /// Goes to a day's puzzle.
    pub fn choose(self, date: Date, size: Size) {
        if let Some(game) =
            game_of(&self.almanac.read_value(), date, size, self.today.get_untracked())
        {
            self.show(game);
        }
    }

    /// Once the puzzle or the day changes, makes the address lead back to the puzzle on show.
    fn keep_address(self) {
        let language = use_language();
        let shown = Memo::new(move |_| {
            let game = self.play.game.read();
            let date = Some(game.daily()?.date).filter(|&date| date != self.today.get());
            Some(address::daily(language, date, game.size()))
        });
        Effect::watch(
            move || shown.get(),
            |shown, _, _| _ = shown.as_deref().map(page::replace_address),
            false,
        );
    }

    fn show(self, fresh: Game) {
        let labels = fresh.level().zip(fresh.daily());
        self.play.visit(fresh);
        // The save may be of the same puzzle opened from a link, which knows no day.
        if let Some((level, tag)) = labels {
            self.play.game.write().tag(level, tag);
        }
    }

    /// The level of the day's puzzle of this size.
    pub fn level(self, size: Size) -> Option<Level> {
        self.almanac.read_value().puzzle(self.date.get(), size).map(|(_, level)| level)
    }

    /// The sizes that the player has won on a day.
    pub fn solved(self, date: Date) -> Vec<Size> {
        solved(&self.shelf.read(), date)
    }

    /// The day's smallest puzzle that is not yet finished, other than the one on show.
    pub fn next_unfinished(self) -> Option<Size> {
        let shown = self.play.game.read_untracked().size();
        let finished =
            sizes_where(&self.shelf.read_untracked(), self.date.get_untracked(), Game::is_over);
        SIZES.into_iter().find(|size| *size != shown && !finished.contains(size))
    }

    /// A tab gets no `storage` event for its own writes, so a change of outcome stands for one.
    fn follow_outcomes(self) {
        let outcome = Memo::new(move |_| self.play.game.read().outcome());
        let reread =
            move || self.shelf.write().refresh(Some(&key_of(&self.play.game.read_untracked())));
        Effect::watch(move || outcome.get(), move |_, _, _| reread(), false);
        events::on_storage(move |key| self.shelf.write().refresh(key.as_deref()));
    }

    /// A new day takes the board only from a player who is not in the middle of a game.
    fn watch_for_midnight(self) {
        let (yesterday, today) = (self.today.get_untracked(), time::today());
        if today == yesterday {
            return;
        }
        self.today.set(today);
        let (size, is_busy) =
            self.play.game.with_untracked(|game| (game.size(), game.is_under_way()));
        if self.date.get_untracked() == yesterday && !is_busy {
            self.choose(today, size);
        }
    }
}

fn game_of(almanac: &Almanac, date: Date, size: Size, today: Date) -> Option<Game> {
    let (puzzle, level) = almanac.puzzle(date, size)?;
    let mut game = Game::new(puzzle, Some(level), Budget::DEFAULT);
    game.tag(level, DailyTag { date, on_time: date == today });
    Some(game)
}

/// The sizes of the day's saved games that pass a test.
fn sizes_where(shelf: &Shelf, date: Date, test: fn(&Game) -> bool) -> Vec<Size> {
    let of_day = shelf.games.iter().filter(|game| game.daily().is_some_and(|tag| tag.date == date));
    of_day.filter(|game| test(game)).map(Game::size).collect()
}

fn solved(shelf: &Shelf, date: Date) -> Vec<Size> {
    sizes_where(shelf, date, |game| game.outcome() == Outcome::Won)
}

fn first_unsolved(shelf: &Shelf, date: Date) -> Option<Size> {
    let solved = solved(shelf, date);
    SIZES.into_iter().find(|size| !solved.contains(size))
}
