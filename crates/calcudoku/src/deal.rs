//! `calcudoku deal`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use calcudoku_core::deal::{Dealt, Order, OrderError, nth_seed};
use calcudoku_core::notation::{drawing, json, keen, share};
use calcudoku_core::puzzle::{Level, Operation, Size};
use calcudoku_text::{Language, names};
use clap::{Args, ValueEnum};

use crate::batch::{self, Batch, Threads};
use crate::options;

/// Deal puzzles, each proved to have one solution and to need no guess.
#[derive(Args)]
pub struct Deal {
    /// Cells along a side, from 3 to 9
    #[arg(long, default_value = "6", value_parser = options::size)]
    size: Size,
    /// How hard
    #[arg(long, default_value = "medium", ignore_case = true, value_parser = options::level())]
    level: Level,
    /// How many puzzles
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,
    /// The same seed deals the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How to write each puzzle
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Show targets without their signs, from expert up
    #[arg(long)]
    hide_operations: bool,
    /// Use these operations in place of the level's, such as '+-' or 'x/'
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true)]
    operations: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A board with its cage walls
    #[default]
    Text,
    /// One object a line, with the solution
    Json,
    /// A game ID for Keen, from Simon Tatham's puzzles
    Keen,
    /// The code that /p/CODE opens
    Code,
}

impl Deal {
    /// Prints the puzzles.
    pub fn run(self) -> Result<ExitCode> {
        let operations = self.operations.as_deref().map(operations).transpose()?;
        let order = self.order(operations.as_deref()).map_err(options::refusal)?;
        ensure!(
            !(self.hide_operations && self.format == Format::Keen),
            "A Keen ID cannot hold hidden operations. Choose another --format.",
        );
        let seed = self.seed.unwrap_or_else(rand::random);
        let deal_nth = |n| {
            let seed = nth_seed(seed, n);
            self.format.write(&batch::deal(order, seed), seed)
        };
        let batch = Batch::new(self.threads, Some(self.count))?;
        batch.run(0..self.count, deal_nth, |text, output| {
            writeln!(output, "{}", text.map_err(std::io::Error::other)?)
        })?;
        Ok(ExitCode::SUCCESS)
    }

    fn order(&self, operations: Option<&[Operation]>) -> Result<Order, OrderError> {
        let mut order = Order::new(self.size, self.level)?;
        if let Some(operations) = operations {
            order = order.with_operations(operations)?;
        }
        if self.hide_operations { order.hiding_operations() } else { Ok(order) }
    }
}

impl Format {
    fn write(self, dealt: &Dealt, seed: u64) -> Result<String> {
        let Dealt { puzzle, level, .. } = dealt;
        Ok(match self {
            Self::Text => {
                let name = names::size_and_level(Language::English, puzzle.size(), Some(*level));
                format!("{name}, seed {seed}\n{}", drawing::write(puzzle, None))
            }
            Self::Json => json::write_dealt(dealt),
            Self::Keen => keen::write(puzzle).context("Keen cannot hold this puzzle")?,
            Self::Code => share::encode(puzzle),
        })
    }
}

fn operations(signs: &str) -> Result<Vec<Operation>> {
    Operation::from_signs(signs)
        .with_context(|| format!("--operations takes the signs + - * /, and not {signs:?}"))
}
