//! Everything that touches a browser API. None of it may run on the server:
//! call it from an effect or an event handler.

pub mod events;
pub mod files;
pub mod focus;
pub mod network;
pub mod page;
pub mod sharing;
pub mod slips;
pub mod storage;
pub mod time;
pub mod worker;
