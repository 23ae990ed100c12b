//! Rewrites the style sheet for the oldest browsers that the site supports.

use anyhow::{Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

/// The sheet with its nesting, `light-dark()` and the like spelled out, prefixed and minified.
pub fn stylesheet(source: &str) -> Result<String> {
    let targets = Targets::from(Browsers {
        chrome: version(111, 0),
        firefox: version(128, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        ..Browsers::default()
    });
    let mut sheet = StyleSheet::parse(source, ParserOptions::default())
        .map_err(|error| anyhow!("the style sheet does not parse: {error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

/// A version as Lightning CSS packs it.
const fn version(major: u32, minor: u32) -> Option<u32> {
    Some(major << 16 | minor << 8)
}
