use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Axis, Cell, Digit, Draft, Grid, Puzzle, Size};
use calcudoku_text::board;
use leptos::prelude::*;

use super::cell::Place;
use super::gesture::Tracker;
use super::walls::walls;
use super::{Gesture, Look};
use crate::browser::page;
use crate::components::use_language;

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
) -> impl IntoView {
    let language = use_language();
    let size = Memo::new(move |_| draft.read().size);
    let cursor = Memo::new(move |_| size.get().cells().find(|&cell| looks.read()[cell].is_cursor));
    let tracker =
        Tracker { grid: NodeRef::new(), size, cursor, held: StoredValue::new(None), on_gesture };
    Effect::new(move || {
        // The focus follows the cursor, but is never taken from another control.
        if cursor.get().is_some() && !page::has(":focus:not(.cell, main)") {
            tracker.focus_cursor();
        }
    });
    // A cell outlives a change of cages, so that it keeps the focus and the finger on it.
    let live_cell = move |cell: Cell| {
        let place = Memo::new(move |_| Place::new(language, &draft.read(), cell));
        let state =
            Memo::new(move |_| (looks.read()[cell], cursor.get().unwrap_or(Cell::FIRST) == cell));
        (move || {
            let (look, is_tab_stop) = state.get();
            place.read().view(look, Some(is_tab_stop))
        })
        .into_any()
    };
    let class = move || match lit_note.and_then(|digit| digit.get()) {
        Some(digit) => format!("board playable lit-{digit}"),
        None => "board playable".to_owned(),
    };
    view! {
        <div class=class data-size=move || size.get().get().to_string()>
            <div
                node_ref=tracker.grid
                role="grid"
                aria-multiselectable="true"
                aria-label=move || board::label(language, size.get())
                data-puzzle=move || draft.read().finish().ok().map(|puzzle| share::encode(&puzzle))
                on:pointerdown=move |event| tracker.pointer_down(&event)
                on:pointermove=move |event| tracker.pointer_move(&event)
                on:lostpointercapture=move |_| tracker.pointer_up()
                on:mousedown=|event| event.prevent_default()
                on:click=move |event| tracker.click(&event)
                on:dblclick=move |_| on_gesture.run(Gesture::DoublePress)
                on:focusin=move |event| tracker.focus_in(&event)
            >
                {move || rows(size.get(), &live_cell)}
            </div>
            {move || walls(&draft.read())}
        </div>
    }
}

/// A board that never changes.
#[component]
pub fn Diagram(puzzle: Puzzle, #[prop(optional)] looks: Option<Grid<Look>>) -> impl IntoView {
    let language = use_language();
    let (draft, looks) = (Draft::from(&puzzle), looks.unwrap_or_default());
    view! {
        <div class="board" data-size=draft.size.get().to_string()>
            <div role="grid" aria-readonly="true" aria-label=board::label(language, draft.size) data-puzzle=share::encode(&puzzle)>
                {rows(draft.size, &|cell| Place::new(language, &draft, cell).view(looks[cell], None))}
            </div>
            {walls(&draft)}
        </div>
    }
}

fn rows(size: Size, cell_view: &dyn Fn(Cell) -> AnyView) -> Vec<AnyView> {
    let row_view = |cells: Vec<AnyView>| view! { <div role="row">{cells}</div> }.into_any();
    Axis::Row.lines(size).map(|row| row_view(row.cells(size).map(cell_view).collect())).collect()
}
