//! One module a page.

mod not_found;

pub use not_found::NotFoundPage;
