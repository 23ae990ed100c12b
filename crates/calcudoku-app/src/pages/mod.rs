//! One module a page.

mod daily;
mod game;
mod games;
mod guide;
mod not_found;
mod solver;

pub use daily::DailyPage;
pub use game::{GamePage, SharedPage};
pub use games::GamesPage;
pub use guide::GuidePage;
pub use not_found::NotFoundPage;
pub use solver::SolverPage;
