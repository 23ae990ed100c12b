//! A square and its cages, which can be recut.

use super::cache::FillingCache;
use super::cut::Cutter;
use super::dice::Dice;
use super::{Dealt, Order};
use crate::logic::{Board, LaidCage};
use crate::puzzle::{Cell, Cells, Givens, Operation, Puzzle, Solution};

/// A puzzle within its order's limits on cages, which may have other solutions too.
pub(super) struct Layout<'a> {
    pub board: Board,
    pub dice: &'a mut Dice,
    cache: &'a mut FillingCache,
    order: Order,
    cutter: Cutter,
    givens: Givens,
    counted: Counted,
    /// Room for the cages of one cut.
    pieces: Vec<Cells>,
}

/// The cells that the order's limits count.
#[derive(Clone, Copy, Default)]
struct Counted {
    lone_cells: Cells,
    /// Those in cages of the order's last operation, shown or hidden.
    featured: Cells,
}

/// What a recut replaced.
pub(super) struct Replaced {
    cages: Vec<LaidCage>,
    counted: Counted,
}

impl<'a> Layout<'a> {
    /// The square, cut at random. `None` if the cut has too many one-cell cages.
    pub fn draw(
        order: Order,
        solution: Solution,
        dice: &'a mut Dice,
        cache: &'a mut FillingCache,
    ) -> Option<Self> {
        let size = order.size();
        let mut layout = Self {
            board: Board::blank(order.rules()),
            givens: Givens::BLANK,
            dice,
            cache,
            order,
            cutter: Cutter::new(order, solution),
            counted: Counted::default(),
            pieces: Vec::with_capacity(size.area()),
        };
        layout.cut(size.cells(), Cells::EMPTY)?;
        let mut ungiven = size.cells() - layout.counted.lone_cells;
        for _ in 0..order.recipe().givens(size) {
            let cell = layout.dice.pick(ungiven)?;
            layout.givens[cell] = Some(solution[cell]);
            // One to a cage, so that each starts a sum and none is wasted.
            ungiven -= layout.board.cage_at(cell).cells;
        }
        Some(layout)
    }

    /// Forgets all reasoning.
    pub fn restart(&mut self) {
        self.board.restart();
        if self.order.recipe().givens(self.board.size) > 0 {
            self.board.give(&self.givens);
        }
    }

    /// Recuts the cell's cage with one or two beside it. If `may_part`, the cell may become a
    /// cage by itself. `None`, with nothing changed, if that makes too many one-cell cages.
    pub fn recut(&mut self, cell: Cell, may_part: bool) -> Option<Replaced> {
        let mut region = self.board.cage_at(cell).cells;
        for _ in 0..1 + usize::from(self.dice.one_in(2)) {
            let around = region.neighbours() & self.board.size.cells();
            // Reasoning so far rests on the finished cages, so they are spared if they can be.
            let open = around & self.board.open();
            if let Some(beside) = self.dice.pick(if open.is_empty() { around } else { open }) {
                region |= self.board.cage_at(beside).cells;
            }
        }
        let cages = self.board.cages_in(region).copied().collect();
        let replaced = Replaced { cages, counted: self.counted };
        let parts = may_part
            && self.counted.lone_cells.len() < self.most_lone_cells()
            && self.dice.one_in(2);
        self.cut(region, if parts { Cells::only(cell) } else { Cells::EMPTY })?;
        Some(replaced)
    }

    /// Takes back the last recut.
    pub fn restore(&mut self, replaced: Replaced) {
        replaced.cages.into_iter().for_each(|cage| self.board.put_back(cage));
        self.counted = replaced.counted;
    }

    /// Whether the order's last operation appears.
    pub fn has_its_feature(&self) -> bool {
        !self.counted.featured.is_empty()
    }

    pub fn into_dealt(mut self) -> Dealt {
        // A recut may have made a given a cage by itself, which says the same.
        self.counted.lone_cells.for_each(|cell| self.givens[cell] = None);
        let puzzle = Puzzle::unchecked(self.order.rules(), self.board.cages(), self.givens);
        Dealt { puzzle, solution: self.cutter.solution, level: self.order.level() }
    }

    fn most_lone_cells(&self) -> usize {
        self.order.recipe().most_lone_cells(self.board.size)
    }

    fn cut(&mut self, region: Cells, lone: Cells) -> Option<()> {
        self.pieces.clear();
        self.pieces.extend(lone.map(Cells::only));
        self.cutter.cut(region - lone, self.dice, &mut self.pieces);
        let new_lone_cells: Cells = self.pieces.iter().filter_map(|cage| cage.single()).collect();
        let lone_cells = (self.counted.lone_cells - region) | new_lone_cells;
        if lone_cells.len() > self.most_lone_cells() {
            return None;
        }
        self.counted = Counted { lone_cells, featured: self.counted.featured - region };
        let feature = self.order.operations().highest();
        for &cage in &self.pieces {
            let mut clue = self.cutter.clue(cage, self.dice);
            if Some(clue.operation) == feature {
                self.counted.featured |= cage;
            }
            if self.order.hides_operations() && clue.operation != Operation::Given {
                clue.operation = Operation::Hidden;
            }
            self.board.lay(cage, clue, self.cache.fillings(self.order.rules(), cage, clue));
        }
        Some(())
    }
}
