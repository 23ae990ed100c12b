use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Axis, Cell, Digit, Draft, Grid, Puzzle, Rules, Size};
use calcudoku_text::board;
use leptos::prelude::*;

use super::cell::Face;
use super::gesture::Tracker;
use super::lit_notes::lit_notes;
use super::walls::walls;
use super::{Gesture, Look};
use crate::browser::focus;
use crate::components::use_language;
use crate::effects::effect;

/// A board that follows signals and reports gestures. Each cell is redrawn only when its look changes.
#[component]
pub fn Board(
    /// The cages, which need not make a puzzle.
    draft: Memo<Draft>,
    looks: Memo<Grid<Look>>,
    on_gesture: Callback<Gesture>,
    /// The digit to light among the notes.
    #[prop(optional)]
    lit_note: Option<Memo<Option<Digit>>>,
    /// Whether a finger that moves scrolls the page. Only a mouse can then drag.
    #[prop(into)]
    swipe_scrolls: Signal<bool>,
) -> impl IntoView {
    let language = use_language();
    let rules = Memo::new(move |_| draft.read().rules);
    let size = Memo::new(move |_| rules.get().size());
    let cursor = Memo::new(move |_| size.get().cells().find(|&cell| looks.read()[cell].is_cursor));
    let tracker = Tracker {
        grid: NodeRef::new(),
        size,
        cursor,
        swipe_scrolls,
        stroke: StoredValue::default(),
        pressed: StoredValue::default(),
        awaits_click: StoredValue::default(),
        on_gesture,
    };
    effect(move || {
        // The focus follows the cursor, but is never taken from another control.
        if cursor.get().is_some() && !focus::is_on_a_control() {
            tracker.focus_cursor();
        }
    });
    let faces = Memo::new(move |_| {
        let (draft, looks, stop) =
            (draft.read(), looks.read(), cursor.get().unwrap_or(Cell::FIRST));
        Grid::from_fn(|cell| Face::new(&draft, cell, looks[cell], Some(cell == stop)))
    });
    let live_rows = move || {
        // The server draws each cell once, and its signal would cost more than the drawing.
        if cfg!(feature = "ssr") {
            return faces.with(|faces| rows(size.get(), &|cell| faces[cell].view(language)));
        }
        let signals =
            faces.with_untracked(|faces| Grid::from_fn(|cell| ArcRwSignal::new(faces[cell])));
        let (size, followed) = (size.get(), signals.clone());
        // One effect that wakes only the changed cells costs less than a memo in each of them.
        effect(move || {
            let faces = faces.read();
            let changed =
                size.cells().filter(|&cell| followed[cell].get_untracked() != faces[cell]);
            changed.for_each(|cell| followed[cell].set(faces[cell]));
        });
        // A cell outlives a change of cages, so that it keeps the focus and the finger on it.
        rows(size, &|cell| {
            let face = signals[cell].clone();
            (move || face.get().view(language)).into_any()
        })
    };
    view! {
        <div class="board playable" class:drags=move || !swipe_scrolls.get() translate="no" data-look=move || look_of(rules.get()) data-size=move || size.get().get().to_string()>
            <div
                node_ref=tracker.grid
                role="grid"
                tabindex="-1"
                aria-multiselectable="true"
                aria-label=move || board::label(language, rules.get())
                data-puzzle=move || draft.read().finish().ok().map(|puzzle| share::encode(&puzzle))
                on:pointerdown=move |event| tracker.pointer_down(&event)
                on:pointermove=move |event| tracker.pointer_move(&event)
                on:touchmove=move |event| tracker.touch_move(&event)
                on:pointerup=move |event| tracker.pointer_up(&event)
                on:pointercancel=move |_| tracker.pointer_cancel()
                on:mousedown=|event| event.prevent_default()
                on:click=move |event| tracker.click(&event)
                on:dblclick=move |_| tracker.double_click()
                on:focusin=move |event| tracker.focus_in(&event)
            >
                {live_rows}
            </div>
            {move || walls(&draft.read())}
            {lit_note.map(|digit| lit_notes(rules, looks, digit))}
        </div>
    }
}

/// A board that never changes.
#[component]
pub fn Diagram(puzzle: Puzzle, #[prop(optional)] looks: Option<Grid<Look>>) -> impl IntoView {
    let language = use_language();
    let (draft, looks) = (Draft::from(&puzzle), looks.unwrap_or_default());
    view! {
        <div class="board" translate="no" data-look=look_of(draft.rules) data-size=draft.size().get().to_string()>
            <div role="grid" aria-readonly="true" aria-label=board::label(language, draft.rules) data-puzzle=share::encode(&puzzle)>
                {rows(draft.size(), &|cell| Face::new(&draft, cell, looks[cell], None).view(language))}
            </div>
            {walls(&draft)}
        </div>
    }
}

/// How the style sheet lays out the cells.
const fn look_of(rules: Rules) -> &'static str {
    match (rules.box_shape(), rules.variant().has_cages()) {
        (None, _) => "walled",
        (Some(_), true) => "outlined",
        (Some(_), false) => "cageless",
    }
}

fn rows(size: Size, cell_view: &dyn Fn(Cell) -> AnyView) -> Vec<AnyView> {
    let row_view = |cells: Vec<AnyView>| view! { <div role="row">{cells}</div> }.into_any();
    Axis::Row.lines(size).map(|row| row_view(row.cells(size).map(cell_view).collect())).collect()
}
