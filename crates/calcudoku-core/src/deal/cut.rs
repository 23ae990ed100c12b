//! Cutting cells into cages, and giving the cages clues.

use super::Order;
use super::dice::Dice;
use crate::puzzle::{Cell, Cells, Clue, Digit, Filling, Operation, Size, Solution};

/// How often to choose each operation where it fits, on a pair and on more cells. Only pairs take
/// `−`, and few take `÷`.
const WEIGHTS: [(Operation, [u32; 2]); 5] = [
    (Operation::Add, [2, 1]),
    (Operation::Subtract, [3, 0]),
    (Operation::Multiply, [2, 1]),
    (Operation::Divide, [8, 0]),
    (Operation::AddDistinct, [1, 1]),
];

type Weights = [u32; WEIGHTS.len()];

/// Cuts one square into cages, for one order.
pub(super) struct Cutter {
    pub solution: Solution,
    cage_weights: &'static [u32],
    pair_weights: Weights,
    larger_weights: Weights,
    /// For each digit, the cells that cannot join a cage which has it.
    barred: [Cells; Size::MAX.get()],
}

impl Cutter {
    pub fn new(order: Order, solution: Solution) -> Self {
        let [pair_weights, larger_weights] = [0, 1].map(|kind| {
            WEIGHTS.map(
                |(it, weights)| if order.operations().contains(it) { weights[kind] } else { 0 },
            )
        });
        let has_pairs_only = larger_weights == Weights::default();
        let cage_weights = if has_pairs_only { &[1] } else { order.recipe().cage_weights };
        let mut barred = [Cells::EMPTY; Size::MAX.get()];
        if order.operations().any(Operation::is_distinct) {
            order
                .size()
                .cells()
                .for_each(|cell| barred[solution[cell].index()] |= Cells::only(cell));
        }
        Self { solution, cage_weights, pair_weights, larger_weights, barred }
    }

    /// Cuts the cells into cages, and appends them.
    pub fn cut(&self, mut free: Cells, dice: &mut Dice, cages: &mut Vec<Cells>) {
        let largest = self.cage_weights.len() + 1;
        let barred_by = |cell: Cell| self.barred[self.solution[cell].index()];
        while let Some(start) = dice.pick(free) {
            let (mut cage, mut allowed) = (Cells::only(start), free - barred_by(start));
            let growth = 1 + dice.weighted(self.cage_weights).unwrap_or(0);
            for _ in 0..growth {
                let Some(cell) = dice.pick(cage.neighbours() & allowed) else { break };
                (cage, allowed) = (cage.with(cell), allowed - barred_by(cell));
            }
            free -= cage;
            // A cell that the cage has shut in would be one more one-cell cage.
            for cell in cage.neighbours() & free {
                let is_shut_in = !Cells::only(cell).neighbours().intersects(free);
                if is_shut_in && cage.len() < largest && allowed.contains(cell) {
                    (cage, allowed) = (cage.with(cell), allowed - barred_by(cell));
                }
            }
            free -= cage;
            cages.push(cage);
        }
    }

    /// A clue that the solution meets on these cells.
    pub fn clue(&self, cage: Cells, dice: &mut Dice) -> Clue {
        let mut digits = [Digit::ONE; Filling::MAX_CELLS];
        digits.iter_mut().zip(cage).for_each(|(digit, cell)| *digit = self.solution[cell]);
        let digits = &digits[..cage.len()];
        let mut weights = match digits {
            [_] => Weights::default(),
            [_, _] => self.pair_weights,
            _ => self.larger_weights,
        };
        // Only `÷` can fail to fit, and no order has it alone. So only one cell is left with none.
        while let Some(place) = dice.weighted(&weights) {
            let (operation, _) = WEIGHTS[place];
            match operation.apply(digits) {
                Some(target) => return Clue::new(target, operation),
                None => weights[place] = 0,
            }
        }
        Clue::new(digits[0].value(), Operation::Given)
    }
}
