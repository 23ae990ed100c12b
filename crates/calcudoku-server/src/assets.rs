//! The files embedded in the binary, served from a folder that is named for the release.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use leptos::config::LeptosOptions;
use mime_guess::mime;

use crate::encoding::{self, BROTLI, GZIP};
use crate::site::{Site, SiteState};

const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// What the build script made.
#[derive(Clone, Copy)]
pub struct Build {
    /// A hash of the files, and of the code that draws the pages.
    pub digest: u64,
    /// The assets.
    pub files: &'static [File],
}

/// An asset.
#[derive(Clone, Copy)]
pub struct File {
    /// Its path below the asset folder.
    pub name: &'static str,
    /// Its content.
    pub plain: &'static [u8],
    /// The same, compressed in two ways.
    pub brotli_and_gzip: Option<[&'static [u8]; 2]>,
}

pub struct Assets(BTreeMap<&'static str, File>);

impl Assets {
    pub fn new(build: &Build) -> Self {
        Self(build.files.iter().map(|file| (file.name, *file)).collect())
    }

    /// Reads the bundle that cargo-leptos has built, for a binary that embeds none.
    pub fn add_watched_bundle(&mut self, options: &LeptosOptions) -> Result<()> {
        ensure!(
            env::var_os("LEPTOS_OUTPUT_NAME").is_some(),
            "this binary was built without the `site` feature: build it with default features"
        );
        let LeptosOptions { site_root, site_pkg_dir, output_name, .. } = options;
        for (name, extension) in [("site.js", "js"), ("site.wasm", "wasm")] {
            let path = format!("{site_root}/{site_pkg_dir}/{output_name}.{extension}");
            let plain = fs::read(&path).with_context(|| format!("cannot read {path}"))?.leak();
            self.0.insert(name, File { name, plain, brotli_and_gzip: None });
        }
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn text(&self, name: &str) -> Option<&'static str> {
        str::from_utf8(self.0.get(name)?.plain).ok()
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.keys().copied()
    }
}

pub fn routes() -> Router<Arc<Site>> {
    Router::new().route("/assets/{*path}", get(asset))
}

/// Never HTML, which a browser would try to run, and never cached: another replica may have it.
pub fn missing() -> Response {
    (StatusCode::NOT_FOUND, [(CACHE_CONTROL, "no-store")], "no such asset\n").into_response()
}

async fn asset(State(site): SiteState, Path(path): Path<String>, request: HeaderMap) -> Response {
    let (release, name) = path.split_once('/').unwrap_or_default();
    let Some(file) = site.assets.0.get(name).filter(|_| release == site.release) else {
        return missing();
    };
    let (coding, body) = match (file.brotli_and_gzip, encoding::choose(&request, &[BROTLI, GZIP])) {
        (Some([brotli, _]), Some(BROTLI)) => (Some(BROTLI), brotli),
        (Some([_, gzip]), Some(GZIP)) => (Some(GZIP), gzip),
        _ => (None, file.plain),
    };
    let caching = if site.watch.is_some() { "no-store" } else { FOR_EVER };
    (
        [(CONTENT_TYPE, content_type(name))],
        [(CACHE_CONTROL, caching), (VARY, "accept-encoding")],
        coding.map(|coding| [(CONTENT_ENCODING, coding)]),
        body,
    )
        .into_response()
}

fn content_type(name: &str) -> String {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    if kind.type_() == mime::TEXT { format!("{kind}; charset=utf-8") } else { kind.to_string() }
}
