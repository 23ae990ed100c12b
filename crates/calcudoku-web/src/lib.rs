//! The bundle that holds every page, `site.wasm`.
#![cfg(feature = "hydrate")]

mod page;

use calcudoku_app::App;
use calcudoku_core::editor::{Sketch, answer};
use leptos::prelude::*;
use leptos::web_sys::HtmlElement;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Brings the page inside `root` to life. `boot.js` calls it.
#[wasm_bindgen]
pub fn start(root: HtmlElement) {
    page::start(root, |address| view! { <App address /> }.into_any());
}

/// Searches a sketch in its stored form, and calls `send` with each answer.
/// `solver-worker.js` calls it.
#[wasm_bindgen]
pub fn work_out(sketch: &str, send: &js_sys::Function) {
    if let Some(puzzle) = Sketch::from_stored(sketch).and_then(|sketch| sketch.puzzle()) {
        answer::work_out(&puzzle, &mut |text| _ = send.call1(&JsValue::NULL, &text.into()));
    }
}
