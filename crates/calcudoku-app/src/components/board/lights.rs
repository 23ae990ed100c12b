//! Lighting that spans many cells. Each kind is one path, so moving it restyles no cell.

use calcudoku_core::puzzle::{Cells, Digit, Grid, Size};
use leptos::prelude::*;

use super::walls::{squares, view_box};
use super::{Look, Shade};

/// The shade of the selection's row and column, which lies under the cells.
pub fn lit_lines(size: Memo<Size>, looks: Memo<Grid<Look>>) -> impl IntoView {
    let cells = Memo::new(move |_| cells_that(looks, &|look| look.shade == Shade::Line));
    view! {
        <svg class="lit-lines" viewBox=move || view_box(size.get()) aria-hidden="true">
            <path d=move || squares(cells.get()) />
        </svg>
    }
}

/// A spot over each note of one digit. The style sheet moves the spots from the cells' corners
/// to the note's place.
pub fn lit_notes(
    size: Memo<Size>,
    looks: Memo<Grid<Look>>,
    digit: Memo<Option<Digit>>,
) -> impl IntoView {
    let cells = Memo::new(move |_| {
        let has_note = |digit| cells_that(looks, &|look| look.entry.notes().contains(digit));
        digit.get().map_or(Cells::EMPTY, has_note)
    });
    let spots = move || {
        cells.get().map(|cell| format!("M{} {}h0", cell.column(), cell.row())).collect::<String>()
    };
    view! {
        <svg class="lit-notes" viewBox=move || view_box(size.get()) aria-hidden="true">
            <path data-digit=move || digit.get().map(|digit| digit.to_string()) d=spots />
        </svg>
    }
}

fn cells_that(looks: Memo<Grid<Look>>, is_lit: &dyn Fn(Look) -> bool) -> Cells {
    let looks = looks.read();
    Size::MAX.cells().filter(|&cell| is_lit(looks[cell])).collect()
}
