//! The bundle that holds only the game, `game.wasm`.
//!
//! It is a binary because a package has one library, and one package means one cargo run.

mod page;

use calcudoku_app::GameApp;
use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

/// Brings the page to life. `boot.js` calls it.
#[wasm_bindgen]
pub fn start() {
    page::start(|address| view! { <GameApp address /> }.into_any());
}

fn main() {}
