//! What is drawn over the cells, each kind as a single path so that it is crisp and even.

use calcudoku_core::puzzle::{Axis, Cell, Cells, Draft, Grid, Size};
use leptos::prelude::*;

use super::outlines::outlines;

/// The lines between cells, and over them the heavy walls: between boxes, or if there are none,
/// between cages. Cages among boxes are outlined.
pub fn walls(draft: &Draft) -> impl IntoView + use<> {
    let lines = edges(draft.size(), &|_, _| true);
    canvas(draft, "lines", lines)
}

/// The frame in which a cell is one unit wide.
pub fn view_box(size: Size) -> String {
    format!("0 0 {0} {0}", size.get())
}

/// A small picture of a board: its walls, and a square in each filled cell.
#[component]
pub fn Thumbnail(draft: Draft, filled: Cells) -> impl IntoView {
    let squares = filled.map(|cell| format!("M{} {}h1v1h-1z", cell.column(), cell.row())).collect();
    view! { <div class="thumbnail">{canvas(&draft, "filled", squares)}</div> }
}

fn canvas(draft: &Draft, under_class: &'static str, under: String) -> impl IntoView + use<> {
    let (side, rules) = (draft.size().get(), draft.rules);
    let mut cage_of = Grid::filled(Cells::EMPTY);
    for cage in &draft.cages {
        cage.cells.for_each(|cell| cage_of[cell] = cage.cells);
    }
    let has_boxes = rules.box_shape().is_some();
    let walls = edges(draft.size(), &|before, after| match has_boxes {
        true => rules.box_of(before) != rules.box_of(after),
        false => cage_of[before] != cage_of[after],
    });
    view! {
        <svg class="walls" viewBox=view_box(draft.size()) aria-hidden="true">
            <path class=under_class d=under />
            <path d=format!("M0 0H{side}V{side}H0z{walls}") />
            <path class="outlines" d=if has_boxes { outlines(draft) } else { String::new() } />
        </svg>
    }
}

/// The inner edges between the neighbours that `parts` picks, with each straight run as one stroke.
fn edges(size: Size, parts: &dyn Fn(Cell, Cell) -> bool) -> String {
    let mut path = String::new();
    for axis in Axis::BOTH {
        for (before, after) in axis.lines(size).zip(axis.lines(size).skip(1)) {
            let drawn: Vec<bool> =
                before.cells(size).zip(after.cells(size)).map(|(a, b)| parts(a, b)).collect();
            let (across, mut along) = (after.index(), 0);
            for run in drawn.chunk_by(|a, b| a == b) {
                let length = run.len();
                match (run.first(), axis) {
                    (Some(true), Axis::Row) => path += &format!("M{along} {across}h{length}"),
                    (Some(true), Axis::Column) => path += &format!("M{across} {along}v{length}"),
                    _ => {}
                }
                along += length;
            }
        }
    }
    path
}
