//! Listeners and timers that last as long as the component that made them.

use std::rc::Rc;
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

/// Calls the handler with each key that another tab changes, or `None` if any may have changed.
pub fn on_storage(handler: impl Fn(Option<String>) + 'static) {
    let handler = Rc::new(handler);
    let on_return = Rc::clone(&handler);
    on_window("storage", move |event: web_sys::StorageEvent| handler(event.key()));
    // Back can bring a page out of the browser's cache, where it heard nothing.
    on_window("pageshow", move |event: web_sys::PageTransitionEvent| {
        if event.persisted() {
            on_return(None);
        }
    });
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

/// Calls the handler once Leptos has made the changes that are waiting, before they are painted.
pub fn after_update(handler: impl FnOnce() + 'static) {
    leptos::task::spawn_local(async move { handler() });
}

/// The event's target, or the nearest element round it, that the CSS selector matches.
pub fn closest(event: &web_sys::Event, selector: &str) -> Option<web_sys::Element> {
    event.target()?.dyn_into::<web_sys::Element>().ok()?.closest(selector).ok()?
}

/// Whether the event's target is, or is inside, an element that the CSS selector matches.
pub fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// Lets the browser paint and take input before a long task goes on.
pub async fn give_way() {
    let mut wait = |resume: js_sys::Function, _| _ = window().set_timeout_with_callback(&resume);
    _ = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::new(&mut wait)).await;
}
