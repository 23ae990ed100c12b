use calcudoku_core::calendar::Date;
use calcudoku_core::game::{DailyTag, streak, times_by_category};

use super::*;

fn won(mut game: Game, milliseconds: u64) -> Game {
    game.pass_time(milliseconds);
    finish(&mut game);
    game
}

#[test]
fn wins_with_help_are_kept_apart_and_other_games_left_out() {
    let mut games = [40, 10, 20, 90].map(|time| won(game_of(SMALL), time)).to_vec();
    games.extend([
        won(played([Move::Reveal(cell(0, 0))]), 5),
        played([Move::Solve]),
        played([enter(0, 0, 1)]),
    ]);
    let wins: Vec<_> = games.iter().filter_map(Game::win).collect();
    let rows: Vec<_> = times_by_category(wins.iter())
        .iter()
        .map(|(category, times)| {
            (category.with_help, times.in_order().len(), times.best(), times.median())
        })
        .collect();
    assert_eq!(rows, [(false, 4, Some(10), Some(30)), (true, 1, Some(5), Some(5))]);
}

#[test]
fn a_streak_counts_days_won_on_time_and_waits_for_today() {
    let date = |day: u32| Date::new(2027, 3, day).unwrap();
    let daily = |(day, on_time)| {
        let mut game = game_of(SMALL);
        game.tag(Level::Easy, DailyTag { date: date(day), on_time });
        won(game, 1).win().unwrap()
    };
    let wins = [(1, true), (2, false), (3, true), (4, true), (4, true)].map(daily);
    assert_eq!([4, 5, 6].map(|today| streak(wins.iter(), date(today))), [2, 2, 0]);
    // Flying west over the date line takes nothing away.
    assert_eq!([3, 2].map(|today| streak(wins.iter(), date(today))), [2, 2]);
}
