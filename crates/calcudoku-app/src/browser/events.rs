//! Listeners and timers that last as long as the component that made them.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Calls the handler for each such event that reaches the window.
pub fn on_window<E: JsCast>(name: &str, handler: impl Fn(E) + 'static) {
    listen(name, Box::new(move |event| handler(event.unchecked_into())));
}

fn listen(name: &str, handler: Box<dyn Fn(web_sys::Event)>) {
    let listener = window_event_listener_untyped(name, handler);
    on_cleanup(move || listener.remove());
}

/// Calls the handler with each key that another tab changes, or `None` if it cleared them all.
pub fn on_storage(handler: impl Fn(Option<String>) + 'static) {
    on_window("storage", move |event: web_sys::StorageEvent| handler(event.key()));
}

/// Calls the handler again and again.
pub fn every(period: Duration, handler: impl Fn() + 'static) {
    if let Ok(timer) = set_interval_with_handle(handler, period) {
        on_cleanup(move || timer.clear());
    }
}

/// Calls the handler once the browser has painted what is waiting.
pub fn after_paint(handler: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(handler, Duration::ZERO));
}

/// Whether the event's target is, or is inside, an element that the CSS selector matches.
pub fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Lets the browser paint and take input before a long task goes on.
pub async fn give_way() {
    let mut wait = |resume: js_sys::Function, _| _ = window().set_timeout_with_callback(&resume);
    _ = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::new(&mut wait)).await;
}
