//! One module a page.

mod game;
mod games;
mod not_found;

pub use game::{GamePage, SharedPage};
pub use games::GamesPage;
pub use not_found::NotFoundPage;
