//! The work of the binary's build script: it gathers the site and writes the Rust that embeds it.
//!
//! This is a crate of its own so that it can be optimised. A build script is not, and
//! Brotli, being generic, would be compiled into it and take minutes.

#[cfg(feature = "site")]
mod compress;
#[cfg(feature = "site")]
mod lower;
#[cfg(feature = "site")]
mod prune;
mod sources;
#[cfg(feature = "site")]
mod wasm;

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// A file of the site.
struct Asset {
    /// Its path below the asset folder.
    name: String,
    /// Where it is now.
    path: PathBuf,
    /// Where its Brotli and gzip forms are.
    compressed: Option<[PathBuf; 2]>,
}

impl Asset {
    fn new(name: impl Into<String>, path: PathBuf) -> Self {
        Self { name: name.into(), path, compressed: None }
    }
}

/// Writes `$OUT_DIR/build.rs`, an expression of type `calcudoku_server::Build`.
///
/// Without the `site` feature the wasm is left out, and the style sheet and scripts stay as written.
pub fn bundle(workspace: &Path) -> Result<()> {
    let out = PathBuf::from(variable("OUT_DIR")?);
    let mut assets = sources::public(workspace)?;
    assets.push(sources::stylesheet(workspace, &out)?);
    #[cfg(feature = "site")]
    {
        let release = variable("PROFILE")? == "release";
        assets.extend(wasm::build(workspace, &out, release)?);
        sources::minify_page_scripts(&mut assets, &out)?;
        if release {
            compress::all(&mut assets, &out)?;
        }
    }
    let digest = digest(&assets, &sources::code(workspace)?)?;
    Ok(fs::write(out.join("build.rs"), embedding(&assets, digest)?)?)
}

fn variable(name: &str) -> Result<String> {
    env::var(name).with_context(|| format!("cargo did not set {name}"))
}

/// The code counts too: browsers keep pages that only the server draws, such as the guide.
fn digest(assets: &[Asset], code: &[PathBuf]) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    assets.iter().for_each(|asset| asset.name.hash(&mut hasher));
    for path in assets.iter().map(|asset| &asset.path).chain(code) {
        fs::read(path)?.hash(&mut hasher);
    }
    Ok(hasher.finish())
}

fn embedding(assets: &[Asset], digest: u64) -> Result<String> {
    let mut code = format!("Build {{ digest: {digest}, files: &[\n");
    for Asset { name, path, compressed } in assets {
        let compressed = compressed.as_ref().map_or("None".into(), |[brotli, gzip]| {
            format!("Some([include_bytes!({brotli:?}), include_bytes!({gzip:?})])")
        });
        writeln!(
            code,
            "File {{ name: {name:?}, plain: include_bytes!({path:?}), brotli_and_gzip: {compressed} }},"
        )?;
    }
    Ok(code + "] }")
}
