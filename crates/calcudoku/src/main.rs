//! The `calcudoku` command.

mod almanac;
mod audit;
mod batch;
mod deal;
mod health;
mod options;
mod serve;
mod solve;

use std::env;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

/// Drawing a page is mostly small allocations, which this makes faster than the C library does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The exit code when a command cannot do what was asked, which is also clap's for bad usage.
const REFUSED: u8 = 2;

/// Calcudoku: serve the game, deal puzzles, solve them. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Serve),
    Deal(deal::Deal),
    Solve(solve::Solve),
    Audit(audit::Audit),
    Health(health::Health),
    Almanac(almanac::Almanac),
}

impl Arguments {
    /// Reads the command line, and those variables that are not empty and are the command's own.
    fn read() -> Self {
        let has_command = env::args_os()
            .nth(1)
            .is_some_and(|word| word.to_str().is_some_and(Command::has_subcommand));
        let unless_empty = |argument: Arg| {
            let value = argument.get_env().and_then(env::var_os);
            if value.is_some_and(|value| value.is_empty()) { argument.env(None) } else { argument }
        };
        let parser = Self::command()
            .mut_args(
                |argument| if has_command { argument.env(None) } else { unless_empty(argument) },
            )
            .mut_subcommands(|command| command.mut_args(unless_empty));
        Self::from_arg_matches(&parser.get_matches()).unwrap_or_else(|error| error.exit())
    }
}

fn main() -> ExitCode {
    let Arguments { command, serve } = Arguments::read();
    let (outcome, on_error) = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(serve) => (serve.run().map(|()| ExitCode::SUCCESS), ExitCode::FAILURE),
        Command::Health(health) => (health.run().map(|()| ExitCode::SUCCESS), ExitCode::FAILURE),
        Command::Deal(deal) => (deal.run(), REFUSED.into()),
        Command::Solve(solve) => (solve.run(), REFUSED.into()),
        Command::Audit(audit) => (audit.run(), REFUSED.into()),
        Command::Almanac(almanac) => (almanac.run(), REFUSED.into()),
    };
    outcome.unwrap_or_else(|error| {
        // A reader such as `head` has all that it wants.
        if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        _ = writeln!(io::stderr(), "error: {error:#}");
        on_error
    })
}
