//! Keeps a double tap or a held key from pressing a control that was not aimed at.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::events::{after_update, closest, is_within, on_window};
use super::page;

const CONTROLS: &str = "button, dialog, .scrim";
const SHIELD: &str = "tap-shield";

/// Watches every press on the page.
pub fn guard_against_slips() {
    on_window("click", |event: MouseEvent| after_update(move || follow_click(&event)));
    on_window("mousedown", |event: MouseEvent| {
        if is_on_shield(&event) {
            // The focus stays where it is.
            event.prevent_default();
        }
    });
    on_window("keydown", |event: KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" && is_within(&event, "button, a") {
            event.prevent_default();
        }
    });
}

fn is_on_shield(event: &MouseEvent) -> bool {
    is_within(event, &[".", SHIELD].concat())
}

/// Shields the spot if the click has put something else there, or if the finger is still tapping.
fn follow_click(event: &MouseEvent) {
    let (x, y) = (event.client_x(), event.client_y());
    let is_replaced = closest(event, CONTROLS).is_some_and(|control| {
        !control.contains(document().element_from_point(x as f32, y as f32).as_deref())
    });
    // A click that no pointer made has a count of 0.
    if event.detail() > 0 && (is_replaced || is_on_shield(event)) {
        raise_shield(x, y);
    }
}

/// Lays an unseen element over the spot, which takes taps until its animation hides it.
fn raise_shield(x: i32, y: i32) -> Option<()> {
    _ = page::find(&[".", SHIELD].concat()).map(|old| old.remove());
    let shield: HtmlElement = document().create_element("div").ok()?.unchecked_into();
    shield.set_class_name(SHIELD);
    shield.style().set_css_text(&format!("left:{x}px;top:{y}px"));
    // Nothing outside a modal dialog can lie over it.
    let parent = page::find("dialog[open]").or_else(|| document().body())?;
    parent.append_with_node_1(&shield).ok()
}
