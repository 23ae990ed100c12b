//! `calcudoku health`, the health check of an image that has no shell and no curl.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use crate::serve::Listening;

const PATIENCE: Duration = Duration::from_secs(3);

/// Exit with 0 if a server is answering, and 1 if not.
#[derive(Debug, Args)]
pub struct Health {
    #[command(flatten)]
    listening: Listening,
}

impl Health {
    /// Asks for `/healthz`.
    pub fn run(self) -> Result<()> {
        let mut addr = self.listening.settings()?.addr;
        if addr.ip().is_unspecified() {
            addr.set_ip(if addr.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            });
        }
        // Only the error's words are kept, because `main` takes a broken pipe for success.
        let status =
            status_line(addr).map_err(|error| anyhow!("no answer from {addr}: {error}"))?;
        ensure!(status.split(' ').nth(1) == Some("200"), "{addr} answered {:?}", status.trim());
        Ok(())
    }
}

fn status_line(addr: SocketAddr) -> Result<String> {
    let mut stream = TcpStream::connect_timeout(&addr, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut line = String::new();
    BufReader::new(stream).read_line(&mut line)?;
    Ok(line)
}
