//! A panel that a small screen folds away. The oldest browsers that are supported have no
//! popover, and some later ones do not close it on a tap outside.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use super::buttons::aria_flag;
use crate::browser::events::{after_update, on_window};
use crate::browser::{focus, page};
use crate::effects::effect;

/// The state of a panel, which has the class `dropdown`, and `open` while it is.
#[derive(Clone, Copy)]
pub struct Dropdown {
    /// The CSS selector of the panel.
    panel: &'static str,
    is_open: RwSignal<bool>,
}

impl Dropdown {
    /// A closed one, for the panel that the CSS selector matches.
    pub fn new(panel: &'static str) -> Self {
        Self { panel, is_open: RwSignal::new(false) }
    }

    /// The panel's classes.
    pub fn class(self) -> &'static str {
        if self.is_open.get() { "dropdown open" } else { "dropdown" }
    }

    /// The `aria-expanded` of a button that opens it.
    pub fn expanded(self) -> &'static str {
        aria_flag(self.is_open.get())
    }

    /// Opens it and gives it the focus, or closes it.
    pub fn toggle(self) {
        if self.is_open.get_untracked() {
            return self.close();
        }
        self.is_open.set(true);
        after_update(move || focus::move_to(self.panel));
    }

    /// Closes it, if it is open, and gives any focus that it has to its button.
    pub fn close(self) {
        if self.is_open.get_untracked() {
            if focus::holder(".dropdown, .dropdown *").is_some() {
                focus::move_to("[aria-expanded=true]");
            }
            self.is_open.set(false);
        }
    }
}

/// Lies behind an open panel and takes the tap that closes it, which so reaches nothing else.
#[component]
pub fn Scrim(dropdown: Dropdown) -> impl IntoView {
    let scrim = NodeRef::<html::Div>::new();
    effect(move || {
        on_window("keydown", move |event: KeyboardEvent| {
            if event.key() == "Escape" && page::find("dialog[open]").is_none() {
                dropdown.close();
            }
        });
        // A screen that has turned may have room for the panel, and then hides the scrim.
        on_window("resize", move |_: web_sys::Event| {
            if scrim.get_untracked().is_some_and(|scrim| !page::is_shown(&scrim)) {
                dropdown.close();
            }
        });
    });
    move || {
        let close = move |_| dropdown.close();
        dropdown
            .is_open
            .get()
            .then(|| view! { <div class="scrim" node_ref=scrim on:click=close></div> })
    }
}
