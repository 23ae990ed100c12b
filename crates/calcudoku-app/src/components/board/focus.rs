use leptos::ev::MouseEvent;
use wasm_bindgen::JsCast;

use crate::browser::events::is_within;
use crate::browser::focus;

/// The `mousedown` handler of an element that holds a board and its controls. A button that a
/// pointer presses leaves the focus on the board, so the next key goes to the cursor.
pub fn keep_focus_on_board(event: MouseEvent) {
    let is_on_button = is_within(&event, "button") && !is_within(&event, "dialog");
    if let Some(holder) = event.current_target().filter(|_| is_on_button) {
        event.prevent_default();
        focus::move_to_board(holder.unchecked_ref());
    }
}
