//! The kinds of button. Those of class `live` look dormant until the page is ready.

use calcudoku_text::Phrase;
use leptos::prelude::*;

use super::{Glyph, Icon, use_language};
use crate::Page;

/// An ordinary button.
#[component]
pub fn Button(
    label: Phrase,
    on_press: Callback<()>,
    /// More classes, such as `primary`.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    view! {
        <button type="button" class=["button live ", class].concat() on:click=move |_| on_press.run(())>
            {use_language().say(label)}
        </button>
    }
}

/// One of a row of alternatives, inside an element of class `choices`.
#[component]
pub fn Choice(
    #[prop(into)] label: String,
    is_chosen: Signal<bool>,
    on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="choice live" aria-pressed=move || aria_flag(is_chosen.get()) on:click=move |_| on_choose.run(())>
            {label}
        </button>
    }
}

/// An icon over a word, inside an element of class `toolbar`.
#[component]
pub fn Tool(
    glyph: Glyph,
    label: Phrase,
    on_press: Callback<()>,
    /// Makes it a switch.
    #[prop(optional)]
    is_on: Option<Memo<bool>>,
    /// An idle tool keeps the focus, which a disabled button would drop.
    #[prop(optional)]
    is_idle: Option<Memo<bool>>,
) -> impl IntoView {
    let language = use_language();
    view! {
        <button
            type="button"
            class="tool live"
            aria-pressed=move || is_on.map(|is_on| aria_flag(is_on.get()))
            aria-disabled=move || is_idle.filter(|is_idle| is_idle.get()).map(|_| "true")
            on:click=move |_| on_press.run(())
        >
            <Icon glyph />
            {language.say(label)}
        </button>
    }
}

/// A link to another page.
#[component]
pub fn PageLink(
    to: Page,
    label: Phrase,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    let language = use_language();
    view! { <a class=class href=to.path(language)>{language.say(label)}</a> }
}

pub(super) const fn aria_flag(flag: bool) -> &'static str {
    if flag { "true" } else { "false" }
}
