//! Drawing a puzzle: its cages, its clues, and what is still wrong with it.
//!
//! ```
//! use calcudoku_core::editor::{Edit, Editor};
//! use calcudoku_core::puzzle::{Direction, Operation};
//!
//! let mut editor = Editor::default();
//! for edit in [Edit::Stretch(Direction::Right), Edit::Figure(7), Edit::Sign(Operation::Add)] {
//!     editor.apply(edit);
//! }
//! assert_eq!(editor.sketch().draft().cages[0].clue.unwrap().to_string(), "7+");
//! ```

pub mod answer;
mod edit;
mod history;
mod keys;
mod progress;
mod sketch;
mod state;
mod stored;

pub use edit::Edit;
pub use progress::{Flaw, Progress, Prompt};
pub use sketch::{Sketch, SketchCage};
pub use state::Editor;
