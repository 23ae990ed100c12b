//! The bundle that holds only the game, `game.wasm`.
//!
//! It is a binary because a package has one library, and one package means one cargo run.

mod page;

use calcudoku_app::GameApp;
use leptos::prelude::*;
use leptos::web_sys::HtmlElement;
use wasm_bindgen::prelude::wasm_bindgen;

/// Brings the page inside `root` to life. `boot.js` calls it.
#[wasm_bindgen]
pub fn start(root: HtmlElement) {
    page::start(root, |address| view! { <GameApp address /> }.into_any());
}

fn main() {}
