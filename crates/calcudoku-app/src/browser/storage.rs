//! The browser's storage, which may be blocked or full.

use calcudoku_core::storage::{Refusal, Storage};
use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// One of the browser's stores. Where it is blocked, it is empty and refuses everything.
pub struct WebStorage(Option<web_sys::Storage>);

impl WebStorage {
    /// The storage that lasts and that every tab shares.
    pub fn local() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    /// The storage of this tab alone.
    pub fn of_tab() -> Self {
        Self(window().session_storage().ok().flatten())
    }

    /// Whether it would take so many more characters.
    pub fn has_room_for(&self, characters: usize) -> Result<(), Refusal> {
        const KEY: &str = "calcudoku.probe";
        let answer = self.set(KEY, &" ".repeat(characters));
        self.remove(KEY);
        answer
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refusal> {
        self.0.as_ref().ok_or(Refusal::Blocked)?.set_item(key, text).map_err(|error| {
            let is_full = error
                .dyn_ref::<web_sys::DomException>()
                .is_some_and(|error| error.name() == "QuotaExceededError");
            if is_full { Refusal::Full } else { Refusal::Blocked }
        })
    }

    fn remove(&self, key: &str) {
        _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let keys = js_sys::Object::keys::<JsValue>(storage.unchecked_ref());
        keys.into_iter().filter_map(|key| key.as_string()).collect()
    }
}

/// The JSON value under a key of local storage.
pub fn read_json<T: DeserializeOwned>(key: &str) -> Option<T> {
    // gloo-storage throws where storage is blocked, so probe first.
    WebStorage::local().0?;
    LocalStorage::get(key).ok()
}

/// Whether the browser has agreed not to clear this site's storage by itself. `None` without
/// HTTPS, where it cannot be asked.
pub async fn is_persistent() -> Option<bool> {
    answer(manager()?.persisted()).await
}

/// Asks the browser to agree. Firefox puts the question to the player, so say why first.
pub async fn ask_to_persist() -> Option<bool> {
    answer(manager()?.persist()).await
}

fn manager() -> Option<web_sys::StorageManager> {
    Some(window().navigator().storage()).filter(|manager| !manager.is_undefined())
}

async fn answer(promise: Result<js_sys::Promise, JsValue>) -> Option<bool> {
    JsFuture::from(promise.ok()?).await.ok()?.as_bool()
}
