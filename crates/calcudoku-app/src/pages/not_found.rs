use calcudoku_text::{Phrase, site};
use leptos::prelude::*;

use crate::Page;
use crate::components::{PageLink, use_language};

/// What an address that leads nowhere shows.
#[component]
pub fn NotFoundPage(
    #[prop(default = site::NOT_FOUND)] heading: Phrase,
    #[prop(default = site::NOT_FOUND_DESCRIPTION)] advice: Phrase,
) -> impl IntoView {
    let language = use_language();
    view! {
        <div class="page dead-end">
            <h1>{language.say(heading)}</h1>
            <p class="soft">{language.say(advice)}</p>
            <PageLink to=Page::HOME label=site::GO_PLAY class="button primary" />
        </div>
    }
}
