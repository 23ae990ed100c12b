//! Every text form, written and read back.

#![expect(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod boxed;
mod damage;
mod elsewhere;
mod long_texts;
mod mistakes;
mod round_trips;
mod samples;
mod share;
mod spellings;
