use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use crate::browser::events::on_window;
use crate::browser::page;
use crate::dropdown::Dropdown;
use crate::effects::effect;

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
            .is_open()
            .then(|| view! { <div class="scrim" node_ref=scrim on:click=close></div> })
    }
}
