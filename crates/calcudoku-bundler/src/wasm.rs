//! Compiles `calcudoku-web` with a second cargo, and generates the JavaScript that loads it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{Asset, prune, variable};

const TARGET: &str = "wasm32-unknown-unknown";

/// A wasm file: its name on the site, what cargo calls it, and the flag that builds it.
struct Bundle {
    name: &'static str,
    artifact: &'static str,
    flag: &'static str,
}

const SITE: Bundle = Bundle { name: "site", artifact: "calcudoku_web.wasm", flag: "--lib" };
const GAME: Bundle = Bundle { name: "game", artifact: "calcudoku_game.wasm", flag: "--bins" };

/// The `.wasm` and `.js` of each bundle. A debug build saves time by making only the full one.
pub fn build(workspace: &Path, out: &Path, release: bool) -> Result<Vec<Asset>> {
    require_target()?;
    let (bundles, profile, folder): (&[Bundle], _, _) = match release {
        true => (&[SITE, GAME], "wasm-release", "wasm-release"),
        false => (&[SITE], "dev", "debug"),
    };
    // Not the outer cargo's own folder, which it has locked; nor OUT_DIR, which moves
    // whenever the binary's dependencies change.
    let target_dir = out.ancestors().nth(3).context("OUT_DIR is too short")?.join("wasm");
    let status = Command::new(variable("CARGO")?)
        .current_dir(workspace)
        .args(["build", "--locked", "--package", "calcudoku-web", "--features", "hydrate"])
        .args(["--target", TARGET, "--profile", profile])
        .args(bundles.iter().map(|bundle| bundle.flag))
        .arg("--target-dir")
        .arg(&target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags())
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(status.success(), "the wasm did not compile");

    let artifacts = target_dir.join(TARGET).join(folder);
    let bound = bundles.iter().map(|bundle| bind(bundle, &artifacts, out, release));
    Ok(bound.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

fn require_target() -> Result<()> {
    let answer = Command::new(variable("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    ensure!(
        Path::new(String::from_utf8(answer.stdout)?.trim()).is_dir(),
        "Rust's {TARGET} target is not installed. Run `rustup target add {TARGET}`, \
         or build with `make`, which fetches it."
    );
    Ok(())
}

/// The native build's flags do not suit wasm, but for the one that changes what Leptos draws:
/// the two sides must agree on it, or pages would not hydrate.
fn rustflags() -> &'static str {
    if env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some() { "--cfg=erase_components" } else { "" }
}

fn bind(bundle: &Bundle, artifacts: &Path, out: &Path, release: bool) -> Result<[Asset; 2]> {
    let name = bundle.name;
    let input = artifacts.join(bundle.artifact);
    let (script, wasm) = (out.join(format!("{name}.js")), out.join(format!("{name}_bg.wasm")));
    let modified = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
    // So that a change to the style alone shows in seconds.
    if release || modified(&script) <= modified(&input) {
        let mut output = Bindgen::new()
            .input_path(input)
            .out_name(name)
            .web(true)?
            .omit_default_module_path(true)
            .remove_name_section(release)
            .remove_producers_section(true)
            .generate_output()?;
        prune::unused_code(output.wasm_mut(), release)?;
        output.emit(out)?;
    }
    Ok([Asset::new(format!("{name}.js"), script), Asset::new(format!("{name}.wasm"), wasm)])
}
