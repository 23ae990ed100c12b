//! What a host can set.

use std::net::SocketAddr;
use std::str::FromStr;

use anyhow::{Context, Result};
use axum::http::Uri;
use leptos::config::{LeptosOptions, get_config_from_str};

/// How to serve.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Where to listen.
    pub addr: SocketAddr,
    /// Where visitors find the site. It is never taken from a request, which anyone can forge.
    pub public_url: Option<PublicUrl>,
    pub(crate) leptos: LeptosOptions,
}

impl Settings {
    /// The defaults of `Leptos.toml`, under any `LEPTOS_*` variables.
    pub fn load() -> Result<Self> {
        let leptos = get_config_from_str(include_str!("../../../Leptos.toml"))
            .context("a LEPTOS_* variable is not valid")?;
        Ok(Self { addr: leptos.site_addr, public_url: None, leptos })
    }
}

/// A scheme, host and port, such as `https://example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(pub(crate) String);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected a scheme and host with no path, such as https://example.org";
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._:[]".contains(c);
        match (uri.scheme_str(), uri.authority(), uri.path(), uri.query()) {
            (Some(scheme @ ("http" | "https")), Some(host), "/", None)
                if host.as_str().chars().all(is_plain) =>
            {
                Ok(Self(format!("{scheme}://{host}")))
            }
            _ => Err(EXPECTED),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_an_origin() {
        assert_eq!("https://example.org/".parse(), Ok(PublicUrl("https://example.org".into())));
        assert_eq!("http://[::1]:80".parse(), Ok(PublicUrl("http://[::1]:80".into())));
        for text in ["example.org", "ftp://a.org", "https://a.org/game", "https://me@a.org", ""] {
            assert!(text.parse::<PublicUrl>().is_err(), "{text}");
        }
    }
}
