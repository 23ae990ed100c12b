//! One try at a puzzle: cut a square into cages, and recut wherever reasoning sticks.

use super::cut::Cutter;
use super::dice::Dice;
use super::library::Library;
use super::{Dealt, Order, Recipe, latin};
use crate::logic::Board;
use crate::puzzle::{Cells, Clue, Grid, Operation, Puzzle, Solution};

/// Recuts to try for each cell of the grid, before giving up on the square.
const RECUTS_PER_CELL: usize = 8;

pub(super) struct Attempt<'a> {
    order: Order,
    most_givens: usize,
    cutter: Cutter,
    solution: Solution,
    board: Board,
    /// The operation of each cell's cage, even if the board hides it.
    operations: Grid<Operation>,
    givens: Cells,
    dice: &'a mut Dice,
    library: &'a mut Library,
}

impl<'a> Attempt<'a> {
    /// A puzzle that keeps the order's promise, or `None` after a bounded amount of work.
    pub fn run(order: Order, dice: &'a mut Dice, library: &'a mut Library) -> Option<Dealt> {
        let (size, depth) = (order.size(), Recipe::of(order.level()).depth);
        let mut attempt = Self {
            order,
            most_givens: Recipe::of(order.level()).most_givens(size),
            cutter: Cutter::new(order),
            solution: latin::draw(size, dice)?,
            board: Board::blank(size),
            operations: Grid::filled(Operation::Given),
            givens: Cells::EMPTY,
            dice,
            library,
        };
        attempt.cut(size.cells(), Cells::EMPTY)?;
        let mut recuts_left = RECUTS_PER_CELL * size.area();
        loop {
            attempt.board.restart();
            let needed = attempt.board.reason(depth)?;
            if attempt.board.marks.open.is_empty() {
                return attempt.finish().filter(|_| needed == depth);
            }
            while !attempt.board.marks.open.is_empty() {
                recuts_left = recuts_left.checked_sub(1)?;
                attempt.recut()?;
            }
        }
    }

    fn recut(&mut self) -> Option<()> {
        let cell = self.dice.pick(self.board.marks.open)?;
        let mut region = self.board.slot(cell).cells;
        for _ in 0..1 + usize::from(self.dice.one_in(2)) {
            if let Some(beside) = self.dice.pick(region.neighbours() & self.order.size().cells()) {
                region |= self.board.slot(beside).cells;
            }
        }
        let is_given = self.givens.len() < self.most_givens && self.dice.one_in(2);
        let old_cages: Vec<_> = self.board.slots_in(region).copied().collect();
        let (marks, operations, givens) = (self.board.marks, self.operations, self.givens);
        if self.cut(region, if is_given { Cells::only(cell) } else { Cells::EMPTY }).is_none() {
            return Some(());
        }
        self.board.settle()?;
        if self.board.marks.open == marks.open {
            old_cages.into_iter().for_each(|slot| self.board.put_back(slot));
            (self.board.marks, self.operations, self.givens) = (marks, operations, givens);
        } else {
            self.board.reason(Recipe::of(self.order.level()).depth)?;
        }
        Some(())
    }

    /// Lays new cages over the region, unless that makes too many one-cell cages.
    fn cut(&mut self, region: Cells, given: Cells) -> Option<()> {
        let mut cages: Vec<Cells> = given.map(Cells::only).collect();
        self.cutter.cut(region - given, self.dice, &mut cages);
        let givens =
            (self.givens - region) | cages.iter().filter_map(|cage| cage.single()).collect();
        if givens.len() > self.most_givens {
            return None;
        }
        self.givens = givens;
        for cage in cages {
            let mut clue: Clue = self.cutter.clue(cage, &self.solution, self.dice)?;
            cage.for_each(|cell| self.operations[cell] = clue.operation);
            if self.order.hides_operations() && clue.operation != Operation::Given {
                clue.operation = Operation::Hidden;
            }
            self.board.lay(cage, clue, self.library.fillings(self.order.size(), cage, clue));
        }
        Some(())
    }

    fn finish(self) -> Option<Dealt> {
        let (size, last) = (self.order.size(), self.order.operations().last()?);
        size.cells().any(|cell| self.operations[cell] == last).then(|| Dealt {
            puzzle: Puzzle::from_partition(size, self.board.cages()),
            solution: self.solution,
            level: self.order.level(),
        })
    }
}
