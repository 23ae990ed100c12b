//! The pages, API and assets of Calcudoku over HTTP. The server keeps no state between requests.

mod api;
mod assets;
mod connections;
mod dealing;
mod discovery;
mod encoding;
mod headers;
mod limits;
mod offline;
mod pages;
mod refusal;
mod room;
mod settings;
mod site;
#[cfg(test)]
mod tests;
mod work;

use std::sync::Arc;

use any_spawner::Executor;
use axum::routing::get;
use axum::{Router, middleware};

pub use assets::{Build, File};
pub use connections::Server;
pub use settings::{PublicUrl, Settings};

use site::Site;

fn router(site: Site) -> Router {
    // Leptos spawns on it. The one error says that it is already set.
    _ = Executor::init_tokio();
    let site = Arc::new(site);
    Router::new()
        .route("/healthz", get(async || "ok\n"))
        .merge(api::routes())
        .merge(assets::routes())
        .merge(discovery::routes())
        .merge(offline::routes())
        .fallback(get(pages::page))
        .layer(middleware::from_fn(room::limit_request))
        .layer(middleware::map_response_with_state(site.clone(), headers::secure))
        .with_state(site)
}
