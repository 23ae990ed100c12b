use super::Narrator;
use crate::logic::techniques::singles::Single;
use crate::logic::{Argument, Effect};
use crate::puzzle::{Cells, Digits, Grid, House};

impl Narrator<'_> {
    pub(super) fn single(&mut self, single: Single) {
        let Single { cell, digit, house } = single;
        let (argument, area, shown) = match house {
            Some(house) => self.hidden_single(single, house),
            None => self.naked_single(single),
        };
        let scene = self.scene(area, Cells::only(cell), shown, &Grid::NONE);
        self.say(argument, Effect::Is(cell, digit), scene);
    }

    /// The argument, the area to light and the cells whose candidates to draw.
    fn naked_single(&self, single: Single) -> (Argument, Cells, Cells) {
        let (rules, cell) = (self.board.rules, single.cell);
        let earlier = rules.size().digits().without(single.digit) - self.seen_from(cell);
        if !earlier.is_empty() && self.steps.is_empty() {
            return (Argument::LastCandidate, Cells::only(cell), Cells::EMPTY);
        }
        let (obstacles, _) = self.obstacles(&single.rivals(rules));
        let area = obstacles.iter().map(|obstacle| rules.cells(obstacle.house)).collect();
        (Argument::NakedSingle { obstacles, earlier }, area, Cells::EMPTY)
    }

    fn hidden_single(&self, single: Single, house: House) -> (Argument, Cells, Cells) {
        let (rules, cells) = (self.board.rules, self.board.rules.cells(house));
        let others = (cells & self.board.marks.open).without(single.cell);
        if others.is_empty() {
            return (Argument::LastInHouse { house }, cells, Cells::EMPTY);
        }
        let (_, holders) = self.obstacles(&Grid::spread(Digits::only(single.digit), others));
        let unseen = others - holders.map(|holder| rules.peers(holder)).collect();
        (Argument::HiddenSingle { house, crossed: unseen.is_empty() }, cells | holders, unseen)
    }
}
