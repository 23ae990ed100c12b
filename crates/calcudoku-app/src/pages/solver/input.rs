//! Gestures and keys, turned into edits.

use calcudoku_core::editor::Edit;
use calcudoku_core::puzzle::Direction;
use calcudoku_core::search::Verdict;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::state::{Panel, SolverState};
use crate::browser::events::is_within;
use crate::browser::{focus, page};
use crate::components::board::Gesture;
use crate::play::read_key;

/// Under a verdict a drag draws nothing, so that looking at a puzzle cannot spoil it.
pub fn follow_gesture(state: SolverState, gesture: Gesture) {
    match gesture {
        Gesture::Press(cell) | Gesture::PressMore(cell) => state.edit(Edit::Point(cell)),
        Gesture::Drag(cell) if state.panel.get_untracked() == Panel::Pad => {
            state.edit(Edit::DrawTo(cell));
        }
        Gesture::Tap(_) if !is_studying(state) => {
            state.show(Panel::Pad);
            state.edit(Edit::Tap);
        }
        _ => {}
    }
}

/// An edit goes to the cursor, and takes the focus there, unless something else has a use for
/// its key or no cursor is on show.
pub fn key_down(state: SolverState, event: &KeyboardEvent) {
    let is_free = !page::is_covered() && !is_within(event, "textarea, input");
    let Some(edit) = read_key(event, Edit::from_key).filter(|_| is_free) else { return };
    let panel = state.panel.get_untracked();
    let has_cursor = panel == Panel::Pad || is_within(event, ".drawing .cell");
    match edit {
        Edit::Step(Direction::Left) if panel == Panel::Steps => state.turn_step(-1),
        Edit::Step(Direction::Right) if panel == Panel::Steps => state.turn_step(1),
        Edit::Undo | Edit::Redo => state.edit(edit),
        Edit::Tap | Edit::Next if is_within(event, "button, a") => return,
        _ if !has_cursor || (is_studying(state) && !matches!(edit, Edit::Step(_))) => return,
        _ if event.repeat() && !edit.repeats() => {}
        _ => {
            _ = page::find(".drawing").map(|drawing| focus::move_to_board(&drawing));
            state.edit(edit);
        }
    }
    event.prevent_default();
}

/// While a sound puzzle is being looked at, a stray touch or key must not redraw it.
fn is_studying(state: SolverState) -> bool {
    state.panel.get_untracked() != Panel::Pad
        && matches!(state.findings.read_untracked().verdict, Some(Verdict::Unique(_)))
}
