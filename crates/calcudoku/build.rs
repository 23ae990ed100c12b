//! Builds the site, for `serve` to embed.

use std::{io, path};

fn main() -> io::Result<()> {
    // Cargo runs this in the package's folder, which may have moved since it was compiled.
    if let Err(error) = calcudoku_bundler::bundle(&path::absolute("../..")?) {
        println!("cargo::error={error:#}");
    }
    Ok(())
}
