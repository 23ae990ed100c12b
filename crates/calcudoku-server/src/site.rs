//! What every request shares, none of which changes while the server runs.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::State;
use calcudoku_app::document::Links;
use calcudoku_app::{Bundle, Page};
use calcudoku_core::daily::Almanac;
use leptos::config::LeptosOptions;

use crate::assets::Assets;
use crate::room::Room;
use crate::work::Queues;
use crate::{Build, Settings};

/// How a handler asks for the [`Site`].
pub type SiteState = State<Arc<Site>>;

pub struct Site {
    /// Names this build with these settings. Replicas agree on it.
    pub release: String,
    pub assets: Assets,
    pub almanac: Almanac,
    /// The public address, or nothing, which leaves links relative.
    pub origin: String,
    pub addr: SocketAddr,
    /// Set under `cargo leptos watch`.
    pub watch: Option<LeptosOptions>,
    pub queues: Queues,
    pub room: Room,
}

impl Site {
    pub fn new(build: &Build, settings: Settings) -> Result<Self> {
        let Settings { addr, public_url, leptos } = settings;
        let origin = public_url.map(|url| url.0).unwrap_or_default();
        let mut assets = Assets::new(build);
        let watch = (!assets.has("site.wasm")).then_some(leptos);
        if let Some(options) = &watch {
            assets.add_watched_bundle(options)?;
        }
        let almanac = assets.text("daily.txt").and_then(Almanac::parse);
        let almanac = almanac.context("the binary was built without a whole daily.txt")?;
        // Browsers keep pages, and pages hold the origin.
        let mut hasher = DefaultHasher::new();
        (build.digest, &origin).hash(&mut hasher);
        let release = format!("{:016x}", hasher.finish());
        let (queues, room) = Default::default();
        Ok(Self { release, assets, almanac, origin, addr, watch, queues, room })
    }

    /// The path of an asset of this release.
    pub fn asset_path(&self, name: &str) -> String {
        format!("/assets/{}/{name}", self.release)
    }

    pub fn links(&self, page: Page) -> Links {
        // A debug build has only the full bundle.
        let is_game = page.bundle() == Bundle::Game && self.assets.has("game.wasm");
        Links {
            origin: self.origin.clone(),
            assets: self.asset_path(""),
            bundle: if is_game { "game" } else { "site" },
            watch: self.watch.clone(),
        }
    }
}
