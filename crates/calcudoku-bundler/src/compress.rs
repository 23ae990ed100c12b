//! Compresses each asset once, as hard as the formats allow.

use std::io::Write;
use std::path::Path;
use std::{fs, thread};

use anyhow::{Result, anyhow};
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::Asset;

const ALREADY_COMPRESSED: [&str; 2] = [".png", ".woff2"];

/// Adds the Brotli and gzip forms. Browsers take Brotli only from HTTPS and localhost.
pub fn all(assets: &mut [Asset], out: &Path) -> Result<()> {
    thread::scope(|scope| {
        let jobs: Vec<_> = assets
            .iter_mut()
            .filter(|asset| !ALREADY_COMPRESSED.iter().any(|end| asset.name.ends_with(end)))
            .map(|asset| scope.spawn(|| compress(asset, out)))
            .collect();
        jobs.into_iter()
            .try_for_each(|job| job.join().map_err(|_| anyhow!("compression failed"))?)
    })
}

fn compress(asset: &mut Asset, out: &Path) -> Result<()> {
    let plain = fs::read(&asset.path)?;
    let stem = asset.name.replace('/', "-");
    let [brotli_path, gzip_path] = ["br", "gz"].map(|end| out.join(format!("{stem}.{end}")));

    let mut brotli = Vec::new();
    let best = BrotliEncoderParams { quality: 11, lgwin: 22, ..Default::default() };
    brotli::BrotliCompress(&mut plain.as_slice(), &mut brotli, &best)?;
    fs::write(&brotli_path, brotli)?;

    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&plain)?;
    fs::write(&gzip_path, gzip.finish()?)?;

    asset.compressed = Some([brotli_path, gzip_path]);
    Ok(())
}
