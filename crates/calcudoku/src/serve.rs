//! `calcudoku serve`.

use std::io::{self, Write};
use std::net::SocketAddr;

use anyhow::Result;
use calcudoku_server::{Build, File, PublicUrl, Server, Settings};
use clap::Args;
use tokio::runtime::Runtime;
use tracing::level_filters::LevelFilter;

static BUILD: Build = include!(concat!(env!("OUT_DIR"), "/build.rs"));

/// Serve the game.
#[derive(Debug, Args)]
pub struct Serve {
    #[command(flatten)]
    listening: Listening,
    /// Where visitors find the site, such as https://example.org, for search engines
    #[arg(long, env = "CALCUDOKU_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// What to log: off, error, warn, info or debug
    #[arg(long, env = "CALCUDOKU_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
}

#[derive(Debug, Args)]
pub struct Listening {
    /// Where the server listens [default: 127.0.0.1:3000]
    #[arg(long, env = "CALCUDOKU_ADDR", value_name = "IP:PORT")]
    addr: Option<SocketAddr>,
}

impl Listening {
    pub fn settings(self) -> Result<Settings> {
        let mut settings = Settings::load()?;
        settings.addr = self.addr.unwrap_or(settings.addr);
        Ok(settings)
    }
}

impl Serve {
    /// Serves until Ctrl+C or SIGTERM.
    pub fn run(self) -> Result<()> {
        tracing_subscriber::fmt().with_max_level(self.log).with_writer(io::stderr).init();
        let mut settings = self.listening.settings()?;
        settings.public_url = self.public_url;

        let runtime = Runtime::new()?;
        let served = runtime.block_on(async {
            let stop = stop_signal()?;
            let server = Server::bind(&BUILD, settings).await?;
            // A closed output is no reason not to serve.
            _ = writeln!(io::stdout(), "Calcudoku is at http://{}", server.addr());
            server.run(stop).await;
            Ok(())
        });
        // A search whose client has gone is not worth waiting for.
        runtime.shutdown_background();
        served
    }
}

/// Listens from this call on, so that a signal just after start-up also drains.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
