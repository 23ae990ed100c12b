//! Every game and win, as a signal.

use calcudoku_core::storage::Shelf;
use leptos::prelude::*;

use crate::browser::events;
use crate::browser::storage::WebStorage;

/// Reads the shelf, and keeps it up with other tabs. A tab hears nothing of its own writes.
pub fn follow() -> RwSignal<Shelf> {
    let shelf = RwSignal::new(Shelf::load(&WebStorage::local()));
    events::on_storage(move |key| match key {
        Some(key) => shelf.write().reread(&WebStorage::local(), &key),
        None => shelf.set(Shelf::load(&WebStorage::local())),
    });
    shelf
}
