//! Draws the pages.

use std::sync::Arc;

use axum::body::{self, Body};
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, VARY,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use calcudoku_app::document::Document;
use calcudoku_app::{Address, Page, Query};
use calcudoku_core::notation::share;
use leptos::nonce::Nonce;
use leptos::prelude::*;
use tokio::runtime::Handle;

use crate::encoding::{self, GZIP, gzip};
use crate::refusal::Refusal;
use crate::site::{Site, SiteState};
use crate::{dealing, headers};

/// A page to draw.
pub struct Drawing {
    pub address: Address,
    /// The path and query that the page can read.
    pub uri: Uri,
    /// Leaves the body for the browser to draw.
    pub is_shell: bool,
}

pub async fn page(State(site): SiteState, request: Request) -> Response {
    let uri = request.uri().path_and_query().cloned().map(Uri::from).unwrap_or_default();
    let address = Address::parse(uri.path());
    let is_missing = match address.page {
        Page::Shared => share::decode(&address.code).is_err(),
        page => page == Page::NotFound,
    };
    match (Drawing { address, uri, is_shell: false }).respond(site, request.headers()).await {
        Ok(page) if is_missing => (StatusCode::NOT_FOUND, page).into_response(),
        drawn => drawn.into_response(),
    }
}

impl Drawing {
    pub async fn respond(self, site: Arc<Site>, request: &HeaderMap) -> Result<Response, Refusal> {
        let compress = encoding::choose(request, &[GZIP]).is_some();
        let page = self.address.page;
        let drawn = self.draw(site.clone(), compress);
        // The game always takes a fraction of a millisecond. The address can make others slow.
        if page.game().is_some() {
            return drawn.await;
        }
        site.queues.pages.run(|| Handle::current().block_on(drawn)).await?
    }

    async fn draw(self, site: Arc<Site>, compress: bool) -> Result<Response, Refusal> {
        let Self { address, uri, is_shell } = self;
        let puzzle = address.page.game().filter(|_| !is_shell).map(dealing::first_puzzle);
        let caching = if puzzle.is_some() { "no-store" } else { "no-cache" };
        let nonce = Nonce::new();
        let policy = headers::page_policy(&site, &nonce);

        let (room, query) = (site.room.clone(), Query::parse(uri.query().unwrap_or_default()));
        let render = leptos_axum::render_app_async_with_context(
            move || {
                provide_context(nonce.clone());
                provide_context(query.clone());
                if let Some(puzzle) = &puzzle {
                    provide_context(puzzle.clone());
                }
            },
            move || view! { <Document address=address.clone() links=site.links(address.page) is_shell /> },
        );
        let mut request = Request::new(Body::empty());
        *request.uri_mut() = uri;
        // Leptos frees a page only once it has been read to its end, which a client may never do.
        let html = body::to_bytes(render(request).await.into_body(), usize::MAX).await;
        let html = html.map_err(Refusal::failed)?;

        let body = if compress { gzip(&html).map_err(Refusal::failed)?.into() } else { html };
        let body = room.hold_answer(body)?;
        let headers = [
            (CONTENT_TYPE, "text/html; charset=utf-8"),
            (CONTENT_SECURITY_POLICY, &policy),
            (CACHE_CONTROL, caching),
            (VARY, "accept-encoding"),
        ];
        Ok((headers, compress.then_some([(CONTENT_ENCODING, GZIP)]), body).into_response())
    }
}
