//! Pointers and focus, turned into cells.

use calcudoku_core::puzzle::{Cell, Size};
use leptos::ev::{MouseEvent, PointerEvent, TouchEvent};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

/// How far into a cell a drag must go to count, so that a sloppy tap stays a tap.
const DRAG_MARGIN: f64 = 0.15;

/// Something done to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A pointer went down on the cell, or assistive technology clicked it.
    Press(Cell),
    /// The same, with Ctrl, Cmd or Shift held.
    PressMore(Cell),
    /// The pointer that is down entered the cell.
    Drag(Cell),
    /// The pointer came up.
    Release,
    /// The cell that was just pressed was pressed again.
    DoublePress,
    /// The keyboard or a screen reader put the focus on the cell.
    Focus(Cell),
}

/// Follows the pointer over a board's grid.
#[derive(Clone, Copy)]
pub(super) struct Tracker {
    pub grid: NodeRef<html::Div>,
    pub size: Memo<Size>,
    pub cursor: Memo<Option<Cell>>,
    /// The cell under the pointer, while it is down.
    pub held: StoredValue<Option<Cell>>,
    /// The cells of the last two presses.
    pub pressed: StoredValue<[Option<Cell>; 2]>,
    pub on_gesture: Callback<Gesture>,
}

impl Tracker {
    pub fn pointer_down(self, event: &PointerEvent) {
        let Some(cell) =
            self.under(event, 0.0).filter(|_| event.button() == 0 && event.is_primary())
        else {
            return;
        };
        self.held.set_value(Some(cell));
        self.pressed.update_value(|pressed| *pressed = [pressed[1], Some(cell)]);
        _ = self.grid.get_untracked().map(|grid| grid.set_pointer_capture(event.pointer_id()));
        let is_adding = event.ctrl_key() || event.meta_key() || event.shift_key();
        self.on_gesture.run(if is_adding {
            Gesture::PressMore(cell)
        } else {
            Gesture::Press(cell)
        });
        self.focus_cursor();
    }

    pub fn pointer_move(self, event: &PointerEvent) {
        let Some(held) = self.held.get_value().filter(|_| event.is_primary()) else { return };
        if let Some(cell) = self.under(event, DRAG_MARGIN).filter(|&cell| cell != held) {
            self.held.set_value(Some(cell));
            self.on_gesture.run(Gesture::Drag(cell));
        }
    }

    /// Left alone, a quick drag starts a fling in Chrome, and the next tap only stops it.
    pub fn touch_move(event: &TouchEvent) {
        if event.cancelable() && event.touches().length() == 1 {
            event.prevent_default();
        }
    }

    pub fn pointer_up(self) {
        if self.held.try_update_value(Option::take).flatten().is_some() {
            self.on_gesture.run(Gesture::Release);
        }
    }

    /// A touch screen also takes quick taps on two neighbouring cells for a double click.
    pub fn double_click(self) {
        if self.pressed.with_value(|[first, second]| first == second) {
            self.on_gesture.run(Gesture::DoublePress);
        }
    }

    /// A click that no pointer made has a count of 0.
    pub fn click(self, event: &MouseEvent) {
        if let (0, Some(cell)) = (event.detail(), self.target(event)) {
            self.on_gesture.run(Gesture::Press(cell));
            self.on_gesture.run(Gesture::Release);
        }
    }

    pub fn focus_in(self, event: &Event) {
        let is_ours = self
            .cursor_element()
            .is_some_and(|element| event.target().as_ref() == Some(element.as_ref()));
        if let Some(cell) = (!is_ours).then(|| self.target(event)).flatten() {
            self.on_gesture.run(Gesture::Focus(cell));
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
        let bounds = event.target()?.dyn_into::<Element>().ok()?.get_bounding_client_rect();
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
