//! Cutting cells into cages, and giving the cages clues.

use super::dice::Dice;
use super::{Order, Recipe};
use crate::puzzle::{Cells, Clue, Digit, Filling, Operation, Solution};

/// How often to choose each of `+ − × ÷` where it fits. Only pairs take `−`, and few take `÷`.
const PAIR_WEIGHTS: [u32; 4] = [2, 3, 2, 8];
const LARGER_WEIGHTS: [u32; 4] = [1, 0, 1, 0];

/// Cuts cages for one order.
pub(super) struct Cutter {
    cage_weights: &'static [u32],
    pair_weights: [u32; 4],
    larger_weights: [u32; 4],
}

impl Cutter {
    pub fn new(order: Order) -> Self {
        let allowed = |weights: [u32; 4]| {
            std::array::from_fn(|place| {
                let is_allowed =
                    order.operations().any(|each| each == Operation::ARITHMETIC[place]);
                if is_allowed { weights[place] } else { 0 }
            })
        };
        let larger_weights = allowed(LARGER_WEIGHTS);
        let cage_weights =
            if larger_weights == [0; 4] { &[1] } else { Recipe::of(order.level()).cage_weights };
        Self { cage_weights, pair_weights: allowed(PAIR_WEIGHTS), larger_weights }
    }

    /// Cuts the cells into cages, and appends them.
    pub fn cut(&self, mut free: Cells, dice: &mut Dice, cages: &mut Vec<Cells>) {
        let largest = self.cage_weights.len() + 1;
        while let Some(start) = dice.pick(free) {
            let mut cage = Cells::only(start);
            let growth = 1 + dice.weighted(self.cage_weights).unwrap_or(0);
            for _ in 0..growth {
                let Some(cell) = dice.pick(cage.neighbours() & free) else { break };
                cage = cage.with(cell);
            }
            free -= cage;
            // A cell that the cage has shut in would be one more one-cell cage.
            let is_shut_in = |&cell: &_| !Cells::only(cell).neighbours().intersects(free);
            let room = largest - cage.len();
            cage |= (cage.neighbours() & free).filter(is_shut_in).take(room).collect();
            free -= cage;
            cages.push(cage);
        }
    }

    /// A clue that the solution meets on these cells.
    pub fn clue(&self, cage: Cells, solution: &Solution, dice: &mut Dice) -> Clue {
        let mut digits = [Digit::ONE; Filling::MAX_CELLS];
        digits.iter_mut().zip(cage).for_each(|(digit, cell)| *digit = solution[cell]);
        let digits = &digits[..cage.len()];
        let mut weights = match digits {
            [_] => [0; 4],
            [_, _] => self.pair_weights,
            _ => self.larger_weights,
        };
        // Only `÷` can fail to fit, and no order has it alone. So only one cell is left with none.
        while let Some(place) = dice.weighted(&weights) {
            let operation = Operation::ARITHMETIC[place];
            match operation.apply(digits) {
                Some(target) => return Clue::new(target, operation),
                None => weights[place] = 0,
            }
        }
        Clue::new(digits[0].value(), Operation::Given)
    }
}
