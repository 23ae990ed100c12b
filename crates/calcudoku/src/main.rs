//! The `calcudoku` command.

mod serve;

use clap::Parser;

#[derive(Parser)]
enum Command {
    Serve(serve::Serve),
}

fn main() -> anyhow::Result<()> {
    let Command::Serve(serve) = Command::parse();
    serve.run()
}
