//! `/guide`: HTML from the server, which reads without scripts. The browser only brings
//! its practice boards to life, so none of its text is in the wasm.

#[cfg(feature = "ssr")]
mod article;
#[cfg(feature = "ssr")]
mod examples;
mod practice;
#[cfg(feature = "ssr")]
mod tables;

use leptos::prelude::*;

use crate::effects::effect;

/// The page. Hydration leaves the inside of the article as the server wrote it.
#[component]
pub fn GuidePage() -> impl IntoView {
    #[cfg(feature = "ssr")]
    let html = article::html(crate::components::use_language());
    #[cfg(not(feature = "ssr"))]
    let html = "";
    effect(practice::bring_to_life);
    view! { <article class="page guide" inner_html=html></article> }
}
