//! Accepts connections and bounds them in number and time, which `axum::serve` does not.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use crate::limits::{
    CONNECTION_AGE, CONNECTIONS, DRAIN_TIME, HEAD_BYTES, READING_TIME, SENDING_TIME,
};
use crate::room::Room;
use crate::site::Site;
use crate::{Build, Settings};

/// The site, listening.
pub struct Server {
    listener: TcpListener,
    router: Router,
    room: Room,
    addr: SocketAddr,
}

impl Server {
    /// Starts to listen.
    pub async fn bind(build: &Build, settings: Settings) -> Result<Self> {
        let listener = TcpListener::bind(settings.addr).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", settings.addr))?;
        let addr = listener.local_addr()?;
        let site = Site::new(build, Settings { addr, ..settings })?;
        Ok(Self { listener, room: site.room.clone(), router: crate::router(site), addr })
    }

    /// Where it listens, with the port that the system chose if it was given port 0.
    pub const fn addr(&self) -> SocketAddr {
        self.addr
    }

    /// Serves until `stop`, then lets the requests in hand finish.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { mut listener, router, room, .. } = self;
        let places = Arc::new(Semaphore::new(CONNECTIONS as usize));
        let (stopping, stopped) = watch::channel(());
        let accepting = async {
            while let Ok(place) = places.clone().acquire_owned().await {
                // Unlike Tokio's, axum's `accept` waits out errors such as too many open files.
                let (stream, _) = Listener::accept(&mut listener).await;
                // It fails only on a connection that is already lost.
                _ = stream.set_nodelay(true);
                let serving = serve(room.meter(stream), router.clone(), stopped.clone());
                tokio::spawn(async move {
                    serving.await;
                    drop(place);
                });
            }
        };
        tokio::select! {
            () = accepting => {}
            () = stop => {}
        }
        drop((listener, stopping));
        tracing::info!("draining");
        if timeout(DRAIN_TIME, places.acquire_many(CONNECTIONS)).await.is_err() {
            tracing::warn!("some requests did not finish in time");
        }
    }
}

/// Serves one connection until it ends, grows too old, or the sender of `stopped` is dropped.
pub async fn serve(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    router: Router,
    mut stopped: watch::Receiver<()>,
) {
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(SENDING_TIME)
            .max_buf_size(HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
    );
    let ended = tokio::select! {
        ended = connection.as_mut() => Ok(ended),
        _ = timeout(CONNECTION_AGE, stopped.changed()) => {
            connection.as_mut().graceful_shutdown();
            timeout(READING_TIME, connection).await
        }
    };
    if let Ok(Err(error)) = ended {
        tracing::debug!(%error, "a connection failed");
    }
}
