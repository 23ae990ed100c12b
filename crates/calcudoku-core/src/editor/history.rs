use super::Sketch;
use crate::puzzle::Cell;

/// How many changes can be taken back.
const DEPTH: usize = 1000;

/// A sketch and where the cursor was. A sketch is small, so the history holds whole ones.
type Snapshot = (Sketch, Cell);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// Whether further edits belong to the last change, as the cells of one stroke do.
    is_in_change: bool,
}

impl History {
    pub const fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub const fn end_change(&mut self) {
        self.is_in_change = false;
    }

    /// Takes note that an edit changed this snapshot.
    pub fn record(&mut self, before: Snapshot) {
        self.future.clear();
        if !std::mem::replace(&mut self.is_in_change, true) {
            self.past.drain(..self.past.len().saturating_sub(DEPTH - 1));
            self.past.push(before);
        }
    }

    pub fn undo(&mut self, now: Snapshot) -> Snapshot {
        travel(now, &mut self.past, &mut self.future)
    }

    pub fn redo(&mut self, now: Snapshot) -> Snapshot {
        travel(now, &mut self.future, &mut self.past)
    }
}

fn travel(now: Snapshot, from: &mut Vec<Snapshot>, to: &mut Vec<Snapshot>) -> Snapshot {
    let Some(then) = from.pop() else { return now };
    to.push(now);
    then
}
