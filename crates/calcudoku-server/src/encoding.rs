//! Content codings.

use std::io::{self, Write};

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;
use flate2::Compression;
use flate2::write::GzEncoder;

pub const BROTLI: &str = "br";
pub const GZIP: &str = "gzip";

/// Whether the request names this coding, and not in order to refuse it with `q=0`.
pub fn accepts(request: &HeaderMap, coding: &str) -> bool {
    let lines = request.get_all(ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        name.trim().eq_ignore_ascii_case(coding) && weight.contains(|c| matches!(c, '1'..='9'))
    })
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
    fn a_zero_weight_refuses_a_coding() {
        let request =
            HeaderMap::from_iter([(ACCEPT_ENCODING, "br;q=0.0, GZIP;q=0.5".parse().unwrap())]);
        assert!(!accepts(&request, BROTLI));
        assert!(accepts(&request, GZIP));
        assert!(!accepts(&HeaderMap::new(), GZIP));
    }
}
