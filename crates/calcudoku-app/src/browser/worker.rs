//! A Web Worker that takes one job at a time.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WorkerOptions, WorkerType};

use super::page;

/// Runs one of the site's scripts. A job is `[bundle, text]`; the script replies with
/// any number of texts and then `null`.
pub struct Worker {
    script: &'static str,
    running: Option<Running>,
}

struct Running {
    worker: web_sys::Worker,
    is_busy: Rc<Cell<bool>>,
    listener: Option<Closure<dyn Fn(Event)>>,
}

impl Worker {
    /// The script starts with the first job.
    pub const fn new(script: &'static str) -> Self {
        Self { script, running: None }
    }

    /// Ends the job in hand, if any. No reply to it arrives after this.
    pub fn cancel(&mut self) {
        self.running.take_if(|running| running.is_busy.get());
    }

    /// Starts a job in place of any other. `on_reply` gets `None` if the script fails.
    pub fn start(&mut self, text: &str, on_reply: impl Fn(Option<String>) + Clone + 'static) {
        self.cancel();
        if self.post(text, on_reply.clone()).is_none() {
            on_reply(None);
        }
    }

    fn post(&mut self, text: &str, on_reply: impl Fn(Option<String>) + 'static) -> Option<()> {
        if self.running.is_none() {
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            let url = page::asset(self.script);
            let worker = web_sys::Worker::new_with_options(&url, &options).ok()?;
            self.running = Some(Running { worker, is_busy: Rc::default(), listener: None });
        }
        let Running { worker, is_busy, listener } = self.running.as_mut()?;
        is_busy.set(true);
        let is_busy = Rc::clone(is_busy);
        // One that fails stays busy, so the next job gets a new worker.
        let listener = listener.insert(Closure::new(move |event: Event| {
            match event.dyn_ref::<MessageEvent>().map(|message| message.data().as_string()) {
                Some(None) => is_busy.set(false),
                reply => on_reply(reply.flatten()),
            }
        }));
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let bundle = document().document_element()?.get_attribute("data-bundle")?;
        worker.post_message(&js_sys::Array::of2(&bundle.into(), &text.into())).ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
