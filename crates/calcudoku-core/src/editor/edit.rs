use super::Sketch;
use crate::puzzle::{Cell, Direction, Operation, Size, Variant};
use crate::search::Mend;

/// Anything that the editor's board, keys and buttons can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Moves the cursor to the cell.
    Point(Cell),
    /// Moves the cursor one cell.
    Step(Direction),
    /// Adds the cell to the cursor's cage, or else a new one, with any in a straight line between.
    DrawTo(Cell),
    /// Draws to the next cell that way.
    Stretch(Direction),
    /// Adds the cursor's cell to the cage being tapped out, or takes it back out, or begins one.
    Tap,
    /// Types a figure, 0 to 9, of the target. Where there are no cages it is a given, or 0 for none.
    Figure(u8),
    /// Sets the operation. `Given` makes the next figure a given.
    Sign(Operation),
    /// Takes back the clue's sign, or else its last figure, or else the cage itself.
    Backspace,
    /// Takes the cursor's cell out of its cage.
    RemoveCell,
    /// Removes the cursor's cage.
    RemoveCage,
    /// Ends the cage being tapped out, and goes on to a cell that lacks a cage or a clue.
    Next,
    /// Changes the size. Cages that do not fit are set aside until they do.
    Resize(Size),
    /// Changes the game. What the new one has no use for is kept, unseen.
    Switch(Variant),
    /// Removes every cage and given.
    Clear,
    /// Replaces everything with this.
    Load(Sketch),
    /// Makes these changes.
    Mend(Vec<Mend>),
    /// Takes back the last change.
    Undo,
    /// Makes it again.
    Redo,
}
