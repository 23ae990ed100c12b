//! A panel that a small screen folds away. The oldest browsers that are supported have no
//! popover, and some later ones do not close it on a tap outside.

use leptos::prelude::*;

use crate::browser::events::after_update;
use crate::browser::focus;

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

    /// Whether it is open.
    pub fn is_open(self) -> bool {
        self.is_open.get()
    }

    /// The panel's classes.
    pub fn class(self) -> &'static str {
        if self.is_open.get() { "dropdown open" } else { "dropdown" }
    }

    /// The `aria-expanded` of a button that opens it.
    pub fn expanded(self) -> &'static str {
        if self.is_open() { "true" } else { "false" }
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
