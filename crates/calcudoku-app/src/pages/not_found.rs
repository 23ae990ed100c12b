use calcudoku_text::{Language, site};
use leptos::prelude::*;

/// What an unknown address shows.
#[component]
pub fn NotFoundPage() -> impl IntoView {
    let language: Language = use_context().unwrap_or_default();
    view! { <h1>{language.say(site::NOT_FOUND)}</h1> }
}
