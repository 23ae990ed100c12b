use super::{Narrator, Removal};
use crate::logic::techniques::chain::{self, Link, Refutation};
use crate::logic::{Argument, Cause, Conflict, Effect, Scene};
use crate::puzzle::{Cell, Cells, Digit, Digits, Grid};

impl Narrator<'_> {
    /// A step for the supposition, one for each link, and one for the conflict. Each scene keeps
    /// the supposed digits so far, so that the last shows the whole chain.
    pub(super) fn chain(&mut self, start: Cell, digit: Digit, through: Cells, removal: &Removal) {
        let through = chain::shorten(self.board, start, digit, through);
        let Some(Refutation { links, conflict }) = chain::refute(self.board, start, digit, through)
        else {
            return;
        };
        let size = self.board.size;
        let mut supposed = Grid::spread(Digits::only(digit), Cells::only(start));
        let scene = |supposed: Grid<Digits>, area: Cells, subject: Cells| Scene {
            area: area | supposed.marked(),
            subject,
            candidates: supposed,
            ..Scene::default()
        };
        let candidates = self.board.marks.candidates[start];
        let first = scene(supposed, Cells::EMPTY, Cells::only(start));
        self.say(Argument::Suppose { digit, candidates }, Effect::None, first);
        for Link { cell, digit, cause } in links {
            let cage = *self.puzzle.cage_at(cell);
            let area = match cause {
                Cause::Cell => cell.peers(size),
                Cause::Cage => cage.cells(),
                Cause::Line(line) => line.cells(size),
            };
            supposed[cell] = Digits::only(digit);
            let scene = scene(supposed, area, Cells::only(cell));
            self.say(Argument::Follows { cage, digit, cause }, Effect::None, scene);
        }
        let broken = match conflict {
            Conflict::Cell(cell) => Cells::only(cell),
            Conflict::Cage(cell) => self.puzzle.cage_at(cell).cells(),
            Conflict::Line(line, _) => line.cells(size),
        };
        let mut last = scene(supposed, broken, Cells::only(start));
        last.candidates[start] = candidates.without(digit);
        last.removed = removal.all;
        self.say(
            Argument::Refuted { conflict },
            Effect::Not(Cells::only(start), Digits::only(digit)),
            last,
        );
    }
}
