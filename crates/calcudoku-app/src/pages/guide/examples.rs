//! The guide's puzzles and worked examples. The engine finds them all, so they cannot be wrong.

use calcudoku_core::deal::{Dealer, Dealt, Order};
use calcudoku_core::logic::{Argument, Effect, Measure, Step, walkthrough};
use calcudoku_core::puzzle::{
    Cage, Digits, Entry, Grid, House, Level, Operation, Puzzle, Rules, Size, Variant,
};

/// Every example turns up long before so many deals, and a test says so.
const MOST_DEALS: u64 = 2000;

/// The first thing that `pick` finds among the puzzles of a game, size and level.
fn first<T>(
    variant: Variant,
    side: usize,
    level: Level,
    pick: impl FnMut(Dealt) -> Option<T>,
) -> Option<T> {
    let (order, mut dealer) = (order(variant, side, level), Dealer::default());
    (0..MOST_DEALS).map(|seed| dealer.deal(order, seed)).find_map(pick)
}

fn order(variant: Variant, side: usize, level: Level) -> Order {
    Order::nearest(Rules::at_least(variant, Size::clamped(side)), level, false)
}

/// A puzzle of a game, size and level, always the same.
pub fn any(variant: Variant, side: usize, level: Level) -> Dealt {
    Dealer::default().deal(order(variant, side, level), 1)
}

/// How many of the puzzle's cages have this operation.
pub fn cages_with(puzzle: &Puzzle, operation: Operation) -> usize {
    puzzle.cages().iter().filter(|cage| cage.clue().operation == operation).count()
}

fn shows_every_sign(puzzle: &Puzzle) -> bool {
    Operation::ARITHMETIC.into_iter().all(|operation| cages_with(puzzle, operation) > 0)
}

/// A puzzle that shows every rule, and its cage of three cells that repeats a digit.
pub fn showcase() -> Option<(Dealt, Cage)> {
    first(Variant::Calcudoku, 4, Level::Expert, |dealt| {
        let repeats = |cage: &&Cage| {
            let digits: Digits = cage.cells().map(|cell| dealt.solution[cell]).collect();
            (cage.cells().len(), digits.len(), cage.clue().operation) == (3, 2, Operation::Add)
        };
        let cage = *dealt.puzzle.cages().iter().find(repeats)?;
        (shows_every_sign(&dealt.puzzle) && cages_with(&dealt.puzzle, Operation::Given) > 0)
            .then_some((dealt, cage))
    })
}

/// A first puzzle: sums only, and one digit given.
pub fn first_practice() -> Option<Puzzle> {
    first(Variant::Calcudoku, 3, Level::Easy, |Dealt { puzzle, .. }| {
        (cages_with(&puzzle, Operation::Given) == 1).then_some(puzzle)
    })
}

/// A second puzzle: every sign, in small cages.
pub fn second_practice() -> Option<Puzzle> {
    first(Variant::Calcudoku, 4, Level::Expert, |Dealt { puzzle, .. }| {
        (shows_every_sign(&puzzle) && puzzle.cages().len() >= 8).then_some(puzzle)
    })
}

/// A step of reasoning, on the board where it arose.
pub struct Worked {
    pub puzzle: Puzzle,
    pub board: Grid<Entry>,
    /// The steps that only prepare it.
    pub lead_in: Vec<Step>,
    pub step: Step,
}

/// A technique that the guide shows at work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Pair,
    Total,
    Claiming,
    Set,
    Fish,
    Parity,
    StickingOut,
    OnlyPlace,
    OnlyDigit,
    Confined,
    Wing,
}

/// For each game, where to look for each of its lessons: the side and the level.
const SOURCES: [&[(Lesson, usize, Level)]; Variant::ALL.len()] = {
    use Lesson::*;
    use Level::*;
    [
        &[
            (Pair, 5, Master),
            (Total, 5, Master),
            (Claiming, 5, Master),
            (Set, 5, Master),
            (Fish, 5, Grandmaster),
            (Parity, 5, Grandmaster),
        ],
        &[(Total, 6, Hard), (StickingOut, 6, Hard), (Pair, 6, Expert)],
        &[
            (OnlyPlace, 6, Medium),
            (OnlyDigit, 9, Medium),
            (Confined, 6, Hard),
            (Set, 9, Expert),
            (Fish, 9, Master),
            (Wing, 9, Master),
        ],
    ]
};

impl Lesson {
    /// A step that shows it.
    pub fn worked(self, variant: Variant) -> Option<Worked> {
        let &(_, side, level) = SOURCES[variant as usize].iter().find(|source| source.0 == self)?;
        first(variant, side, level, |Dealt { puzzle, .. }| {
            let walk = walkthrough(&puzzle);
            let (taken, step) =
                walk.steps.iter().enumerate().find(|(_, step)| self.is_shown_by(step))?;
            let before = walk.steps.get(..taken)?;
            let lead_in = before.rsplit(|step| step.effect != Effect::None).next()?.to_vec();
            // The first lesson on totals is clearest with nothing but sums in its line.
            let is_plain = lead_in.len()
                <= match self {
                    Self::Total => 0,
                    Self::StickingOut => 1,
                    _ => 2,
                };
            is_plain.then(|| Worked {
                board: walk.board(taken),
                lead_in,
                step: step.clone(),
                puzzle,
            })
        })
    }

    fn is_shown_by(self, step: &Step) -> bool {
        match (self, &step.argument) {
            (Self::Pair, Argument::Pointing { cage, digits, .. }) => {
                cage.cells().len() == 2 && digits.len() == 2
            }
            (Self::Total, Argument::Total(total)) => {
                total.measure == Measure::Sum
                    && total.houses.len() == 1
                    && total.left.len() == 1
                    && matches!(step.effect, Effect::Is(..))
            }
            (Self::Parity, Argument::Total(total)) => {
                total.measure == Measure::Parity && total.houses.len() == 1 && total.left.len() == 1
            }
            (Self::Claiming, Argument::Claiming { cage, .. }) => cage.cells().len() == 2,
            (Self::Set, Argument::NakedSet { digits, .. }) => digits.len() == 2,
            (Self::Fish, Argument::Fish { base, .. }) => base.len() == 2,
            (Self::OnlyPlace, Argument::HiddenSingle { house: House::Box(_), crossed }) => *crossed,
            (Self::OnlyDigit, Argument::NakedSingle { obstacles, earlier }) => {
                obstacles.len() >= 2 && earlier.is_empty()
            }
            (Self::Wing, Argument::Wing { is_in_pivot, .. }) => !is_in_pivot,
            (Self::StickingOut, Argument::StickingOut { .. })
            | (Self::Confined, Argument::Confined { of: House::Box(_), .. }) => true,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_found() {
        assert!(showcase().is_some() && first_practice().is_some() && second_practice().is_some());
        for (variant, sources) in Variant::ALL.into_iter().zip(SOURCES) {
            for (lesson, ..) in sources {
                assert!(lesson.worked(variant).is_some(), "{variant:?} {lesson:?}");
            }
        }
    }
}
