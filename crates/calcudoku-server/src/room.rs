//! The memory that all connections share for what is larger than usual, so that their number
//! times the largest request or answer is never needed at once.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use axum::body::{Bytes, HttpBody};
use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::CONNECTION;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Sleep, sleep};
use tokio_util::sync::PollSemaphore;

use crate::limits::{
    HEAD_BYTES, LARGE_REQUESTS, SENDING_TIME, SMALL_BYTES, UNSENT_BYTES, WAITING_REQUESTS,
};
use crate::refusal::Refusal;

#[derive(Clone)]
pub struct Room {
    large_requests: Arc<Semaphore>,
    waiting_requests: Arc<Semaphore>,
    unsent_bytes: Arc<Semaphore>,
}

impl Default for Room {
    fn default() -> Self {
        let [large_requests, waiting_requests, unsent_bytes] =
            [LARGE_REQUESTS, WAITING_REQUESTS, UNSENT_BYTES]
                .map(|permits| Arc::new(Semaphore::new(permits)));
        Self { large_requests, waiting_requests, unsent_bytes }
    }
}

impl Room {
    /// Counts an answer until it has been sent, or refuses it if too many are waiting to be.
    pub fn hold_answer(&self, answer: Bytes) -> Result<Bytes, Refusal> {
        if answer.len() <= SMALL_BYTES {
            return Ok(answer);
        }
        let bytes = answer.len().try_into().unwrap_or(u32::MAX);
        let permit = self.unsent_bytes.clone().try_acquire_many_owned(bytes);
        let _permit = permit.map_err(|_| Refusal::busy())?;
        Ok(Bytes::from_owner(HeldAnswer { answer, _permit }))
    }

    /// The stream, reading a large request only when there is room for it.
    pub fn meter<S>(&self, stream: S) -> Metered<S> {
        let places = PollSemaphore::new(self.large_requests.clone());
        let queue = self.waiting_requests.clone();
        Metered { stream, places, place: None, queue, ticket: None, received: 0, stall: None }
    }
}

/// Refuses a head that is over the limit, which hyper applies only roughly, and ends the
/// connection of a large request, so that it gives up its place.
pub async fn limit_request(request: Request, next: Next) -> Response {
    let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    let fields = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len());
    let punctuation = "  HTTP/1.1\r\n\r\n".len() + request.headers().len() * ": \r\n".len();
    let head = request.method().as_str().len() + target + fields.sum::<usize>() + punctuation;
    let body = request.body().size_hint().upper().unwrap_or(u64::MAX);
    let response = if head > HEAD_BYTES {
        let error =
            format!("the request line and headers are over the limit of {HEAD_BYTES} bytes");
        Refusal::new(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, error).into_response()
    } else {
        next.run(request).await
    };
    let is_large = body.saturating_add(head as u64) >= SMALL_BYTES as u64;
    (is_large.then_some([(CONNECTION, "close")]), response).into_response()
}

struct HeldAnswer {
    answer: Bytes,
    _permit: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for HeldAnswer {
    fn as_ref(&self) -> &[u8] {
        &self.answer
    }
}

/// A connection that cannot hold much memory, or hold it for long.
pub struct Metered<S> {
    stream: S,
    places: PollSemaphore,
    /// Kept until the connection closes, as it does after a large request: its buffer never shrinks.
    place: Option<OwnedSemaphorePermit>,
    queue: Arc<Semaphore>,
    /// Held while it waits for a place.
    ticket: Option<OwnedSemaphorePermit>,
    /// The bytes read since the last were written.
    received: usize,
    /// Runs while the client takes none of what is written to it.
    stall: Option<Pin<Box<Sleep>>>,
}

impl<S: AsyncRead + Unpin> AsyncRead for Metered<S> {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        if this.received >= SMALL_BYTES && this.place.is_none() {
            if this.ticket.is_none() {
                this.ticket =
                    Some(this.queue.clone().try_acquire_owned().map_err(io::Error::other)?);
            }
            // Meanwhile the rest stays with the system, or with the client.
            (this.place, this.ticket) = (ready!(this.places.poll_acquire(context)), None);
        }
        let allowed = match this.place {
            Some(_) => buffer.remaining(),
            None => buffer.remaining().min(SMALL_BYTES.saturating_sub(this.received)),
        };
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(allowed));
        ready!(Pin::new(&mut this.stream).poll_read(context, &mut part))?;
        let length = part.filled().len();
        buffer.advance(length);
        this.received = this.received.saturating_add(length);
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Metered<S> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[io::IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[io::IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let this = self.get_mut();
        let written = Pin::new(&mut this.stream).poll_write_vectored(context, parts);
        if written.is_ready() {
            (this.received, this.stall) = (0, None);
            return written;
        }
        let stall = this.stall.get_or_insert_with(|| Box::pin(sleep(SENDING_TIME)));
        stall.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }

    /// Otherwise hyper would copy each answer, and the copy would not be counted.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
