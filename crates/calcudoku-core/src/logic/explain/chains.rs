use super::cages::short_list;
use super::{Narrator, Removal};
use crate::logic::techniques::cage_fit;
use crate::logic::techniques::chain::{self, Link};
use crate::logic::techniques::singles::Single;
use crate::logic::{Argument, Compulsion, Contradiction, Effect, Scene, Ways};
use crate::puzzle::{Cage, Cell, Cells, Digit, Digits, Grid};

impl Narrator<'_> {
    /// A step for the supposition, one for each link, and one for the contradiction.
    pub(super) fn chain(&mut self, start: Cell, digit: Digit, through: Cells, removal: &Removal) {
        let through = chain::shorten(self.board, start, digit, through);
        let Some(refutation) = chain::refute(self.board, start, digit, through) else { return };
        let (rules, marks, before) = (self.board.rules, self.board.marks, self.board.checkpoint());
        self.board.marks.changed = marks.open;
        let scene = self.suppose(start, digit, marks.open, Cells::EMPTY);
        self.say(Argument::Suppose { digit }, Effect::None, scene);
        for Link { cell, digit, compulsion } in refutation.links {
            let cage = self.board.cage_at(cell).cells;
            let ways = short_list(cage, self.board.fitting(cage)).map_or(Ways::Many, Ways::Fitting);
            let (area, house) = match compulsion {
                Compulsion::Cell => (rules.peers(cell), None),
                Compulsion::Cage => (cage, None),
                Compulsion::House(house) => (rules.cells(house), Some(house)),
            };
            let rivals = Single { cell, digit, house }.rivals(rules).and(&marks.candidates);
            let cages = if compulsion == Compulsion::Cage {
                vec![self.cage(cage)]
            } else {
                self.cages_against(&rivals)
            };
            let scene = self.suppose(cell, digit, marks.open, area | cells_of(&cages));
            self.say(Argument::Follows { digit, compulsion, ways, cages }, Effect::None, scene);
        }
        let contradiction = refutation.contradiction;
        let against = |digits, cells| {
            (cells, self.cages_against(&Grid::spread(digits, cells).and(&marks.candidates)))
        };
        let (broken, cages) = match contradiction {
            Contradiction::Cell(cell) => against(rules.size().digits(), Cells::only(cell)),
            Contradiction::Cage(cell) => (self.board.cage_at(cell).cells, Vec::new()),
            Contradiction::House(house, digit) => against(Digits::only(digit), rules.cells(house)),
        };
        let broken = broken | cells_of(&cages);
        let mut scene = self.supposed_scene(marks.open, broken, start);
        (scene.candidates[start], scene.removed) = (Digits::EMPTY, removal.all);
        self.board.roll_back(&before);
        let effect = Effect::Not(Cells::only(start), Digits::only(digit));
        self.say(Argument::Refuted { contradiction, cages }, effect, scene);
    }

    /// The cages that rule out those of these candidates that no digit on the board does.
    fn cages_against(&self, gone: &Grid<Digits>) -> Vec<Cage> {
        let open = gone.marked() & (self.board.marks.open - self.board.loose);
        let by_cage = open.filter(|&cell| !gone[cell].is_within(self.seen_from(cell))).collect();
        self.board.cages_in(by_cage).map(|laid| self.cage(laid.cells)).collect()
    }

    /// Places a supposed digit and fits the cages to it. Returns the scene that led to it.
    fn suppose(&mut self, cell: Cell, digit: Digit, was_open: Cells, area: Cells) -> Scene {
        let mut scene = self.supposed_scene(was_open, area, cell);
        scene.candidates[cell] = Digits::only(digit);
        self.board.place(cell, digit);
        while let Some(changed) = self.board.marks.changed.first()
            && cage_fit::apply(self.board, changed).is_some()
        {}
        scene
    }

    /// Draws every digit supposed so far, so that the last scene shows the whole chain.
    fn supposed_scene(&self, was_open: Cells, area: Cells, subject: Cell) -> Scene {
        let area = area | (was_open - self.board.marks.open);
        let candidates = self.board.marks.candidates.within(area & was_open);
        Scene { area, subject: Cells::only(subject), candidates, removed: Grid::NONE, placed: None }
    }
}

fn cells_of(cages: &[Cage]) -> Cells {
    cages.iter().map(Cage::cells).collect()
}
