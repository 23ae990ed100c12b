//! Handing text to other apps. Both ways need HTTPS.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Puts text on the clipboard. Returns whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Whether the device has a share sheet.
pub fn can_send() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Opens the device's share sheet.
pub async fn send(text: &str) {
    let data = web_sys::ShareData::new();
    data.set_text(text);
    // Closing the sheet rejects the promise, and is no error.
    _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}
