//! What search engines read: `robots.txt` and the sitemap.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use calcudoku_app::Page;
use calcudoku_text::Language;

use crate::site::{Site, SiteState};

const SITEMAP: &str = "/sitemap.xml";

pub fn routes() -> Router<Arc<Site>> {
    Router::new().route("/robots.txt", get(robots)).route(SITEMAP, get(sitemap))
}

/// Both formats need whole addresses, so the listening one stands in for a public one.
fn origin(site: &Site) -> String {
    if site.origin.is_empty() { format!("http://{}", site.addr) } else { site.origin.clone() }
}

async fn robots(State(site): SiteState) -> String {
    let origin = origin(&site);
    format!("User-agent: *\nDisallow: /api/\nDisallow: /offline/\n\nSitemap: {origin}{SITEMAP}\n")
}

async fn sitemap(State(site): SiteState) -> impl IntoResponse {
    let origin = origin(&site);
    let entries = Page::listed().map(|page| {
        let url = |language| format!("{origin}{}", page.path(language));
        let alternates = Language::ALL.map(|language| {
            let (tag, url) = (language.tag(), url(language));
            format!(r#"<xhtml:link rel="alternate" hreflang="{tag}" href="{url}"/>"#)
        });
        let entry =
            |language| format!("<url><loc>{}</loc>{}</url>\n", url(language), alternates.concat());
        Language::ALL.map(entry).concat()
    });
    let sitemap = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{}</urlset>
"#,
        entries.collect::<String>()
    );
    ([(CONTENT_TYPE, "application/xml")], sitemap)
}
