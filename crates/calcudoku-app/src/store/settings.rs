//! The player's settings, shared by every page and tab.

use calcudoku_core::game::{Settings, Theme};
use calcudoku_core::storage::{Refusal, Storage};
use leptos::prelude::*;

use crate::browser::storage::{WebStorage, read_json};
use crate::browser::{events, page};
use crate::effects::effect;

const KEY: &str = "calcudoku.settings";

/// The stored settings, if any were ever changed.
pub fn load() -> Option<Settings> {
    read_json(KEY)
}

/// Stores the settings.
pub fn save(settings: &Settings) -> Result<(), Refusal> {
    WebStorage::local().set(KEY, &serde_json::to_string(settings).unwrap_or_default())
}

/// Gives the page its settings: the defaults on the server, and the player's once it runs.
pub fn provide_settings() {
    let settings = RwSignal::new(Settings::default());
    provide_context(settings);
    effect(move || {
        // Where storage holds none, the page keeps those that it could not store.
        let reload = move || _ = load().map(|stored| settings.set(stored));
        reload();
        events::on_storage(move |key| {
            if key.is_none_or(|key| key == KEY) {
                reload();
            }
        });
    });
    effect(move || {
        let chosen = settings.get();
        if chosen != load().unwrap_or_default() {
            // Where storage refuses, they last as long as the page.
            _ = save(&chosen);
        }
        let theme = match chosen.theme {
            Theme::System => None,
            Theme::Light => Some("light"),
            Theme::Dark => Some("dark"),
        };
        page::set_root_attribute("data-theme", theme);
    });
}

/// The page's settings. A change to them is stored.
pub fn use_settings() -> RwSignal<Settings> {
    use_context().unwrap_or_default()
}
