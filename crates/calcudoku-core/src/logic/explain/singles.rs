use super::Narrator;
use crate::logic::techniques::singles::Single;
use crate::logic::{Argument, Effect};
use crate::puzzle::{Cells, Digits, Grid, Line};

impl Narrator<'_> {
    pub(super) fn single(&mut self, single: Single) {
        let Single { cell, digit, line } = single;
        let (argument, area, shown) = match line {
            Some(line) => self.hidden_single(single, line),
            None => self.naked_single(single),
        };
        let scene = self.scene(area, Cells::only(cell), shown, &Grid::NONE);
        self.say(argument, Effect::Is(cell, digit), scene);
    }

    /// The argument, the area to light and the cells whose candidates to draw.
    fn naked_single(&self, single: Single) -> (Argument, Cells, Cells) {
        let (size, cell) = (self.board.size, single.cell);
        let earlier = size.digits().without(single.digit) - self.seen_from(cell);
        if !earlier.is_empty() && self.steps.is_empty() {
            return (Argument::LastCandidate, Cells::only(cell), Cells::EMPTY);
        }
        let (obstacles, _) = self.obstacles(&single.rivals(size));
        let area = obstacles.iter().map(|obstacle| obstacle.line.cells(size)).collect();
        (Argument::NakedSingle { obstacles, earlier }, area, Cells::EMPTY)
    }

    fn hidden_single(&self, single: Single, line: Line) -> (Argument, Cells, Cells) {
        let (size, cells) = (self.board.size, line.cells(self.board.size));
        let others = (cells & self.board.marks.open).without(single.cell);
        if others.is_empty() {
            return (Argument::LastInLine { line }, cells, Cells::EMPTY);
        }
        let (_, holders) = self.obstacles(&Grid::spread(Digits::only(single.digit), others));
        let crossing = |holder| line.axis().crossing().through(holder).cells(size);
        let unseen = others - holders.map(crossing).collect();
        (Argument::HiddenSingle { line, crossed: unseen.is_empty() }, cells | holders, unseen)
    }
}
