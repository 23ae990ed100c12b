use super::{Narrator, Removal};
use crate::logic::techniques::{cage_fit, claiming};
use crate::logic::trace::missed;
use crate::logic::{Argument, Board, CageFit, Effect, Obstacle, Ways};
use crate::puzzle::{
    Cage, Cell, Cells, Digit, Digits, Filling, Grid, House, combinations, list_fillings,
};

/// A list of ways is read at a glance up to this many digits in all.
const MOST_DIGITS_LISTED: usize = 16;
/// More houses than this make a long sentence.
const MOST_OBSTACLES: usize = 3;

/// The sets of digits among the fillings, if they are few enough to read at a glance.
pub(super) fn short_list(
    cage: Cells,
    fillings: impl Iterator<Item = Filling>,
) -> Option<Vec<Vec<Digit>>> {
    let most = MOST_DIGITS_LISTED / cage.len();
    Some(combinations(fillings, most + 1)).filter(|ways| ways.len() <= most)
}

impl Narrator<'_> {
    pub(super) fn cage_fit(&mut self, cells: Cells, removal: &Removal) {
        let (cage, effect) = (self.cage(cells), self.effect(removal));
        if cells.len() == 1 {
            let scene = self.scene(cells, cells, Cells::EMPTY, &Grid::NONE);
            return self.say(Argument::Given(cage), effect, scene);
        }
        // The sentence claims the effect, which may be more than the route needs.
        let digits = self.board.size.digits();
        let claimed = match effect {
            Effect::Is(cell, digit) => Grid::spread(digits.without(digit), Cells::only(cell)),
            Effect::Only(cells, left) => Grid::spread(digits - left, cells),
            Effect::Not(cells, lost) => Grid::spread(lost, cells),
            Effect::None | Effect::Struck(_) => removal.all,
        };
        let mut alone = self.alone(cage);
        let all = short_list(cells, alone.fitting(cells));
        let unused_alone = cage_fit::unused(&alone, cells, alone.fitting(cells));
        let in_the_way = all.as_ref().and_then(|_| self.in_the_way(&mut alone, cells, &claimed));
        let left = combinations(alone.fitting(cells), 2);
        let survivor =
            <[_; 1]>::try_from(left).ok().filter(|_| all.as_ref().is_some_and(|all| all.len() > 1));
        let (ways, (obstacles, holders)) = match all.zip(in_the_way) {
            Some((all, in_the_way)) => (self.all(cells, all), in_the_way),
            None => (
                short_list(cells, self.board.fitting(cells)).map_or(Ways::Many, Ways::Fitting),
                Default::default(),
            ),
        };
        let unused = match ways {
            Ways::All { .. } => unused_alone,
            _ => cage_fit::unused(self.board, cells, self.board.fitting(cells)),
        };
        let used = Grid::spread(digits, cells & self.board.marks.open).minus(&unused).digits();
        let is_by_position = used.intersects(claimed.digits());
        let scene = self.scene(cells | holders, removal.wanted.marked(), cells, &removal.all);
        let fit =
            CageFit { cage, ways, obstacles, survivor: survivor.map(|[way]| way), is_by_position };
        self.say(Argument::CageFit(fit), effect, scene);
    }

    pub(super) fn large_cage(&mut self, cage: Cage, removal: &Removal) {
        let sets = cage.combinations(self.board.rules, |cell| self.board.marks.candidates[cell]);
        let ways = sets.filter(|sets| sets.len() <= 2).map_or(Ways::Many, Ways::Fitting);
        let scene = self.scene(cage.cells(), removal.wanted.marked(), cage.cells(), &removal.all);
        self.say(Argument::LargeCage { cage, ways }, self.effect(removal), scene);
    }

    pub(super) fn pointing(&mut self, cells: Cells, house: House, removal: &Removal) {
        let (cage, house_cells) = (self.cage(cells), self.board.rules.cells(house));
        let digits = removal.all.digits();
        let mut scene = self.scene(cells | house_cells, cells & house_cells, cells, &removal.all);
        scene.candidates = self.fitted(cells, &scene.candidates);
        let argument = Argument::Pointing { cage, ways: self.ways(cage), house, digits };
        self.say(argument, Effect::Not(removal.all.marked(), digits), scene);
    }

    pub(super) fn claiming(&mut self, cells: Cells, house: House, removal: &Removal) {
        let (cage, area) = (self.cage(cells), cells | self.board.rules.cells(house));
        let ways = short_list(cells, claiming::obeying(self.board, cells, house));
        let (ways, digits) =
            (ways.map_or(Ways::Many, Ways::Fitting), claiming::forced(self.board, cells, house));
        let scene = self.scene(area, removal.wanted.marked(), area, &removal.all);
        self.say(Argument::Claiming { cage, ways, house, digits }, self.effect(removal), scene);
    }

    pub(super) fn cage(&self, cells: Cells) -> Cage {
        self.board.cage_at(cells.first().unwrap_or(Cell::FIRST)).cage()
    }

    /// The ways that fit the cage's candidates.
    pub(super) fn ways(&self, cage: Cage) -> Ways {
        let cells = cage.cells();
        match short_list(cells, self.board.fitting(cells)) {
            None => Ways::Many,
            Some(ways)
                if short_list(cells, self.alone(cage).fitting(cells)).as_ref() == Some(&ways) =>
            {
                self.all(cells, ways)
            }
            Some(ways) => Ways::Fitting(ways),
        }
    }

    fn all(&self, cage: Cells, ways: Vec<Vec<Digit>>) -> Ways {
        let placed = (cage & self.placed()).flat_map(|cell| self.board.marks.candidates[cell]);
        Ways::All { placed: placed.collect(), ways }
    }

    /// The candidates, less those that the cage's clue rules out.
    pub(super) fn fitted(&self, cage: Cells, candidates: &Grid<Digits>) -> Grid<Digits> {
        candidates.minus(&cage_fit::unused(self.board, cage, self.board.fitting(cage)))
    }

    /// A board with only this cage, which knows only the digits placed in it.
    fn alone(&self, cage: Cage) -> Board {
        let (mut alone, mut fillings) = (Board::blank(self.board.rules), Vec::new());
        for cell in cage.cells() & self.placed() {
            alone.marks.candidates[cell] = self.board.marks.candidates[cell];
        }
        list_fillings(
            self.board.rules,
            cage.clue(),
            cage.cells(),
            |cell| alone.marks.candidates[cell],
            &mut fillings,
        );
        fillings.truncate(u16::MAX.into());
        alone.lay(cage.cells(), cage.clue(), &fillings);
        alone
    }

    /// The few placed digits that, with the clue, are enough to rule out what is claimed.
    fn in_the_way(
        &self,
        alone: &mut Board,
        cage: Cells,
        claimed: &Grid<Digits>,
    ) -> Option<(Vec<Obstacle>, Cells)> {
        let holds = |board: &mut Board| {
            claimed.minus(&cage_fit::unused(board, cage, board.fitting(cage))) == Grid::NONE
        };
        let any = alone.marks.candidates.within(cage);
        for cell in cage & self.board.marks.open {
            alone.marks.candidates[cell] -= self.seen_from(cell);
        }
        let found = holds(alone).then(|| self.obstacles(&missed(alone, &any, &holds)));
        found.filter(|(obstacles, _)| obstacles.len() <= MOST_OBSTACLES)
    }
}
