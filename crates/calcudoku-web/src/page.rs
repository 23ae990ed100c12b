//! What both bundles do when they start.

use calcudoku_app::Address;
use leptos::mount::hydrate_from;
use leptos::prelude::*;
use leptos::web_sys::HtmlElement;

/// Hydrates what the server drew, or draws the page itself in the empty shell kept for offline use.
pub fn start(root: HtmlElement, app: fn(Address) -> AnyView) {
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));

    let address = Address::parse(&location().pathname().unwrap_or_default());
    if document().document_element().is_some_and(|html| html.has_attribute("data-shell")) {
        mount_to(root, move || app(address)).forget();
    } else {
        hydrate_from(root, move || app(address)).forget();
    }
}
