//! Every text form, written and read back.

#![expect(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod samples;
mod share;
