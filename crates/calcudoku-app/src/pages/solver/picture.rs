//! What the solver's board shows.

use calcudoku_core::editor::Flaw;
use calcudoku_core::puzzle::{Cells, Digits, Entry, Grid, Solution};
use calcudoku_core::search::{Diagnosis, Verdict};
use leptos::prelude::*;

use super::state::{Panel, SolverState};
use crate::components::board::{Look, Shade, draw_scene, looks_of};

pub fn looks(state: SolverState) -> Grid<Look> {
    let mut looks = match state.panel.get() {
        Panel::Pad => drawing(state),
        Panel::Report => report(state),
        Panel::Steps => step(state).unwrap_or_default(),
    };
    looks[state.editor.read().cursor()].is_cursor = state.is_touched.get();
    looks
}

/// One of two solutions, with the cells that differ lit.
pub fn solution(solution: &Solution, differences: Cells) -> Grid<Look> {
    let mut looks = looks_of(|cell| Entry::Digit(solution[cell]));
    differences.for_each(|cell| looks[cell].shade = Shade::Subject);
    looks
}

fn drawing(state: SolverState) -> Grid<Look> {
    let (editor, progress) = (state.editor.read(), state.progress.read());
    let mut looks = Grid::<Look>::default();
    for (cells, shade) in [
        (progress.free_cells, Shade::Free),
        (progress.unclued, Shade::Area),
        (editor.selection(), Shade::Related),
        (Cells::only(editor.cursor()), Shade::Selected),
    ] {
        cells.for_each(|cell| looks[cell].shade = shade);
    }
    progress.flaws.iter().flat_map(Flaw::cells).for_each(|cell| looks[cell].is_wrong = true);
    looks
}

fn report(state: SolverState) -> Grid<Look> {
    let findings = state.findings.read();
    let mut looks = Grid::<Look>::default();
    match findings.verdict {
        Some(Verdict::Unique(only)) => {
            state.revealed.get().for_each(|cell| looks[cell].entry = Entry::Digit(only[cell]));
            looks[state.editor.read().cursor()].shade = Shade::Selected;
        }
        Some(verdict @ Verdict::Several(first, second)) => {
            for cell in verdict.differences() {
                looks[cell].shade = Shade::Subject;
                looks[cell].entry = Entry::Notes(Digits::only(first[cell]).with(second[cell]));
            }
        }
        _ => {
            let suspects = findings.diagnosis.iter().flat_map(Diagnosis::suspects);
            suspects.for_each(|cell| looks[cell].is_wrong = true);
        }
    }
    looks
}

fn step(state: SolverState) -> Option<Grid<Look>> {
    let (walkthrough, step) = (state.walkthrough.read(), state.step.get());
    let walkthrough = walkthrough.as_ref()?;
    let board = walkthrough.board(step);
    let scene = walkthrough.steps.get(step).map(|step| step.scene).or(walkthrough.stuck);
    Some(draw_scene(&looks_of(|cell| board[cell]), &scene.unwrap_or_default()))
}
