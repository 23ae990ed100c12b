//! A spot over each note of one digit. As one path, the spots cost the cells no repaint.

use calcudoku_core::puzzle::{Cell, Cells, Digit, Grid, Rules};
use leptos::prelude::*;

use super::Look;
use super::marks::note_place;
use super::walls::view_box;

/// The style sheet moves the spots from the cells' corners to the note's place. With no digit the
/// picture stays, empty, since making it again would slow every other key.
pub fn lit_notes(
    rules: Memo<Rules>,
    looks: Memo<Grid<Look>>,
    digit: Memo<Option<Digit>>,
) -> impl IntoView {
    let cells = Memo::new(move |_| {
        let Some(digit) = digit.get() else { return Cells::EMPTY };
        let looks = looks.read();
        rules
            .get()
            .size()
            .cells()
            .filter(|&cell| looks[cell].entry.notes().contains(digit))
            .collect()
    });
    let spot =
        |cell: Cell| format!("M{} {}m-.14 0a.14.14 0 1 1 0 .001z", cell.column(), cell.row());
    let place = move || digit.get().map(|digit| note_place(digit, rules.get()));
    let spots = move || cells.get().map(spot).collect::<String>();
    view! {
        <svg
            class="lit-notes"
            viewBox=move || view_box(rules.get().size())
            aria-hidden="true"
            data-row=move || place().map(|(row, _)| row.to_string())
            data-column=move || place().map(|(_, column)| column.to_string())
        >
            <path d=spots />
        </svg>
    }
}
