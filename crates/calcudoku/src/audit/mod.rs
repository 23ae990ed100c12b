//! `calcudoku audit`.

mod finding;
mod tally;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use calcudoku_core::deal::{Order, nth_seed};
use calcudoku_core::logic::Depth;
use calcudoku_core::puzzle::{Level, Size, Variant};
use clap::Args;

use crate::batch::{Batch, Output, Threads};
use crate::options;
use finding::Finding;
use tally::Tally;

/// Deal puzzles of each size and level, and check every promise made of them.
///
/// Each is recounted by the exhaustive solver, which shares no reasoning with the dealer.
/// It exits with 1 if a promise is broken.
#[derive(Args)]
pub struct Audit {
    /// calcudoku, killer or sudoku
    #[arg(long, default_value = "calcudoku", value_parser = options::game)]
    game: Variant,
    /// How many puzzles of each size and level
    #[arg(long, default_value_t = 40, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The same seed audits the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only these sizes, such as 6,9 [default: all from 4]
    #[arg(long, value_delimiter = ',', value_parser = options::size)]
    size: Vec<Size>,
    /// Only these levels [default: all]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = options::level())]
    level: Vec<Level>,
    /// Audit puzzles with hidden operations, from expert up
    #[arg(long)]
    hide_operations: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Audit {
    /// Prints the table, a row as each is done.
    pub fn run(self) -> Result<ExitCode> {
        let orders = self.orders()?;
        let seed = self.seed.unwrap_or_else(rand::random);
        let start = Instant::now();
        let batch = Batch::new(self.threads, self.count.checked_mul(orders.len() as u64))?;
        batch.print(|output| writeln!(output, "{}", Tally::heads(self.game)))?;
        let mut tallies = Vec::new();
        for order in orders {
            let mut tally = Tally::new(order);
            let examine = |n| Finding::new(order, nth_seed(seed, n));
            batch.run(0..self.count, examine, |finding, _| {
                tally.add(finding);
                Ok(())
            })?;
            batch.print(|output| writeln!(output, "{}", tally.row()))?;
            tallies.push(tally);
        }
        let broken: Vec<String> = tallies.iter().flat_map(Tally::broken_promises).collect();
        batch.print(|output| {
            write_totals(output, &tallies)?;
            broken.iter().try_for_each(|line| writeln!(output, "{line}"))?;
            let (count, seconds) = (broken.len(), start.elapsed().as_secs_f64());
            writeln!(output, "{count} broken promises, seed {seed}, {seconds:.2} s")
        })?;
        Ok(if broken.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// The pairs of size and level that can be dealt. If none can, the reason.
    fn orders(&self) -> Result<Vec<Order>> {
        let sizes = if self.size.is_empty() {
            self.game.playable_sizes().collect()
        } else {
            self.size.clone()
        };
        let levels = if self.level.is_empty() { &Level::ALL[..] } else { &self.level };
        let (mut orders, mut refusal) = (Vec::new(), None);
        for size in sizes {
            for &level in levels {
                match Order::custom(self.game, size, level, None, self.hide_operations) {
                    Ok(order) => orders.push(order),
                    Err(error) => refusal = Some(error),
                }
            }
        }
        match refusal {
            Some(error) if orders.is_empty() => Err(options::refusal(error)),
            _ => Ok(orders),
        }
    }
}

fn write_totals(output: &mut Output, tallies: &[Tally]) -> io::Result<()> {
    let is_shallow = |tally: &&Tally| tally.order.recipe().depth == Depth::TwoSteps;
    let (shallow, deep): (Vec<&Tally>, Vec<&Tally>) = tallies.iter().partition(is_shallow);
    writeln!(output)?;
    if !shallow.is_empty() && !deep.is_empty() {
        writeln!(output, "Levels that the two steps finish: {}", total(&shallow))?;
        writeln!(output, "Deeper levels: {}", total(&deep))?;
    }
    writeln!(output, "In all: {}", total(&[shallow, deep].concat()))
}

fn total(tallies: &[&Tally]) -> String {
    let puzzles: u64 = tallies.iter().map(|tally| tally.puzzles).sum();
    let ambiguous: u64 = tallies.iter().map(|tally| tally.ambiguous()).sum();
    format!("{puzzles} puzzles, {ambiguous} ambiguous")
}
