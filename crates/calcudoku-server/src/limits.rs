//! What the server takes from a client. `docs/hosting.md` lists these.

use std::time::Duration;

/// The largest request body. A 9×9 puzzle in indented JSON, with its solution, takes 12 kB.
pub const BODY_BYTES: usize = 64 * 1024;
/// The largest request line and headers. The longest share code takes 2.4 kB.
pub const HEAD_BYTES: usize = 32 * 1024;
/// The time to send a request's headers, and again its body. An idle connection lasts as long.
pub const SENDING_TIME: Duration = Duration::from_secs(10);
/// The open connections. Further ones wait in the system's backlog.
pub const CONNECTIONS: u32 = 4096;
/// The age at which a connection takes no further request.
pub const CONNECTION_AGE: Duration = Duration::from_secs(300);
/// The time that such a connection has to read its last answer.
pub const READING_TIME: Duration = Duration::from_secs(120);
/// The jobs that may wait in one queue.
pub const QUEUED_JOBS: usize = 256;
/// The time that a job may wait there.
pub const QUEUE_TIME: Duration = Duration::from_secs(5);
/// The time that requests have to finish after SIGTERM. Docker kills after ten seconds.
pub const DRAIN_TIME: Duration = Duration::from_secs(8);
