//! `calcudoku almanac`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use calcudoku_core::daily::deal_almanac;
use clap::Args;

/// Deal 52 weeks of daily puzzles, in the form of public/daily.txt.
#[derive(Args)]
pub struct Almanac {
    /// The same seed deals the same weeks [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Almanac {
    /// Prints the file.
    pub fn run(self) -> Result<ExitCode> {
        io::stdout().write_all(deal_almanac(self.seed.unwrap_or_else(rand::random)).as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}
