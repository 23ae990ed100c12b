//! Keeps heavy work off the async threads, and refuses it when too much is waiting.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::limits::{QUEUE_TIME, QUEUED_JOBS};

/// Runs jobs in the order that they came, a few at a time.
pub struct Queue {
    places: Semaphore,
    threads: Arc<Semaphore>,
}

/// Why a job has no result.
#[derive(Debug, PartialEq, Eq)]
pub enum Unfinished {
    /// The queue was full, or did not move in time.
    Shed,
    /// The job failed, which is a bug.
    Failed,
}

impl Default for Queue {
    fn default() -> Self {
        Self::new(thread::available_parallelism().map_or(1, NonZero::get), QUEUED_JOBS)
    }
}

impl Queue {
    fn new(threads: usize, places: usize) -> Self {
        Self { places: Semaphore::new(places), threads: Arc::new(Semaphore::new(threads)) }
    }

    /// Dropping the future, as a client that leaves does, gives up its place in the queue.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Unfinished> {
        let place = self.places.try_acquire().map_err(|_| Unfinished::Shed)?;
        let Ok(Ok(thread)) = timeout(QUEUE_TIME, self.threads.clone().acquire_owned()).await else {
            return Err(Unfinished::Shed);
        };
        drop(place);
        // The job holds the permit, because it runs on when its client has gone.
        let running = spawn_blocking(move || (job(), thread).0);
        running.await.map_err(Unfinished::failed)
    }
}

impl Unfinished {
    pub fn failed(error: impl std::fmt::Display) -> Self {
        tracing::error!(%error, "a request failed");
        Self::Failed
    }
}

impl IntoResponse for Unfinished {
    fn into_response(self) -> Response {
        let (status, error) = match self {
            Self::Shed => (StatusCode::SERVICE_UNAVAILABLE, "the server is busy: try again"),
            Self::Failed => (StatusCode::INTERNAL_SERVER_ERROR, "the server failed"),
        };
        let headers = [(RETRY_AFTER, "1"), (CACHE_CONTROL, "no-store")];
        (status, headers, Json(json!({ "error": error }))).into_response()
    }
}
