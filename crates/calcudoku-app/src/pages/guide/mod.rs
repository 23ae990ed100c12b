//! Each game's guide: HTML from the server, which reads without scripts. The browser only brings
//! its practice boards to life, so none of its text is in the wasm.

#[cfg(feature = "ssr")]
mod article;
#[cfg(feature = "ssr")]
mod boxed;
#[cfg(feature = "ssr")]
mod calcudoku;
#[cfg(feature = "ssr")]
mod examples;
#[cfg(feature = "ssr")]
mod parts;
mod practice;
#[cfg(feature = "ssr")]
mod tables;

use calcudoku_core::puzzle::Variant;
use leptos::prelude::*;

use crate::effects::effect;

/// The page. Hydration leaves the inside of the article as the server wrote it.
#[component]
pub fn GuidePage(variant: Variant) -> impl IntoView {
    #[cfg(feature = "ssr")]
    let html = article::html(crate::components::use_language(), variant);
    #[cfg(not(feature = "ssr"))]
    let (html, _) = ("", variant);
    effect(practice::bring_to_life);
    view! { <article class="page guide" inner_html=html></article> }
}
