//! One module a page.

mod combinations;
mod daily;
mod game;
mod games;
mod guide;
mod not_found;
mod print;
mod solver;

pub use combinations::CombinationsPage;
pub use daily::DailyPage;
pub use game::{GamePage, SharedPage};
pub use games::GamesPage;
pub use guide::GuidePage;
pub use not_found::NotFoundPage;
pub use print::PrintPage;
pub use solver::SolverPage;
