use super::history::History;
use super::{Edit, Sketch};
use crate::puzzle::{Cell, Cells, Digit, Direction, Operation, Size, Variant};
use crate::search::Mend;

/// A sketch, the cursor on it, and its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    sketch: Sketch,
    cursor: Cell,
    activity: Activity,
    history: History,
}

/// What the last edit began, and the next may go on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Activity {
    Idle,
    /// Tapping out a cage with these cells, which takes in each free neighbour that is tapped.
    Tapping(Cells),
    /// One stroke, which is one change to undo.
    Drawing,
    /// One clue, likewise. Its figures add to the target, where a first one replaces it.
    Typing,
    /// The next figure is a given.
    Giving,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(Sketch::blank(Size::clamped(6)))
    }
}

impl Editor {
    /// An editor with no history, and its cursor where the drawing was left off.
    pub fn new(sketch: Sketch) -> Self {
        let cursor = sketch.unfinished().first().unwrap_or(Cell::FIRST);
        Self { sketch, cursor, activity: Activity::Idle, history: History::default() }
    }

    /// What is drawn.
    pub const fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// The cell that edits apply to.
    pub const fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The cage being tapped out, or else the cursor's. Empty on a free cell.
    pub fn selection(&self) -> Cells {
        match self.activity {
            Activity::Tapping(cells) => cells,
            _ => self.sketch.cage_at(self.cursor).map_or(Cells::EMPTY, |cage| cage.cells),
        }
    }

    /// Whether there is a change to take back.
    pub const fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is a change to make again.
    pub const fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Whether a target is being typed that may have more figures to come.
    pub fn is_in_mid_target(&self) -> bool {
        self.activity == Activity::Typing && self.selection().len() > 1
    }

    /// Whether the next figure is a given inside a cage.
    pub fn is_giving(&self) -> bool {
        self.activity == Activity::Giving
    }

    pub(super) const fn activity(&self) -> Activity {
        self.activity
    }

    /// Does the edit.
    pub fn apply(&mut self, edit: Edit) {
        let before = (self.sketch.clone(), self.cursor);
        let was = std::mem::replace(&mut self.activity, Activity::Idle);
        let goes_on = matches!(
            (was, &edit),
            (Activity::Drawing, Edit::DrawTo(_) | Edit::Stretch(_))
                | (Activity::Typing, Edit::Figure(_) | Edit::Sign(_) | Edit::Backspace)
        );
        if !goes_on {
            self.history.end_change();
        }
        let is_travel = matches!(edit, Edit::Undo | Edit::Redo);
        self.perform(edit, was);
        if !self.sketch.size().cells().contains(self.cursor) {
            self.cursor = Cell::FIRST;
        }
        if !is_travel && self.sketch != before.0 {
            self.history.record(before);
        }
    }

    fn perform(&mut self, edit: Edit, was: Activity) {
        let size = self.sketch.size();
        let beside = |direction| self.cursor.step(direction, size).unwrap_or(self.cursor);
        let (variant, has_cages) =
            (self.sketch.rules().variant(), self.sketch.rules().variant().has_cages());
        let has_given = self.sketch.givens()[self.cursor].is_some();
        match edit {
            Edit::Figure(figure) if !has_cages || was == Activity::Giving => self.give(figure),
            Edit::Backspace | Edit::RemoveCell | Edit::RemoveCage if has_given => {
                self.sketch.givens[self.cursor] = None;
            }
            Edit::Backspace if !has_cages => {
                self.cursor =
                    size.cells().filter(|&cell| cell < self.cursor).last().unwrap_or(self.cursor);
                self.sketch.givens[self.cursor] = None;
            }
            Edit::DrawTo(cell) if !has_cages => self.cursor = cell,
            Edit::Stretch(_) | Edit::Tap | Edit::Sign(_) if !has_cages => {}
            Edit::Next if !has_cages => self.advance(),
            Edit::Point(cell) => self.point(cell, was),
            Edit::Step(direction) => self.point(beside(direction), was),
            Edit::DrawTo(cell) => self.draw_to(cell),
            Edit::Stretch(direction) => self.draw_to(beside(direction)),
            Edit::Tap => self.tap(was),
            Edit::Figure(figure) => self.type_figure(figure, was),
            Edit::Sign(Operation::Given) if was != Activity::Giving && !variant.cages_cover() => {
                self.activity = Activity::Giving;
            }
            Edit::Sign(sign) if sign == Operation::Given || !variant.has_signs() => {}
            Edit::Sign(sign) => self.sketch.change(self.cursor, |cage| cage.sign = Some(sign)),
            Edit::Backspace => self.backspace(was),
            Edit::RemoveCell => self.sketch.free(Cells::only(self.cursor)),
            Edit::RemoveCage => self.sketch.free(self.selection()),
            Edit::Next => self.next(),
            Edit::Resize(size) => self.change_rules(variant, size),
            Edit::Switch(variant) => self.change_rules(variant, size),
            Edit::Clear => {
                (self.sketch, self.cursor) = (Sketch::blank(self.sketch.rules()), Cell::FIRST)
            }
            Edit::Load(sketch) => self.sketch = sketch,
            Edit::Mend(mends) => mends.iter().for_each(|mend| self.mend(mend)),
            Edit::Undo => {
                (self.sketch, self.cursor) = self.history.undo((self.sketch.clone(), self.cursor))
            }
            Edit::Redo => {
                (self.sketch, self.cursor) = self.history.redo((self.sketch.clone(), self.cursor))
            }
        }
    }

