//! One file a technique.

pub(super) mod cage_fit;
pub(super) mod singles;
