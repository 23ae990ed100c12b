//! What the service worker needs: its script, the web app manifests, and the pages that it keeps.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use calcudoku_app::document::{LIGHT_PAPER, manifest_path};
use calcudoku_app::{Address, Page, address};
use calcudoku_text::{Language, site as words};
use serde_json::json;

use crate::assets;
use crate::pages::Drawing;
use crate::site::{Site, SiteState};

const WORKER: &str = "service-worker.js";

pub fn routes() -> Router<Arc<Site>> {
    let routes = Router::new()
        .route("/sw.js", get(worker))
        .route("/offline/{release}/{number}", get(kept_page));
    Language::ALL.into_iter().fold(routes, |routes, language| {
        routes.route(
            &manifest_path(language),
            get(async move |State(site): SiteState| manifest(&site, language)),
        )
    })
}

/// Every page in every language. The server and its worker know each by its place here.
fn kept_addresses() -> impl Iterator<Item = Address> {
    let pages = || Page::listed().chain([Page::Shared, Page::NotFound]);
    let languages = Language::ALL.into_iter();
    languages.flat_map(move |language| pages().map(move |page| Address::new(language, page)))
}

/// The worker's address is fixed, and its text changes with the release: that is how a
/// browser learns of a new one. `service-worker.js` describes `RELEASE`.
async fn worker(State(site): SiteState) -> impl IntoResponse {
    let page = |(number, Address { language, page, .. })| {
        let (kind, path) = match page {
            Page::Shared => ("prefix", page.path(language)),
            Page::NotFound => ("missing", format!("{}/", address::root(language))),
            _ => ("exact", page.path(language)),
        };
        json!({ "kind": kind, "path": path, "copy": format!("/offline/{}/{number}", site.release) })
    };
    let assets = site.assets.names().filter(|&name| name != WORKER);
    let files = assets.map(|name| site.asset_path(name)).chain(Language::ALL.map(manifest_path));
    let release = json!({
        "folder": site.asset_path(""),
        "files": files.collect::<Vec<_>>(),
        "pages": kept_addresses().enumerate().map(page).collect::<Vec<_>>(),
    });
    let script =
        format!("const RELEASE = {release};\nimportScripts({:?});\n", site.asset_path(WORKER));
    ([(CONTENT_TYPE, "text/javascript; charset=utf-8"), (CACHE_CONTROL, "no-cache")], script)
}

/// The release is in the address so that a worker never gets a page of another one.
async fn kept_page(
    State(site): SiteState,
    Path((release, number)): Path<(String, usize)>,
    request: HeaderMap,
) -> Response {
    let Some(address) = kept_addresses().nth(number).filter(|_| release == site.release) else {
        return assets::missing();
    };
    // Only the server can draw the guide.
    let is_shell = !matches!(address.page, Page::Guide(_));
    let uri = Uri::try_from(address.path()).unwrap_or_default();
    Drawing { address, uri, is_shell }.respond(site, &request).await.into_response()
}

fn manifest(site: &Site, language: Language) -> Response {
    let icon = |name: &str, sizes: &str, purpose: &str| {
        let src = site.asset_path(&format!("icons/{name}.png"));
        json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose })
    };
    let shortcut =
        |page: Page| json!({ "name": language.say(page.name()), "url": page.path(language) });
    let manifest = json!({
        "id": "/",
        "name": language.say(words::NAME),
        "short_name": language.say(words::NAME),
        "description": language.say(Page::HOME.words().description),
        "lang": language.tag(),
        "start_url": Page::HOME.path(language),
        "scope": "/",
        "display": "standalone",
        "background_color": LIGHT_PAPER,
        "theme_color": LIGHT_PAPER,
        "categories": ["games", "education"],
        "icons": [
            icon("icon-192", "192x192", "any"),
            icon("icon-512", "512x512", "any"),
            icon("maskable-512", "512x512", "maskable"),
        ],
        "shortcuts": ([Page::Daily, Page::Solver, Page::Games].map(shortcut)),
    });
    let headers = [(CONTENT_TYPE, "application/manifest+json"), (CACHE_CONTROL, "no-cache")];
    (headers, manifest.to_string()).into_response()
}
