use std::time::Duration;

use calcudoku_core::calendar::Date;
use calcudoku_core::daily::{Almanac, KINDS};
use calcudoku_core::game::{DailyTag, Game, Outcome, streak};
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Level, Rules};
use calcudoku_core::search::Budget;
use calcudoku_core::storage::Shelf;
use calcudoku_text::daily::NOT_OUT_YET;
use leptos::prelude::*;

use crate::address;
use crate::browser::storage::WebStorage;
use crate::browser::{events, page, time};
use crate::components::use_language;
use crate::effects::on_change;
use crate::play::{Notice, Play};
use crate::store::shelf;

/// Which day is on show, and how the player has done on each.
#[derive(Clone, Copy)]
pub struct Days {
    pub play: Play,
    pub today: RwSignal<Date>,
    pub date: Memo<Date>,
    shelf: RwSignal<Shelf>,
    almanac: StoredValue<Almanac>,
}

impl Days {
    /// Opens the day asked for, or today, at the kind asked for, or the first not yet solved. A
    /// day that has begun anywhere can be asked for, so that a link works across time zones.
    pub fn begin(almanac: Almanac, asked: Option<Date>, kind: Option<Rules>) -> Option<Self> {
        let (today, shelf) = (time::today(), shelf::follow());
        let date = asked.filter(|&date| date <= today.max(time::latest_date())).unwrap_or(today);
        let won = wins_of(&shelf.read_untracked(), date);
        let unsolved = KINDS.into_iter().find(|&kind| won.iter().all(|&(each, _)| each != kind));
        let game = game_of(&almanac, date, kind.or(unsolved).or(KINDS.first().copied())?, today)?;
        let play = Play::showing(game.clone());
        let days = Self {
            play,
            today: RwSignal::new(today),
            date: Memo::new(move |_| play.game.read().daily().map_or(date, |tag| tag.date)),
            shelf,
            almanac: StoredValue::new(almanac),
        };
        days.show(game);
        if asked.is_some_and(|asked| asked != date) {
            play.overlays.notice.set(Some(Notice::Say(NOT_OUT_YET)));
        }
        days.follow_outcomes();
        days.keep_address();
        events::every(Duration::from_secs(1), move || days.watch_for_midnight());
        Some(days)
    }

    /// Goes to a day's puzzle.
    pub fn choose(self, date: Date, kind: Rules) {
        if let Some(game) =
            game_of(&self.almanac.read_value(), date, kind, self.today.get_untracked())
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
            Some(address::daily(language, date, game.rules()))
        });
        on_change(shown, move || _ = shown.read().as_deref().map(page::replace_address));
    }

    fn show(self, fresh: Game) {
        let date = fresh.daily().map(|tag| tag.date);
        self.play.visit(fresh.clone());
        // The save may be of the same puzzle opened from a link, or looked at on another day.
        if let Some((level, date)) = fresh.level().zip(date) {
            self.play.game.write().tag(level, tag_of(date, self.today.get_untracked()));
        }
    }

    /// The level of the day's puzzle of this kind.
    pub fn level(self, kind: Rules) -> Option<Level> {
        self.almanac.read_value().puzzle(self.date.get(), kind).map(|(_, level)| level)
    }

    /// The kinds that the player has won on a day, and whether each was on time.
    pub fn wins(self, date: Date) -> Vec<(Rules, bool)> {
        wins_of(&self.shelf.read(), date)
    }

    /// The number of days in a row.
    pub fn streak(self) -> usize {
        streak(self.shelf.read().wins(), self.today.get())
    }

    /// Where Play another leads: to today while it has no win, since the streak waits on that,
    /// and otherwise to what is unfinished of the day on show, and then of today.
    pub fn next_unfinished(self) -> Option<(Date, Rules)> {
        let (today, shown) = (self.today.get(), self.date.get());
        let days = if self.wins(today).is_empty() { [today, shown] } else { [shown, today] };
        days.into_iter().find_map(|date| Some((date, self.first_unfinished(date)?)))
    }

    /// The day's first puzzle that is not yet finished, other than the one on show.
    pub fn first_unfinished(self, date: Date) -> Option<Rules> {
        let (shelf, game) = (self.shelf.read(), self.play.game.read());
        let is_of_day = |tag: Option<DailyTag>| tag.is_some_and(|tag| tag.date == date);
        let given_up =
            shelf.cards().filter(|card| card.outcome == Outcome::Shown && is_of_day(card.daily));
        let mut passed: Vec<Rules> = given_up.map(|card| card.rules).collect();
        passed.extend(wins_of(&shelf, date).into_iter().map(|(kind, _)| kind));
        passed.extend(is_of_day(game.daily()).then(|| game.rules()));
        KINDS.into_iter().find(|kind| !passed.contains(kind))
    }

    /// A tab gets no `storage` event for its own writes, so a change of outcome stands for one.
    fn follow_outcomes(self) {
        let (game, unsaved) = (self.play.game, self.play.saving.unsaved);
        let state = Memo::new(move |_| (game.read().outcome(), unsaved.get()));
        let reread = move || {
            let code = share::encode(game.read_untracked().puzzle());
            self.shelf.write().reread_puzzle(&WebStorage::local(), &code);
        };
        on_change(state, reread);
    }

    /// A new day leaves the board as it is. One that has no move yet is then no longer on time.
    fn watch_for_midnight(self) {
        let today = time::today();
        if today != self.today.get_untracked() {
            self.today.set(today);
            if let Some(level) = self.play.game.with_untracked(Game::level) {
                let tag = tag_of(self.date.get_untracked(), today);
                self.play.game.write().tag(level, tag);
            }
        }
    }
}

fn tag_of(date: Date, today: Date) -> DailyTag {
    DailyTag { date, on_time: date >= today }
}

fn game_of(almanac: &Almanac, date: Date, kind: Rules, today: Date) -> Option<Game> {
    let (puzzle, level) = almanac.puzzle(date, kind)?;
    let mut game = Game::new(puzzle, Some(level), Budget::DEFAULT);
    game.tag(level, tag_of(date, today));
    Some(game)
}

fn wins_of(shelf: &Shelf, date: Date) -> Vec<(Rules, bool)> {
    let tagged = shelf.wins().filter_map(|win| Some((win.rules, win.daily?)));
    tagged.filter(|(_, tag)| tag.date == date).map(|(kind, tag)| (kind, tag.on_time)).collect()
}
