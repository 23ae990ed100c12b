use calcudoku_core::calendar::Date;
use calcudoku_core::game::{DailyTag, Outcome, streak};
use calcudoku_core::notation::share;
use calcudoku_core::storage::Unsaved;

use super::*;

fn won_daily(seed: u64, day: u32, on_time: bool) -> Game {
    let mut game = dealt(&mut Dealer::default(), 4, seed);
    game.tag(Level::Medium, DailyTag { date: Date::new(2027, 3, day).unwrap(), on_time });
    solve_cells(&mut game, 16);
    game
}

fn streak_on(memory: &Memory, day: u32) -> usize {
    streak(Shelf::load(memory).wins(), Date::new(2027, 3, day).unwrap())
}

#[test]
fn ten_years_of_eight_9x9s_a_day_fit_with_room_to_play() {
    let (memory, dealer) = (Memory::default(), &mut Dealer::default());
    for seed in 0..10 * 365 * 8 {
        let mut game = dealt(dealer, 9, seed);
        game.pass_time(1_234_567);
        game.stamp(1_804_075_223_000);
        solve_cells(&mut game, 81);
        memory.set(&format!("calcudoku.win.{seed:012}"), &game.win().unwrap().to_line()).unwrap();
    }
    assert!(memory.used.get() < QUOTA - 500_000, "{}", memory.used.get());
}

#[test]
fn a_win_on_time_mends_a_streak_where_it_was_won_late() {
    let [here, there] = <[Memory; 2]>::default();
    for day in 1..=3 {
        Slot::merge(&here, &won_daily(day.into(), day, day != 2)).unwrap();
    }
    Slot::merge(&there, &won_daily(2, 2, true)).unwrap();
    assert_eq!(streak_on(&here, 3), 1);
    here.import(&there.export()).unwrap();
    assert_eq!(streak_on(&here, 3), 3);
}

#[test]
fn a_deleted_win_keeps_the_streak_and_can_come_back() {
    let (memory, game) = (Memory::default(), won_daily(1, 1, true));
    Slot::merge(&memory, &game).unwrap();
    let deleted = Shelf::load(&memory).delete(&memory, &[share::encode(game.puzzle())]);
    assert_eq!((memory.load(&game), streak_on(&memory, 1)), (None, 1));
    deleted.import(&memory).unwrap();
    assert_eq!(memory.load(&game).unwrap().outcome(), Outcome::Won);
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let [here, there] = <[Memory; 2]>::default();
    let dealer = &mut Dealer::default();
    for seed in 0..9 {
        let mut game = dealt(dealer, 4, seed);
        solve_cells(&mut game, 3);
        Slot::merge(if seed == 0 { &here } else { &there }, &game).unwrap();
        solve_cells(&mut game, if seed == 0 { 16 } else { 1 });
        Slot::merge(&there, &game).unwrap();
    }
    here.used.set(QUOTA - 1000);
    let before = here.texts.borrow().clone();
    assert_eq!(here.import(&there.export()), Err(Refusal::Full));
    assert_eq!(*here.texts.borrow(), before);
}

#[test]
fn what_does_not_open_is_never_overwritten() {
    let (memory, won) = (Memory::default(), won_daily(1, 1, true));
    let win_key = format!("calcudoku.win.{}", won.win().unwrap().id);
    memory.set(&win_key, "2,from a later release").unwrap();
    Slot::merge(&memory, &won).unwrap();
    assert_eq!((Shelf::load(&memory).unreadable(), memory.load(&won)), (1, Some(won)));
    assert_eq!(memory.get(&win_key).unwrap(), "2,from a later release");

    let game = dealt(&mut Dealer::default(), 4, 2);
    memory.set(&format!("calcudoku.game.{}", share::encode(game.puzzle())), "{").unwrap();
    assert_eq!(Slot::merge(&memory, &game), Err(Unsaved::Occupied));
}
