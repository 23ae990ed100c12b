//! What the solver stores: its sketch, the same in every tab, and the help that it gives.

use calcudoku_core::editor::{Edit, Editor, Sketch};
use calcudoku_core::game::Game;
use calcudoku_core::storage::{Slot, Storage};
use leptos::prelude::*;

use super::state::{Panel, SolverState};
use crate::browser::events::on_storage;
use crate::browser::storage::WebStorage;
use crate::browser::time;
use crate::effects::effect;
use crate::store::DRAFT_KEY;

/// Restores the sketch, then stores each change. The signal says whether storage refused one.
pub fn keep(state: SolverState) -> ReadSignal<bool> {
    let (is_unkept, set_unkept) = signal(false);
    // Only a sketch that differs from this is written, so a draft that would not open is left
    // as it is until something is drawn, and tabs do not echo each other.
    let last_seen = StoredValue::new(state.sketch.get_untracked());
    let stored = move || {
        let sketch = Sketch::from_stored(&WebStorage::local().get(DRAFT_KEY)?)?;
        last_seen.set_value(sketch.clone());
        Some(sketch)
    };
    effect(move || {
        if let Some(sketch) = stored() {
            state.show(if sketch.is_drawn() { Panel::Report } else { Panel::Pad });
            state.editor.set(Editor::new(sketch));
        }
        // Another tab's drawing arrives as an edit, so Undo brings this tab's back.
        on_storage(move |key| {
            let sketch = key.is_none_or(|key| key == DRAFT_KEY).then(stored).flatten();
            if let Some(sketch) = sketch.filter(|sketch| *sketch != *state.sketch.read_untracked())
            {
                state.edit(Edit::Load(sketch));
            }
        });
    });
    effect(move || {
        let sketch = state.sketch.get();
        if sketch != *last_seen.read_value() {
            let written = WebStorage::local().set(DRAFT_KEY, &sketch.to_stored());
            set_unkept.set(written.is_err());
            last_seen.set_value(sketch);
        }
    });
    is_unkept
}

/// Counts it as help in the puzzle's game when the page shows any of its answers.
pub fn count_peeks(state: SolverState) {
    let peeked = Memo::new(move |_| {
        let is_peeking = !state.revealed.get().is_empty() || state.panel.get() == Panel::Steps;
        state.puzzle.get().zip(state.findings.read().verdict).filter(|_| is_peeking)
    });
    effect(move || {
        if let Some((puzzle, verdict)) = peeked.get() {
            let mut game = Game::judged(puzzle, None, &verdict);
            game.count_solver();
            game.stamp(time::now_ms());
            _ = Slot::merge(&WebStorage::local(), &game);
        }
    });
}
