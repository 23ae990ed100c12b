//! The content of `<body>`: the frame, and the page that an address asks for.

use calcudoku_core::puzzle::Puzzle;
use leptos::prelude::*;

use crate::pages::NotFoundPage;
use crate::{Address, Bundle};

/// The puzzle that the server dealt for `/`, a 6×6 Medium. It provides this as context.
#[derive(Clone)]
pub struct FirstPuzzle(pub Puzzle);

/// Any page.
#[component]
pub fn App(
    /// The page to draw.
    address: Address,
) -> impl IntoView {
    match address.page.bundle() {
        Bundle::Game | Bundle::Site => view! { <GameApp address /> },
    }
}

/// A page of [`Bundle::Game`], drawn as [`App`] draws it. It reaches no other page's code.
#[component]
pub fn GameApp(
    /// The page to draw.
    address: Address,
) -> impl IntoView {
    provide_context(address.language);
    Effect::new(|| {
        _ = document().document_element().map(|html| html.set_attribute("data-ready", ""))
    });
    view! { <NotFoundPage /> }
}
