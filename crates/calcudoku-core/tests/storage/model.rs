//! Two browsers, each with two tabs, play, import, delete and change their dates at random,
//! beside a plain account of what each must never lose.

use std::collections::BTreeSet;

use calcudoku_core::calendar::Date;
use calcudoku_core::game::{DailyTag, Outcome, streak};
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Cell, Digit, Entry};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;

const DAYS: usize = 12;

/// By day: the digits of its unfinished game, whether it is won, and whether on time.
#[derive(Clone, Default)]
struct Owed {
    digits: [BTreeSet<(Cell, Digit)>; DAYS],
    wins: BTreeSet<usize>,
    on_time: BTreeSet<usize>,
}

#[derive(Default)]
struct Browser {
    memory: Memory,
    tabs: [Option<(usize, Slot, Game)>; 2],
    /// Days that this browser's time zone is behind the furthest ahead.
    zone: usize,
    owed: Owed,
}

fn date(day: usize) -> Date {
    Date::new(2027, 3, 1 + day as u32).unwrap()
}

/// Every digit on the board, or on one that Undo leads to.
fn digits_in_reach(mut game: Game) -> BTreeSet<(Cell, Digit)> {
    let mut found = BTreeSet::new();
    loop {
        let cells = game.size().cells();
        found.extend(cells.filter_map(|cell| Some((cell, game.board()[cell].digit()?))));
        if game.play(Move::Undo, &Settings::default()).is_none() {
            return found;
        }
    }
}

impl Browser {
    fn play(&mut self, tab: usize, random: &mut Xoshiro256PlusPlus) {
        let Some((day, slot, game)) = &mut self.tabs[tab] else { return };
        slot.catch_up(&self.memory, game);
        let cell = game.size().cells().choose(random).unwrap();
        let digit = game.size().digits().choose(random).unwrap();
        match random.random_range(0..8) {
            0 => solve_cells(game, 16),
            1..=3 => solve_cells(game, 1),
            _ if game.board()[cell] != Entry::EMPTY => return,
            _ => _ = game.play(Move::Enter(cell, digit), &Settings::default()),
        }
        game.stamp(random.random_range(0..1000));
        slot.write(&self.memory, game).unwrap();
        if game.outcome() == Outcome::Won {
            self.owed.wins.insert(*day);
            self.owed.on_time.extend(game.daily().unwrap().on_time.then_some(*day));
        }
        self.owed.digits[*day].extend(digits_in_reach(game.clone()));
    }

    fn take_from(&mut self, file: &str, owed: Owed) {
        self.memory.import(file).unwrap();
        self.owed.digits.iter_mut().zip(owed.digits).for_each(|(own, more)| own.extend(more));
        self.owed.wins.extend(owed.wins);
        self.owed.on_time.extend(owed.on_time);
    }

    fn delete(&mut self, day: usize, puzzle: &Game) {
        Shelf::load(&self.memory).delete(&self.memory, &[share::encode(puzzle.puzzle())]);
        self.owed.digits[day].clear();
    }

    fn check(&self, puzzles: &[Game], today: usize) {
        let shelf = Shelf::load(&self.memory);
        let tags: Vec<DailyTag> = shelf.wins().filter_map(|win| win.daily).collect();
        for &day in &self.owed.wins {
            let tag = tags.iter().find(|tag| tag.date == date(day)).unwrap();
            assert!(tag.on_time || !self.owed.on_time.contains(&day));
        }
        let is_kept = |day: &usize| self.owed.on_time.contains(day);
        let run = (0..=today).rev().take_while(is_kept).count();
        assert!(streak(shelf.wins(), date(today - self.zone.min(today))) >= run);
        for (day, puzzle) in
            puzzles.iter().enumerate().filter(|(day, _)| !self.owed.wins.contains(day))
        {
            let found = self.memory.load(puzzle).map(digits_in_reach).unwrap_or_default();
            assert!(found.is_superset(&self.owed.digits[day]), "day {day}");
        }
    }
}

#[test]
fn no_digit_win_or_day_of_a_streak_is_lost() {
    let dealer = &mut Dealer::default();
    let puzzles: Vec<Game> = (0..DAYS as u64).map(|seed| dealt(dealer, 4, seed)).collect();
    let mut imports_with_parted_games = 0;
    for seed in 0..40 {
        println!("seed {seed}");
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut browsers, mut today) = (<[Browser; 2]>::default(), 0);
        for _ in 0..250 {
            if random.random() {
                browsers.reverse();
            }
            let [browser, other] = &mut browsers;
            let (tab, back) = (random.random_range(0..2), *[0, 0, 0, 1, 2].choose(random).unwrap());
            let day = today - today.min(back);
            match random.random_range(0..24) {
                0 => today = (today + 1).min(DAYS - 1),
                1 => browser.zone = random.random_range(0..3),
                2 => browser.delete(day, &puzzles[day]),
                3..=5 => {
                    let (file, before) =
                        (other.memory.export(), browser.memory.load(&puzzles[day]));
                    let copies = before.zip(other.memory.load(&puzzles[day]));
                    imports_with_parted_games +=
                        usize::from(copies.is_some_and(|(one, other)| one.has_parted_from(&other)));
                    browser.take_from(&file, other.owed.clone());
                }
                6..=11 => {
                    let (mut game, on_time) = (puzzles[day].clone(), back <= browser.zone);
                    game.tag(Level::Medium, DailyTag { date: date(day), on_time });
                    browser.tabs[tab] = Some((day, Slot::of(&game), game));
                }
                _ => browser.play(tab, random),
            }
            browser.check(&puzzles, today);
        }
    }
    assert!(imports_with_parted_games > 20, "{imports_with_parted_games}");
}
