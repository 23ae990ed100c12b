//! The `<html>` and `<head>` round every page. Only the server draws them.

use calcudoku_core::puzzle::Variant;
use calcudoku_text::{Language, site};
use leptos::html::meta;
use leptos::prelude::*;

use crate::{Address, App, Page, address};

/// The colour of the paper in the light theme, for the browser's own bars.
pub const LIGHT_PAPER: &str = "#f7f4ed";
const DARK_PAPER: &str = "#14171e";
const PREFERS_DARK: &str = "(prefers-color-scheme: dark)";

/// Where a page finds the rest of the site.
pub struct Links {
    /// The site's public address with no slash at its end, or nothing if it is not known.
    pub origin: String,
    /// The folder of this release's assets, with a slash at its end.
    pub assets: String,
    /// The name of the wasm bundle to load.
    pub bundle: &'static str,
    /// Set under `cargo leptos watch`, when pages reload themselves and are not kept offline.
    pub watch: Option<LeptosOptions>,
}

/// The path of a language's web app manifest.
pub fn manifest_path(language: Language) -> String {
    format!("{}/manifest.webmanifest", address::root(language))
}

/// A whole page.
#[component]
pub fn Document(
    /// The page to draw.
    address: Address,
    /// Where its assets are.
    links: Links,
    /// Leaves the page for the browser to draw, so that a kept copy holds no puzzle.
    is_shell: bool,
) -> impl IntoView {
    let Links { origin, assets, bundle, watch } = links;
    let language = address.language;
    let game = address.page.game().and_then(Variant::key_unless_default);
    let is_watched = watch.is_some();
    let asset = |name: &str| format!("{assets}{name}");
    view! {
        <!DOCTYPE html>
        <html
            lang=language.tag()
            data-assets=asset("")
            data-bundle=bundle
            data-roots=language_roots()
            data-game=game
            data-shell=is_shell
            data-watch=is_watched
        >
            <head>
                <meta charset="utf-8" />
                <meta
                    name="viewport"
                    content="width=device-width, initial-scale=1, viewport-fit=cover"
                />
                <Identity address=address.clone() origin picture=asset("icons/icon-512.png") />
                <meta name="color-scheme" content="light dark" />
                {meta().name("theme-color").content(DARK_PAPER).attr("media", PREFERS_DARK)}
                <meta name="theme-color" content=LIGHT_PAPER />
                <script src=asset("prepare.js")></script>
                <link rel="stylesheet" href=asset("style.css") />
                // A half-parsed page would be painted, and then shift.
                <link rel="expect" href="#end" blocking="render" />
                <link rel="preload" href=asset("fonts/inter.woff2") r#as="font" crossorigin="anonymous" />
                // With `crossorigin`, WebKit would not match this to the fetch in `boot.js`.
                <link rel="preload" href=asset(&format!("{bundle}.wasm")) r#as="fetch" />
                <link rel="modulepreload" href=asset(&format!("{bundle}.js")) />
                <script type="module" src=asset("boot.js")></script>
                <link rel="icon" type="image/svg+xml" href=asset("icons/icon.svg") />
                <link rel="apple-touch-icon" href=asset("icons/icon-180.png") />
                <link rel="manifest" href=manifest_path(language) />
                {watch.map(|options| view! { <AutoReload options /> })}
            </head>
            <body>
                <Troubles language />
                // Extensions add to the body, which hydration would trip over.
                <div id="app">{(!is_shell).then(|| view! { <App address /> })}</div>
                // Chromium stops waiting at an element's start tag, so this one comes last.
                <div id="end" hidden></div>
            </body>
        </html>
    }
}

/// What the paths of each language begin with, as JSON, for `prepare.js`.
fn language_roots() -> String {
    let roots = Language::ALL.map(|language| (language.tag(), address::root(language)));
    serde_json::Value::from_iter(roots).to_string()
}

/// What is said when the wasm cannot run. `<html data-trouble>` shows one of them.
#[component]
fn Troubles(language: Language) -> impl IntoView {
    let reload = || view! { <a class="button primary" href="">{language.say(site::RELOAD)}</a> };
    view! {
        <p class="trouble old" role="alert">{language.say(site::OLD_BROWSER)}</p>
        <p class="trouble unloaded" role="alert">{language.say(site::NOT_LOADED)}{reload()}</p>
        <p class="trouble crashed" role="alert">{language.say(site::CRASHED)}{reload()}</p>
    }
}

/// What search engines and link previews are told. Only the listed pages are for indexing.
#[component]
fn Identity(address: Address, origin: String, picture: String) -> impl IntoView {
    let Address { language, page, .. } = address;
    let words = page.words();
    let [title, description] = [words.title, words.description].map(|each| language.say(each));
    let url = |language| format!("{origin}{}", address.in_language(language).path());
    let is_listed = Page::listed().any(|listed| listed == page);
    let has_address = is_listed || !address.code.is_empty();
    let links = has_address.then(|| {
        let tagged = Language::ALL.map(|language| (language.tag(), language));
        let alternates = tagged
            .into_iter()
            .chain([("x-default", Language::default())])
            .map(|(tag, other)| view! { <link rel="alternate" hreflang=tag href=url(other) /> });
        view! {
            <link rel="canonical" href=url(language) />
            {alternates.collect_view()}
        }
    });
    view! {
        <title>{title}</title>
        <meta name="description" content=description />
        {links}
        {(!is_listed).then(|| view! { <meta name="robots" content="noindex" /> })}
        <Preview property="og:site_name" content=language.say(site::NAME) />
        <Preview property="og:title" content=title />
        <Preview property="og:description" content=description />
        <Preview property="og:image" content=origin + &picture />
    }
}

#[component]
fn Preview(property: &'static str, #[prop(into)] content: Oco<'static, str>) -> impl IntoView {
    meta().attr("property", property).content(content)
}
