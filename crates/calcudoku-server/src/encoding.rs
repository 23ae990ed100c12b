//! Content codings.

use std::io::{self, Write};

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;
use flate2::Compression;
use flate2::write::GzEncoder;
use negotiator::Negotiator;

pub const BROTLI: &str = "br";
pub const GZIP: &str = "gzip";

/// The coding that the request likes best of those on offer, which come best first. `None` asks
/// for no coding.
pub fn choose(request: &HeaderMap, offered: &[&'static str]) -> Option<&'static str> {
    let accepted = request.get(ACCEPT_ENCODING)?.to_str().ok()?;
    let all = [offered, &["identity"]].concat();
    let best = Negotiator::new().accept_encoding(accepted).encoding(Some(&all), Some(&all))?;
    offered.iter().copied().find(|&coding| coding == best)
}

/// Compresses quickly, since a page is drawn for one request.
pub fn gzip(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(plain)?;
    encoder.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_and_the_wildcard_decide() {
        for (accepted, expected) in [
            ("gzip, deflate, br", Some(BROTLI)),
            ("br;q=0.0, GZIP;q=0.5", Some(GZIP)),
            ("br;q=0.1, gzip", Some(GZIP)),
            ("*", Some(BROTLI)),
            ("br;q=0, *;q=0.3", Some(GZIP)),
            ("gzip;q=0.5, identity", None),
            ("gzip;q=nonsense, br;q=", None),
            ("", None),
        ] {
            let request = HeaderMap::from_iter([(ACCEPT_ENCODING, accepted.parse().unwrap())]);
            assert_eq!(choose(&request, &[BROTLI, GZIP]), expected, "{accepted}");
        }
        assert_eq!(choose(&HeaderMap::new(), &[GZIP]), None);
    }
}
