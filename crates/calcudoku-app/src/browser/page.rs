//! The document and its address.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};

use super::events::on_window;

thread_local! {
    /// The query that the page was opened with, or that it last wrote.
    static SHOWN_QUERY: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Sets an attribute of `<html>`, or removes it.
pub fn set_root_attribute(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

/// Says that the page responds to input, and shows what was hidden until a save was restored.
pub fn mark_ready() {
    set_root_attribute("data-resuming", None);
    set_root_attribute("data-ready", Some(""));
}

/// The path of the page.
pub fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// The query of the page, with its `?`.
pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// The whole URL of one of the site's paths.
pub fn absolute(path: &str) -> String {
    window().location().origin().unwrap_or_default() + path
}

/// The path of one of this release's assets.
pub fn asset(name: &str) -> String {
    let folder = document().document_element().and_then(|root| root.get_attribute("data-assets"));
    folder.unwrap_or_default() + name
}

/// Changes the address without loading it or adding to the history.
pub fn replace_address(path: &str) {
    // The browser takes most of a millisecond even to change nothing.
    if window().location().href().is_ok_and(|address| address == absolute(path)) {
        return;
    }
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(path)));
    SHOWN_QUERY.set(query());
}

/// Reloads the page when Back or Forward brings it a query other than the one that it shows, as
/// happens after a link within the page.
pub fn follow_history() {
    SHOWN_QUERY.set(query());
    on_window("popstate", |_: web_sys::Event| {
        if SHOWN_QUERY.with_borrow(|shown| *shown != query()) {
            _ = window().location().reload();
        }
    });
}

/// Loads another page.
pub fn go_to(path: &str) {
    _ = window().location().assign(path);
}

/// Whether the tab is out of sight.
pub fn is_hidden() -> bool {
    document().hidden()
}

/// Whether a dialog or a menu is open over the page.
pub fn is_covered() -> bool {
    find("dialog[open], .scrim").is_some()
}

/// Whether an element is neither left out of the layout nor hidden in it.
pub fn is_shown(element: &web_sys::HtmlElement) -> bool {
    let style = window().get_computed_style(element).ok().flatten();
    let visibility = style.and_then(|style| style.get_property_value("visibility").ok());
    element.offset_width() > 0 && visibility.as_deref() == Some("visible")
}

/// The first element that a CSS selector matches.
pub fn find(selector: &str) -> Option<web_sys::HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Scrolls the first element that a CSS selector matches to the top of the screen.
pub fn scroll_to(selector: &str) {
    _ = find(selector).map(|element| element.scroll_into_view());
}

/// Opens the print dialog.
pub fn print() {
    _ = window().print();
}
