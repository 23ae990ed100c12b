//! Pointers and focus, turned into cells.

use calcudoku_core::puzzle::{Cell, Size};
use leptos::ev::{MouseEvent, PointerEvent, TouchEvent};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use crate::browser::events::closest;

/// How far into a cell a drag must go to count, so that a sloppy tap stays a tap.
const DRAG_MARGIN: f64 = 0.15;

/// Something done to a board. A press can also end with nothing more, as when it becomes a pinch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A pointer went down on the cell, or the keyboard or a screen reader put the focus on it.
    Press(Cell),
    /// A pointer went down on the cell with Ctrl, Cmd or Shift held.
    PressMore(Cell),
    /// The pointer came up in the cell that it pressed, or assistive technology clicked it.
    Tap(Cell),
    /// The cell that was just tapped was tapped again.
    DoubleTap,
    /// The pointer that is down entered the cell.
    Drag(Cell),
    /// The pointer came up after a drag.
    EndDrag,
}

/// A pointer that is down on the board.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    /// The last cell that was reported.
    cell: Cell,
    /// The last cell in line with it whose edge the pointer has crossed since.
    grazed: Option<Cell>,
    /// What to report when it comes up.
    ending: Option<Gesture>,
}

/// Follows the pointer over a board's grid.
#[derive(Clone, Copy)]
pub(super) struct Tracker {
    pub grid: NodeRef<html::Div>,
    pub size: Memo<Size>,
    pub cursor: Memo<Option<Cell>>,
    /// Whether a finger that moves scrolls the page, and does not drag.
    pub swipe_scrolls: Signal<bool>,
    pub stroke: StoredValue<Option<Stroke>>,
    /// The cells of the last two presses.
    pub pressed: StoredValue<[Option<Cell>; 2]>,
    /// Set while the last pointer is a finger that may be scrolling, so only its click counts.
    pub awaits_click: StoredValue<bool>,
    pub on_gesture: Callback<Gesture>,
}

impl Tracker {
    pub fn pointer_down(self, event: &PointerEvent) {
        // A second finger ends the stroke of the first.
        self.stroke.set_value(None);
        let Some(cell) =
            self.under(event, 0.0).filter(|_| event.button() == 0 && event.is_primary())
        else {
            return;
        };
        self.pressed.update_value(|pressed| *pressed = [pressed[1], Some(cell)]);
        let may_scroll = self.swipe_scrolls.get_untracked() && event.pointer_type() != "mouse";
        self.awaits_click.set_value(may_scroll);
        if may_scroll {
            return;
        }
        _ = self.grid.get_untracked().map(|grid| grid.set_pointer_capture(event.pointer_id()));
        let is_adding = event.ctrl_key() || event.meta_key() || event.shift_key();
        let ending = (!is_adding).then_some(Gesture::Tap(cell));
        self.stroke.set_value(Some(Stroke { cell, grazed: None, ending }));
        self.on_gesture.run(if is_adding {
            Gesture::PressMore(cell)
        } else {
            Gesture::Press(cell)
        });
        self.focus_cursor();
    }

    pub fn pointer_move(self, event: &PointerEvent) {
        let Some(stroke) = self.stroke.get_value() else { return };
        let Some(cell) = self.under(event, DRAG_MARGIN).filter(|&cell| cell != stroke.cell) else {
            let touched = self.under(event, 0.0).filter(|cell| cell.shares_line_with(stroke.cell));
            let grazed = touched.filter(|&cell| cell != stroke.cell).or(stroke.grazed);
            return self.stroke.set_value(Some(Stroke { grazed, ..stroke }));
        };
        // A quick turn only clips the cell at its corner.
        let corner = stroke
            .grazed
            .filter(|corner| corner.shares_line_with(cell) && !cell.shares_line_with(stroke.cell));
        self.stroke.set_value(Some(Stroke { cell, grazed: None, ending: Some(Gesture::EndDrag) }));
        corner.into_iter().chain([cell]).for_each(|cell| self.on_gesture.run(Gesture::Drag(cell)));
    }

    /// Left alone, a quick drag starts a fling in Chrome, and the next tap only stops it.
    pub fn touch_move(self, event: &TouchEvent) {
        if event.cancelable() && self.stroke.get_value().is_some() {
            event.prevent_default();
        }
    }

    pub fn pointer_up(self, event: &PointerEvent) {
        let ending = self.stroke.get_value().and_then(|stroke| stroke.ending);
        self.stroke.set_value(None);
        match ending {
            // A swipe off the edge of the board enters no other cell, but is no tap either.
            Some(Gesture::Tap(_)) if self.under(event, 0.0).is_none() => {}
            Some(gesture) => self.on_gesture.run(gesture),
            None => {}
        }
    }

    pub fn pointer_cancel(self) {
        self.stroke.set_value(None);
    }

    /// A touch screen also takes quick taps on two neighbouring cells for a double click.
    pub fn double_click(self) {
        if self.pressed.with_value(|[first, second]| first == second) {
            self.on_gesture.run(Gesture::DoubleTap);
        }
    }

    /// A click that no pointer made has a count of 0.
    pub fn click(self, event: &MouseEvent) {
        let is_untold = event.detail() == 0 || self.awaits_click.get_value();
        if let Some(cell) = is_untold.then(|| self.target(event)).flatten() {
            self.on_gesture.run(Gesture::Press(cell));
            self.on_gesture.run(Gesture::Tap(cell));
            self.focus_cursor();
        }
    }

    pub fn focus_in(self, event: &Event) {
        let is_ours = self
            .cursor_element()
            .is_some_and(|element| event.target().as_ref() == Some(element.as_ref()));
        if let Some(cell) = (!is_ours).then(|| self.target(event)).flatten() {
            self.on_gesture.run(Gesture::Press(cell));
        }
    }

    pub fn focus_cursor(self) {
        _ = self.cursor_element().map(|element| element.focus());
    }

    fn cursor_element(self) -> Option<HtmlElement> {
        let cell = self.cursor.get_untracked()?;
        let selector =
            format!(":scope>:nth-child({})>:nth-child({})", cell.row() + 1, cell.column() + 1);
        self.grid.get_untracked()?.query_selector(&selector).ok()??.dyn_into().ok()
    }

    fn target(self, event: &Event) -> Option<Cell> {
        let bounds = closest(event, ".cell")?.get_bounding_client_rect();
        self.at(bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0, 0.0)
    }

    fn under(self, event: &MouseEvent, margin: f64) -> Option<Cell> {
        self.at(event.client_x().into(), event.client_y().into(), margin)
    }

    fn at(self, x: f64, y: f64, margin: f64) -> Option<Cell> {
        let (size, bounds) =
            (self.size.get_untracked(), self.grid.get_untracked()?.get_bounding_client_rect());
        let index = |offset: f64| {
            let cells = offset / bounds.width() * size.get() as f64;
            (cells >= 0.0 && (margin..=1.0 - margin).contains(&cells.fract()))
                .then_some(cells as usize)
        };
        size.cell(index(y - bounds.y())?, index(x - bounds.x())?)
    }
}
