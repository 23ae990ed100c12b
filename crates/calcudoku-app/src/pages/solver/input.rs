//! Gestures and keys, turned into edits.

use calcudoku_core::editor::Edit;
use calcudoku_core::puzzle::Direction;
use calcudoku_core::search::Verdict;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::desk::{Desk, Panel};
use crate::browser::events::is_within;
use crate::browser::page;
use crate::components::board::Gesture;
use crate::play::read_key;

/// A press that ends where it began is a tap, and any other draws.
pub fn follow_gestures(desk: Desk) -> Callback<Gesture> {
    let has_dragged = StoredValue::new(false);
    Callback::new(move |gesture| match gesture {
        Gesture::Press(cell) | Gesture::PressMore(cell) | Gesture::Focus(cell) => {
            has_dragged.set_value(false);
            desk.edit(Edit::Point(cell));
        }
        _ if is_studying(desk) => {}
        Gesture::Drag(cell) => {
            has_dragged.set_value(true);
            desk.edit(Edit::DrawTo(cell));
        }
        Gesture::Release if !has_dragged.get_value() => {
            desk.show(Panel::Pad);
            desk.edit(Edit::Tap);
        }
        Gesture::Release | Gesture::DoublePress => {}
    })
}

pub fn key_down(desk: Desk, event: &KeyboardEvent) {
    let Some(edit) = read_key(event, Edit::from_key).filter(|_| !page::is_covered()) else {
        return;
    };
    let is_the_controls_own = match edit {
        Edit::Tap | Edit::Next | Edit::Step(_) | Edit::Stretch(_) => {
            !is_within(event, ".drawing .cell")
        }
        _ => is_within(event, "textarea, input"),
    };
    let is_steps =
        desk.panel.get_untracked() == Panel::Steps && !is_within(event, "textarea, input");
    match edit {
        Edit::Step(Direction::Left) if is_steps => desk.turn_step(-1),
        Edit::Step(Direction::Right) if is_steps => desk.turn_step(1),
        _ if is_the_controls_own => return,
        Edit::Step(_) | Edit::Undo | Edit::Redo => desk.edit(edit),
        _ if is_studying(desk) => return,
        _ => desk.edit(edit),
    }
    event.prevent_default();
}

/// While a sound puzzle is being looked at, a stray touch or key must not redraw it.
fn is_studying(desk: Desk) -> bool {
    desk.panel.get_untracked() != Panel::Pad
        && matches!(desk.findings.read_untracked().verdict, Some(Verdict::Unique(_)))
}
