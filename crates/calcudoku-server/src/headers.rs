//! The security headers of every answer.

use axum::extract::State;
use axum::http::header::{CONTENT_SECURITY_POLICY, STRICT_TRANSPORT_SECURITY};
use axum::http::{HeaderName, HeaderValue};
use axum::response::Response;

use crate::site::{Site, SiteState};

/// It ends with the sources of scripts, so that a page can add its nonce. It is sent with
/// assets too, because a worker obeys the policy that came with its script.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'; \
    script-src 'self' 'wasm-unsafe-eval'";

static FIXED: [(HeaderName, HeaderValue); 6] = [
    header("cross-origin-opener-policy", "same-origin"),
    header("cross-origin-resource-policy", "same-origin"),
    header("permissions-policy", "camera=(), geolocation=(), microphone=(), payment=(), usb=()"),
    header("referrer-policy", "no-referrer"),
    header("x-content-type-options", "nosniff"),
    header("x-frame-options", "DENY"),
];

const fn header(name: &'static str, value: &'static str) -> (HeaderName, HeaderValue) {
    (HeaderName::from_static(name), HeaderValue::from_static(value))
}

/// The policy of a page, which allows the inline scripts that Leptos adds to it.
pub fn page_policy(site: &Site, nonce: &str) -> String {
    let reloading = if site.watch.is_some() { "; connect-src 'self' ws:" } else { "" };
    format!("{POLICY} 'nonce-{nonce}'{reloading}")
}

pub async fn secure(State(site): SiteState, mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.extend(FIXED.iter().cloned());
    headers.entry(CONTENT_SECURITY_POLICY).or_insert(const { HeaderValue::from_static(POLICY) });
    if site.origin.starts_with("https:") {
        headers.insert(STRICT_TRANSPORT_SECURITY, HeaderValue::from_static("max-age=31536000"));
    }
    response
}
