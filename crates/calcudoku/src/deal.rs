//! `calcudoku deal`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use calcudoku_core::deal::{Dealt, Order, nth_seed};
use calcudoku_core::notation::{drawing, json, keen, share};
use calcudoku_core::puzzle::{Level, Operations, Size, Variant};
use calcudoku_text::{Language, names};
use clap::{Args, ValueEnum};

use crate::batch::{self, Batch, Threads};
use crate::options;

/// Deal puzzles, each proved to have one solution and to need no guess.
#[derive(Args)]
pub struct Deal {
    /// calcudoku, killer or sudoku
    #[arg(long, default_value = "calcudoku", value_parser = options::game)]
    game: Variant,
    /// Cells along a side: 3 to 9, or with boxes 4, 6 or 9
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
        let order =
            Order::custom(self.game, self.size, self.level, operations, self.hide_operations)
                .map_err(options::refusal)?;
        ensure!(
            !(self.game.has_boxes() && self.format == Format::Keen),
            "A Keen ID cannot hold boxes. Choose another --format.",
        );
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
}

impl Format {
    fn write(self, dealt: &Dealt, seed: u64) -> Result<String> {
        let Dealt { puzzle, level, .. } = dealt;
        Ok(match self {
            Self::Text => {
                let name = names::puzzle(Language::English, puzzle.rules(), Some(*level));
                format!("{name}, seed {seed}\n{}", drawing::write(puzzle, None))
            }
            Self::Json => json::write_dealt(dealt),
            Self::Keen => keen::write(puzzle).context("Keen cannot hold this puzzle")?,
            Self::Code => share::encode(puzzle),
        })
    }
}

fn operations(signs: &str) -> Result<Operations> {
    Operations::parse(signs)
        .with_context(|| format!("--operations takes the signs + - * /, and not {signs:?}"))
}
