//! Times the engine on one core, in CPU time, and checks each answer. `bench/run.py` runs it.
//!
//! - `engine deal SEED COUNT`: deals every game at each size and level, and prints a JSON line for each.
//! - `engine hint SEED COUNT`: follows hints through 9×9s of every game and level.
//! - `engine solve`: solves each line of standard input once, from nothing.
//! - `engine read`: fails unless reading takes time in proportion to the text.

#[path = "../tests/notation/long_texts.rs"]
mod long_texts;

use std::error::Error;
use std::io;
use std::time::Duration;

use calcudoku_core::deal::{Dealer, Order, nth_seed};
use calcudoku_core::game::{Game, Move, Outcome, Settings};
use calcudoku_core::logic::hint;
use calcudoku_core::notation::{Letters, json, read};
use calcudoku_core::puzzle::{Level, Rules, Size, Variant};
use calcudoku_core::search::{Budget, Verdict, solve};
use cpu_time::ThreadTime;
use serde_json::json;

type Checked = Result<(), Box<dyn Error>>;

fn main() -> Checked {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<&str>>()[..] {
        ["deal", seed, count] => deal(seed.parse()?, count.parse()?),
        ["hint", seed, count] => hints(seed.parse()?, count.parse()?),
        ["solve"] => solve_lines(),
        ["read"] => read_long_texts(),
        _ => Err("usage: engine deal SEED COUNT | hint SEED COUNT | solve | read".into()),
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ThreadTime::now();
    (work(), start.elapsed())
}

fn report(order: Order, times: &[Duration]) {
    let mean = times.iter().sum::<Duration>().as_secs_f64() / times.len() as f64;
    let slowest = times.iter().max().map(Duration::as_secs_f64);
    println!(
        "{}",
        json!({ "game": order.rules().variant().key(), "size": order.size().get(), "level": order.level(), "mean": mean, "slowest": slowest })
    );
}

/// Each size and level starts with an empty dealer, so filling its caches is part of the time.
fn deal(seed: u64, count: u64) -> Checked {
    let rules = Variant::ALL
        .into_iter()
        .flat_map(|it| it.playable_sizes().map(move |size| Rules::at_least(it, size)));
    let orders = rules.flat_map(|rules| Level::ALL.map(|level| Order::new(rules, level)));
    for order in orders.flatten() {
        // Boxes take longer at the harder levels, and a mean needs fewer.
        let count = if order.rules().box_shape().is_some() { count / 10 } else { count };
        let (mut dealer, mut times) = (Dealer::default(), Vec::new());
        for seed in (0..count).map(|n| nth_seed(seed, n)) {
            let (dealt, time) = timed(|| dealer.deal(order, seed));
            if solve(&dealt.puzzle, Budget::DEFAULT) != Verdict::Unique(dealt.solution) {
                return Err(format!("seed {seed} of {order:?} is not fair").into());
            }
            times.push(time);
        }
        report(order, &times);
    }
    Ok(())
}

fn hints(seed: u64, count: u64) -> Checked {
    let mut dealer = Dealer::default();
    let largest = Variant::ALL.map(|variant| Rules::at_least(variant, Size::MAX));
    for order in
        largest.into_iter().flat_map(|it| Level::ALL.map(|level| Order::nearest(it, level, false)))
    {
        let mut times = Vec::new();
        for seed in (0..count).map(|n| nth_seed(seed, n)) {
            let dealt = dealer.deal(order, seed);
            let mut game = Game::from(dealt.clone());
            while game.outcome() != Outcome::Won {
                let (found, time) = timed(|| hint(&dealt.puzzle, &dealt.solution, game.board()));
                let (cell, entry) = found.ok_or("no hint for an unfinished game")?.conclusion();
                game.play(Move::FollowHint(cell, entry), &Settings::default())
                    .ok_or("a hint changed nothing")?;
                times.push(time);
            }
        }
        report(order, &times);
    }
    Ok(())
}

fn solve_lines() -> Checked {
    for line in io::stdin().lines() {
        let puzzle = read(&line?, Letters::Rows).map_err(|error| format!("{error:?}"))?.puzzle;
        let (verdict, time) = timed(|| solve(&puzzle, Budget::DEFAULT));
        println!(
            "{}",
            json!({ "verdict": json::verdict_key(&verdict), "seconds": time.as_secs_f64() })
        );
    }
    Ok(())
}

/// One long text against short ones of the same length in all.
fn read_long_texts() -> Checked {
    const PIECES: usize = 64;
    const CLOCK_TICKS: Duration = Duration::from_millis(50);
    for (place, text) in long_texts::LONG_TEXTS.into_iter().enumerate() {
        let time_in = |pieces: usize| {
            let text = text(long_texts::MOST_REPEATS / pieces);
            timed(|| (0..pieces).for_each(|_| _ = std::hint::black_box(read(&text, Letters::Rows))))
                .1
        };
        let (short, long) = (time_in(PIECES), time_in(1));
        if long >= 4 * short + CLOCK_TICKS {
            return Err(format!("long text {place} took {long:?} against {short:?}").into());
        }
    }
    Ok(())
}
