//! The browser's storage, which may be blocked or full.

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// Why something was not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The browser allows this site no storage.
    Blocked,
    /// There is no room.
    Full,
}

/// Storage that the browser has let us open.
pub struct Storage(web_sys::Storage);

impl Storage {
    /// The storage that lasts and that every tab shares.
    pub fn local() -> Result<Self, Refusal> {
        window().local_storage().ok().flatten().map(Self).ok_or(Refusal::Blocked)
    }

    /// The storage of this tab alone.
    pub fn of_tab() -> Result<Self, Refusal> {
        window().session_storage().ok().flatten().map(Self).ok_or(Refusal::Blocked)
    }

    /// The text under a key.
    pub fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    /// Puts text under a key. A refusal leaves what was there.
    pub fn set(&self, key: &str, text: &str) -> Result<(), Refusal> {
        self.0.set_item(key, text).map_err(|error| {
            let is_full = error
                .dyn_ref::<web_sys::DomException>()
                .is_some_and(|error| error.name() == "QuotaExceededError");
            if is_full { Refusal::Full } else { Refusal::Blocked }
        })
    }

    /// Removes a key.
    pub fn remove(&self, key: &str) {
        _ = self.0.remove_item(key);
    }

    /// Every key.
    pub fn keys(&self) -> impl Iterator<Item = String> + use<> {
        js_sys::Object::keys::<JsValue>(self.0.unchecked_ref())
            .into_iter()
            .filter_map(|key| key.as_string())
    }
}

/// The JSON value under a key of local storage.
pub fn read_json<T: DeserializeOwned>(key: &str) -> Option<T> {
    // gloo-storage throws where storage is blocked, so probe first.
    Storage::local().ok()?;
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
