//! Deleting games, and bringing them back for as long as the page is open.

use calcudoku_core::storage::{Records, Shelf};
use calcudoku_text::games::{self, BRING_BACK, COULD_NOT_BRING_BACK};
use leptos::prelude::*;

use crate::browser::storage::WebStorage;
use crate::browser::{events, focus};
use crate::components::{Button, use_language};

/// The shelf, and what has been deleted from it.
#[derive(Clone, Copy)]
pub struct Bin {
    pub shelf: RwSignal<Shelf>,
    /// What each deletion took, the last one last.
    deleted: RwSignal<Vec<Records>>,
    /// Whether storage had no room to bring the last one back.
    was_refused: RwSignal<bool>,
}

impl Bin {
    pub fn new(shelf: RwSignal<Shelf>) -> Self {
        Self { shelf, deleted: RwSignal::default(), was_refused: RwSignal::default() }
    }

    /// Deletes the games with these share codes.
    pub fn delete(self, codes: &[String]) {
        let records = self.shelf.write().delete(&WebStorage::local(), codes);
        self.deleted.write().push(records);
        self.was_refused.set(false);
        events::after_paint(|| focus::move_to(".way-back button"));
    }

    fn bring_back(self) {
        let storage = WebStorage::local();
        let imported = self.deleted.read_untracked().last().map(|last| last.import(&storage));
        self.was_refused.set(matches!(imported, Some(Err(_))));
        if let Some(Ok(_)) = imported {
            self.deleted.write().pop();
            self.shelf.set(Shelf::load(&storage));
        }
    }
}

/// Says what has been deleted, and offers to undo the last deletion.
#[component]
pub fn WayBack(bin: Bin) -> impl IntoView {
    let language = use_language();
    let count =
        move || bin.deleted.read().iter().map(|each| each.games.len() + each.wins.len()).sum();
    let words = move || match bin.was_refused.get() {
        true => language.say(COULD_NOT_BRING_BACK).to_owned(),
        false => games::deleted(language, count()),
    };
    view! {
        <div class="way-back" role="status" hidden=move || bin.deleted.read().is_empty()>
            <span>{words}</span>
            <Button label=BRING_BACK on_press=Callback::new(move |()| bin.bring_back()) />
        </div>
    }
}
