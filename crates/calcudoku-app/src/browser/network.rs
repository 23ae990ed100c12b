//! Requests to the site's own server.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

/// The body at a path, unless the request fails in any way.
pub async fn fetch_text(path: &str) -> Option<String> {
    let response: web_sys::Response =
        JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

/// Whether a request is worth making.
pub fn is_online() -> bool {
    window().navigator().on_line()
}
