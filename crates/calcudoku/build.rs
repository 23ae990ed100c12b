//! Builds the site, for `serve` to embed.

use std::path::Path;

fn main() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    if let Err(error) = calcudoku_bundler::bundle(&workspace) {
        println!("cargo::error={error:#}");
    }
}
