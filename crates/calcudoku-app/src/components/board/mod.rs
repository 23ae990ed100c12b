//! The one board: of the game, the solver, the guide and the printed page. It knows no rules.

mod cell;
mod focus;
mod gesture;
mod lit_notes;
mod look;
mod marks;
mod outlines;
mod view;
mod walls;

pub use focus::keep_focus_on_board;
pub use gesture::Gesture;
pub use look::{Look, Shade, draw_scene, looks_of};
pub use view::{Board, Diagram};
pub use walls::Thumbnail;
