//! Gestures and keys, turned into edits.

use calcudoku_core::editor::Edit;
use calcudoku_core::puzzle::Direction;
use calcudoku_core::search::Verdict;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::desk::{Desk, Panel};
use crate::browser::events::is_within;
use crate::browser::{focus, page};
use crate::components::board::Gesture;
use crate::play::read_key;

/// Under a verdict a drag draws nothing, so that looking at a puzzle cannot spoil it.
pub fn follow_gesture(desk: Desk, gesture: Gesture) {
    match gesture {
        Gesture::Press(cell) | Gesture::PressMore(cell) => desk.edit(Edit::Point(cell)),
        Gesture::Drag(cell) if desk.panel.get_untracked() == Panel::Pad => {
            desk.edit(Edit::DrawTo(cell));
        }
        Gesture::Tap(_) if !is_studying(desk) => {
            desk.show(Panel::Pad);
            desk.edit(Edit::Tap);
        }
        _ => {}
    }
}

/// An edit goes to the cursor, and takes the focus there, unless something else has a use for
/// its key or no cursor is on show.
pub fn key_down(desk: Desk, event: &KeyboardEvent) {
    let is_free = !page::is_covered() && !is_within(event, "textarea, input");
    let Some(edit) = read_key(event, Edit::from_key).filter(|_| is_free) else { return };
    let panel = desk.panel.get_untracked();
    let has_cursor = panel == Panel::Pad || is_within(event, ".drawing .cell");
    match edit {
        Edit::Step(Direction::Left) if panel == Panel::Steps => desk.turn_step(-1),
        Edit::Step(Direction::Right) if panel == Panel::Steps => desk.turn_step(1),
        Edit::Undo | Edit::Redo => desk.edit(edit),
        Edit::Tap | Edit::Next if is_within(event, "button, a") => return,
        _ if !has_cursor || (is_studying(desk) && !matches!(edit, Edit::Step(_))) => return,
        _ if event.repeat() && !edit.repeats() => {}
        _ => {
            _ = page::find(".drawing").map(|drawing| focus::move_to_board(&drawing));
            desk.edit(edit);
        }
    }
    event.prevent_default();
}

/// While a sound puzzle is being looked at, a stray touch or key must not redraw it.
fn is_studying(desk: Desk) -> bool {
    desk.panel.get_untracked() != Panel::Pad
        && matches!(desk.findings.read_untracked().verdict, Some(Verdict::Unique(_)))
}
