//! Small changes to a puzzle's cages or givens, and how likely each is to undo a slip.

use super::slips;
use crate::puzzle::{Cage, Cell, Cells, Clue, Digit, Operation, Solution};

/// Other cages in the place of one or two. Their numbers tell what kind of change it is.
///
/// | `old` | `new` | Change |
/// |---|---|---|
/// | 1 | 1 | Another clue |
/// | 2 | 2 | A cell moves from the first to the second |
/// | 2 | 1 | They join, under the clue of the first |
/// | 1 | 2 | The second is parted from it |
/// | 0 | 0 | Only `givens` change |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// The cages as they are.
    pub old: Vec<Cage>,
    /// The cages as they might have been meant, on the same cells.
    pub new: Vec<Cage>,
    /// What some cells would be given. With two, a given moves from the first to the second.
    pub givens: Vec<(Cell, Option<Digit>)>,
    /// Whether the mended puzzle is proved to have exactly one solution.
    pub is_unique: bool,
}

// These are on the scale of `slips::unlikeliness`.
const OTHER_GIVEN: i64 = 3;
const MOVING: i64 = 3;
const JOINING_OR_PARTING: i64 = 5;
const ODD_CAGE: i64 = 3;

/// A larger cage can be parted in too many ways.
const LARGEST_PARTED: usize = 10;

impl Mend {
    /// A change that has yet to be tried. `None` if one of the new cages would be in pieces.
    pub(super) fn new(old: &[Cage], new: &[(Cells, Clue)]) -> Option<Self> {
        let new = new.iter().map(|&(cells, clue)| Cage::new(cells, clue)).collect::<Option<_>>()?;
        Some(Self { new, ..Self::removing(old) })
    }

    pub(super) fn removing(old: &[Cage]) -> Self {
        Self { old: old.to_vec(), new: Vec::new(), givens: Vec::new(), is_unique: true }
    }

    pub(super) fn giving(givens: &[(Cell, Option<Digit>)]) -> Self {
        Self { givens: givens.to_vec(), ..Self::removing(&[]) }
    }

    /// The cells that it changes.
    pub fn cells(&self) -> Cells {
        let given = self.givens.iter().map(|&(cell, _)| Cells::only(cell));
        self.old.iter().map(Cage::cells).chain(given).collect()
    }

    /// Lower for a better mend, in a puzzle that uses these signs.
    pub(super) fn rank(&self, signs: &[Operation]) -> (bool, i64) {
        let change = match (&self.old[..], &self.new[..]) {
            ([typed], [meant]) => slips::unlikeliness(typed.clue(), meant.clue()).into(),
            ([_, _], [_, _]) => MOVING,
            ([], []) if matches!(self.givens[..], [(_, Some(_))]) => OTHER_GIVEN,
            _ => JOINING_OR_PARTING,
        };
        // Setters seldom make these, so a change that does away with one is likely.
        let is_odd = |cage: &Cage| match (cage.clue().operation, cage.cells().len()) {
            (Operation::Subtract | Operation::Divide, 3..) | (_, 6..) => true,
            (sign, count) => count > 1 && !signs.contains(&sign),
        };
        let oddness = |cages: &[Cage]| cages.iter().map(|it| i64::from(is_odd(it))).sum::<i64>();
        (!self.is_unique, change + ODD_CAGE * (oddness(&self.new) - oddness(&self.old)))
    }
}

/// The ways to join `from` to `to` or to give it one of its cells. A given that grows needs a
/// sign, which may be any of `signs`.
pub(super) fn across_wall(from: Cage, to: Cage, signs: &[Operation]) -> Vec<Mend> {
    let clues: Vec<Clue> = match to.clue() {
        Clue { operation: Operation::Given, target } => {
            signs.iter().map(|&sign| Clue::new(target, sign)).collect()
        }
        clue => vec![clue],
    };
    let mut mends = Vec::new();
    for clue in clues {
        mends.extend(Mend::new(&[to, from], &[(from.cells() | to.cells(), clue)]));
        mends.extend(from.cells().filter_map(|cell| {
            let left = (from.cells() - Cells::only(cell), from.clue());
            Mend::new(&[from, to], &[left, (to.cells().with(cell), clue)])
        }));
    }
    mends
}

/// The parts of a cage that could keep its clue: each leaves the rest in one piece.
pub(super) fn parts_keeping_clue(cage: Cage) -> impl Iterator<Item = Cage> {
    let count = cage.cells().len();
    let choices = if count <= LARGEST_PARTED { 1 << count } else { 0 };
    (1..choices).filter_map(move |choice: usize| {
        let chosen = cage.cells().enumerate().filter(|(at, _)| choice >> at & 1 == 1);
        let parted: Cells = chosen.map(|(_, cell)| cell).collect();
        let kept = Cage::new(cage.cells() - parted, cage.clue())?;
        // A clue that was typed with a sign was never a given.
        let is_signed = Operation::ARITHMETIC.contains(&cage.clue().operation);
        (parted.is_connected() && (kept.cells().len() > 1 || !is_signed)).then_some(kept)
    })
}

/// The clues with one of these signs that the solution meets on the cells.
pub(super) fn clues_met(cells: Cells, signs: &[Operation], solution: &Solution) -> Vec<Clue> {
    let digits: Vec<Digit> = cells.map(|cell| solution[cell]).collect();
    let signs = if cells.len() == 1 { &[Operation::Given] } else { signs };
    let mut clues = Vec::new();
    for &sign in signs {
        let targets = sign.readings(digits.len()).iter().filter_map(|it| it.apply(&digits));
        let made = targets.map(|target| Clue::new(target, sign));
        clues.extend(made.filter(|clue| clue.is_met_by(&digits)));
    }
    clues
}
