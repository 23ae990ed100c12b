//! The files of the checkout that go into the site.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use crate::Asset;

/// The crates whose code draws the pages.
const PAGE_CRATES: [&str; 5] = ["core", "text", "app", "web", "server"];

/// Everything in `public/`, as it is.
pub fn public(workspace: &Path) -> Result<Vec<Asset>> {
    let folder = workspace.join("public");
    let asset = |path: PathBuf| {
        let name = path.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
        Ok(Asset::new(name, path))
    };
    watched_files(&folder)?.into_iter().map(asset).collect()
}

/// Takes the comments and spaces out of the scripts that every first visit loads.
#[cfg(feature = "site")]
pub fn minify_page_scripts(assets: &mut [Asset], out: &Path) -> Result<()> {
    let names = ["boot.js", "prepare.js", "game.js", "site.js"];
    for asset in assets.iter_mut().filter(|it| names.contains(&&*it.name)) {
        let source = fs::read_to_string(&asset.path)?;
        asset.path = out.join(format!("minified-{}", asset.name));
        let minified = minifier::js::minify(&source).map_err(anyhow::Error::msg)?;
        fs::write(&asset.path, minified.to_string())?;
    }
    Ok(())
}

/// Everything in `style/`, joined. The files use `@layer`, so their order does not matter.
pub fn stylesheet(workspace: &Path, out: &Path) -> Result<Asset> {
    let mut joined = String::new();
    for path in watched_files(&workspace.join("style"))? {
        if path.extension().is_some_and(|extension| extension == "css") {
            joined += &fs::read_to_string(path)?;
        }
    }
    #[cfg(feature = "site")]
    let joined = crate::lower::stylesheet(&joined)?;
    let path = out.join("style.css");
    fs::write(&path, joined)?;
    Ok(Asset::new("style.css", path))
}

/// The source of the pages, and the manifests that say how it is compiled.
pub fn code(workspace: &Path) -> Result<Vec<PathBuf>> {
    let crates = PAGE_CRATES.map(|name| workspace.join(format!("crates/calcudoku-{name}")));
    let roots = crates.iter().flat_map(|folder| [folder.join("Cargo.toml"), folder.join("src")]);
    let roots = roots.chain(["Cargo.toml", "Cargo.lock"].map(|name| workspace.join(name)));
    Ok(roots.map(|root| watched_files(&root)).collect::<Result<Vec<_>>>()?.concat())
}

/// The files at or below a path, by name, but for hidden ones. Cargo builds again when they change.
fn watched_files(root: &Path) -> Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={}", root.display());
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let shown = entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let entries = shown.collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().map(|entry| entry.into_path()).filter(|path| path.is_file()).collect())
}
