//! The bundle that holds every page, `site.wasm`.
#![cfg(feature = "hydrate")]

mod page;

use calcudoku_app::App;
use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

/// Brings the page to life. `boot.js` calls it.
#[wasm_bindgen]
pub fn start() {
    page::start(|address| view! { <App address /> }.into_any());
}
