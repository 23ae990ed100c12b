//! Keeps the sketch in storage, the same in every tab.

use calcudoku_core::editor::{Edit, Editor, Sketch};
use leptos::prelude::*;

use super::desk::{Desk, Panel};
use crate::browser::events::on_storage;
use crate::browser::storage::Storage;
use crate::store::DRAFT_KEY;

/// Restores the sketch, then stores each change. The signal says whether storage refused one.
pub fn keep(desk: Desk) -> ReadSignal<bool> {
    let (is_unkept, set_unkept) = signal(false);
    // Only a sketch that differs from this is written, so a draft that would not open is left
    // as it is until something is drawn, and tabs do not echo each other.
    let last_seen = StoredValue::new(desk.sketch.get_untracked());
    let stored = move || {
        let sketch = Sketch::from_stored(&Storage::local().ok()?.get(DRAFT_KEY)?)?;
        last_seen.set_value(sketch.clone());
        Some(sketch)
    };
    Effect::new(move || {
        if let Some(sketch) = stored() {
            desk.show(if sketch.puzzle().is_some() { Panel::Report } else { Panel::Pad });
            desk.editor.set(Editor::new(sketch));
        }
        // Another tab's drawing arrives as an edit, so Undo brings this tab's back.
        on_storage(move |key| {
            let sketch = key.is_none_or(|key| key == DRAFT_KEY).then(stored).flatten();
            if let Some(sketch) = sketch.filter(|sketch| *sketch != *desk.sketch.read_untracked()) {
                desk.edit(Edit::Load(sketch));
            }
        });
    });
    Effect::new(move || {
        let sketch = desk.sketch.get();
        if sketch != *last_seen.read_value() {
            let written =
                Storage::local().and_then(|local| local.set(DRAFT_KEY, &sketch.to_stored()));
            set_unkept.set(written.is_err());
            last_seen.set_value(sketch);
        }
    });
    is_unkept
}
