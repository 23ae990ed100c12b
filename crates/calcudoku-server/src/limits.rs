//! What the server takes from a client. `docs/hosting.md` lists these.

use std::time::Duration;

/// The largest request body. A 9×9 puzzle in indented JSON, with its solution, takes 12 kB.
pub const BODY_BYTES: usize = 64 * 1024;
/// The largest request line and headers. The longest share code takes 2.4 kB.
pub const HEAD_BYTES: usize = 32 * 1024;
/// The time to send a request's headers, and again its body. A connection that is idle, or takes
/// none of its answer, lasts as long.
pub const SENDING_TIME: Duration = Duration::from_secs(10);
/// The open connections. Further ones wait in the system's backlog.
pub const CONNECTIONS: u32 = 2048;
/// A request or a page of up to this size is never held back. Browsers' requests are smaller.
pub const SMALL_BYTES: usize = 4 * 1024;
/// The larger requests that are read at once.
pub const LARGE_REQUESTS: usize = 64;
/// The larger requests that may wait to be read. The connection of a further one is closed.
pub const WAITING_REQUESTS: usize = 512;
/// The larger pages that may be waiting for their clients, in all.
pub const UNSENT_BYTES: usize = 8 << 20;
/// The age at which a connection takes no further request.
pub const CONNECTION_AGE: Duration = Duration::from_secs(300);
/// The time that such a connection has to read its last answer.
pub const READING_TIME: Duration = Duration::from_secs(120);
/// The most threads that a queue runs, however many cores there are. Each needs its own memory.
pub const QUEUE_THREADS: usize = 4;
/// The jobs that may wait in a queue of slow ones.
pub const QUEUED_JOBS: usize = 256;
/// The time that a job may wait there.
pub const QUEUE_TIME: Duration = Duration::from_secs(5);
/// The time that requests have to finish after SIGTERM. Docker kills after ten seconds.
pub const DRAIN_TIME: Duration = Duration::from_secs(8);