    fn change_rules(&mut self, variant: Variant, size: Size) {
        self.sketch.change_rules(variant, size);
        self.cursor = self.sketch.unfinished().first().unwrap_or(Cell::FIRST);
    }

    fn mend(&mut self, mend: &Mend) {
        for cage in &mend.new {
            self.sketch.add(cage.into());
            self.cursor = cage.head();
        }
        for &(cell, digit) in &mend.givens {
            (self.sketch.givens[cell], self.cursor) = (digit, cell);
        }
    }

    /// With no cages to draw, a grid is typed straight through, as it is read.
    fn give(&mut self, figure: u8) {
        let digit = Digit::new(figure.into());
        if digit.is_none_or(|digit| self.sketch.size().digits().contains(digit)) {
            self.sketch.givens[self.cursor] = digit;
            if !self.sketch.rules().variant().has_cages() {
                self.advance();
            }
        }
    }

    fn advance(&mut self) {
        self.cursor =
            self.sketch.size().cells().find(|&cell| cell > self.cursor).unwrap_or(self.cursor);
    }

    fn point(&mut self, cell: Cell, was: Activity) {
        self.cursor = cell;
        if let Activity::Tapping(_) = was {
            self.activity = was;
        }
    }

    /// A quick finger skips cells. Those in a straight line are filled in, but round a corner
    /// there is no telling which way it went.
    fn draw_to(&mut self, end: Cell) {
        let (start, size) = (self.cursor, self.sketch.size());
        let mut stroke = Cells::only(start);
        while let Some(next) = toward(self.cursor, end).and_then(|way| self.cursor.step(way, size))
        {
            stroke = stroke.with(next);
            self.cursor = next;
        }
        self.cursor = end;
        self.sketch.change(start, |cage| cage.cells |= stroke.with(end));
        self.activity = Activity::Drawing;
    }

    fn tap(&mut self, was: Activity) {
        let cell = self.cursor;
        let open = if let Activity::Tapping(cells) = was { cells } else { Cells::EMPTY };
        let cells = if open.contains(cell) {
            self.sketch.free(Cells::only(cell));
            open.without(cell)
        } else if self.sketch.cage_at(cell).is_none() {
            let joined = if open.neighbours().contains(cell) { open } else { Cells::EMPTY };
            self.sketch
                .change(joined.first().unwrap_or(cell), |cage| cage.cells = joined.with(cell));
            joined.with(cell)
        } else {
            Cells::EMPTY
        };
        if let Some(head) = cells.first() {
            self.activity = Activity::Tapping(cells);
            self.cursor = if cells.contains(cell) { cell } else { head };
        }
    }

    fn type_figure(&mut self, figure: u8, was: Activity) {
        self.sketch.change(self.cursor, |cage| {
            // A given has one figure, so a second one corrects it.
            let goes_on = was == Activity::Typing && cage.cells.len() > 1;
            let start = cage.target.filter(|_| goes_on).unwrap_or(0);
            let target = start.checked_mul(10).and_then(|tens| tens.checked_add(figure.into()));
            cage.target = target.or(cage.target);
        });
        self.activity = Activity::Typing;
    }

    /// Takes back what was typed last: in mid-target a figure, and otherwise the sign.
    fn backspace(&mut self, was: Activity) {
        let has_signs = self.sketch.rules().variant().has_signs();
        self.sketch.change(self.cursor, |cage| {
            cage.sign = cage.sign.filter(|_| has_signs);
            let is_sign_last = was != Activity::Typing && cage.cells.len() > 1;
            match (cage.target, cage.sign) {
                (None, None) => cage.cells = Cells::EMPTY,
                (Some(target), sign) if sign.is_none() || !is_sign_last => {
                    cage.target = Some(target / 10).filter(|&rest| rest > 0);
                }
                _ => cage.sign = None,
            }
        });
        if self.sketch.cage_at(self.cursor).is_some() {
            self.activity = Activity::Typing;
        }
    }

    /// From a finished cage it goes to the first unfinished place. From an unfinished one it goes
    /// on to the next, so that pressing again visits them all.
    fn next(&mut self) {
        let (unfinished, here) = (self.sketch.unfinished(), self.selection().with(self.cursor));
        let others = unfinished - here;
        let later = (unfinished & here)
            .first()
            .and_then(|left| others.into_iter().find(|&cell| cell > left));
        self.cursor = later.or(others.first()).unwrap_or(self.cursor);
    }
}

/// The way from one cell to another in its row or column.
fn toward(from: Cell, to: Cell) -> Option<Direction> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    match (to.column().cmp(&from.column()), to.row().cmp(&from.row())) {
        (Less, Equal) => Some(Direction::Left),
        (Greater, Equal) => Some(Direction::Right),
        (Equal, Less) => Some(Direction::Up),
        (Equal, Greater) => Some(Direction::Down),
        _ => None,
    }
}
