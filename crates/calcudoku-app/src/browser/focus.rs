//! The keyboard's focus.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::page;

/// The element that has the focus, if a CSS selector matches it.
pub fn holder(selector: &str) -> Option<HtmlElement> {
    let element = document().active_element()?;
    element.matches(selector).ok()?.then(|| element.dyn_into().ok())?
}

/// Whether a control other than a board has the focus. One that has just been hidden does not,
/// though a browser takes a frame to say so.
pub fn is_on_a_control() -> bool {
    holder(":not(body, main, .board *)").is_some_and(|control| page::is_shown(&control))
}

/// Moves the focus to the first element that a CSS selector matches.
pub fn move_to(selector: &str) {
    _ = page::find(selector).map(|element| element.focus());
}

/// Moves the focus to the board inside an element, without scrolling: to its cursor, or to the
/// whole grid while it has none.
pub fn move_to_board(within: &Element) {
    let find = |selector: &str| within.query_selector(selector).ok().flatten();
    if let Some(place) = find(".cell.cursor").or_else(|| find(".playable [role=grid]")) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = place.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}
