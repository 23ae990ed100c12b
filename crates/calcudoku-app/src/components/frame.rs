use calcudoku_text::Language;
use leptos::prelude::*;

use super::masthead::Masthead;
use crate::browser::{page, slips};
use crate::effects::effect;
use crate::store::settings::provide_settings;
use crate::{Address, Page};

/// The language of the page. It never changes while the page is open.
pub fn use_language() -> Language {
    use_context().unwrap_or_default()
}

/// What every page has round it: its language and settings, the masthead and `<main>`.
#[component]
pub fn Frame(address: Address, children: Children) -> impl IntoView {
    let (language, shown) = (address.language, address.page);
    provide_context(language);
    provide_settings();
    effect(slips::guard_against_slips);
    effect(page::follow_history);
    let content = children();
    // Made after the page's own effects, so that it runs after them.
    effect(move || {
        // The daily page is ready only once its puzzle has arrived.
        if shown != Page::Daily {
            page::mark_ready();
        }
    });
    view! {
        <Masthead address />
        <main id="content" tabindex="-1">{content}</main>
    }
}
