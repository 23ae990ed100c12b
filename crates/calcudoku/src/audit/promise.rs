//! What a dealt puzzle promises, checked from the outside.

use calcudoku_core::deal::{Dealt, Order, Recipe};
use calcudoku_core::logic::grade;
use calcudoku_core::puzzle::{Cage, Operation};
use calcudoku_core::search::{Budget, Verdict, solve};

/// A promise that a puzzle breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breach {
    Ambiguous,
    Unproved,
    WrongSolution,
    WrongDepth,
    CageTooLarge,
    ForeignOperation,
    MissingOperation,
}

impl Breach {
    /// What is wrong with the puzzle.
    pub const fn words(self) -> &'static str {
        match self {
            Self::Ambiguous => "more than one solution",
            Self::Unproved => "the recount ran out of budget",
            Self::WrongSolution => "the stored solution does not solve it",
            Self::WrongDepth => "it needs other reasoning than its level says",
            Self::CageTooLarge => "a cage is too large for its level or its operation",
            Self::ForeignOperation => "an operation is not of its level",
            Self::MissingOperation => "the level's last operation is missing",
        }
    }
}

/// Every promise of the order that the puzzle breaks.
pub fn breaches(order: Order, Dealt { puzzle, solution, .. }: &Dealt) -> Vec<Breach> {
    let recipe = Recipe::of(order.level());
    let verdict = solve(puzzle, Budget::DEFAULT);
    let is_too_large = |cage: &Cage| match cage.clue().operation {
        Operation::Subtract | Operation::Divide => cage.cells().len() > 2,
        _ => cage.cells().len() > recipe.largest_cage(),
    };
    let allowed = if order.hides_operations() { &[Operation::Hidden] } else { recipe.operations };
    let used = || puzzle.cages().iter().map(|cage| cage.clue().operation);
    let is_foreign = |operation| operation != Operation::Given && !allowed.contains(&operation);
    let checks = [
        (Breach::Ambiguous, matches!(verdict, Verdict::Several(..))),
        (Breach::Unproved, verdict == Verdict::Undecided),
        (Breach::WrongSolution, verdict == Verdict::None || !puzzle.is_solved_by(solution)),
        (Breach::WrongDepth, grade(puzzle) != Some(recipe.depth)),
        (Breach::CageTooLarge, puzzle.cages().iter().any(is_too_large)),
        (Breach::ForeignOperation, used().any(is_foreign)),
        (Breach::MissingOperation, !used().any(|operation| allowed.last() == Some(&operation))),
    ];
    checks.into_iter().filter_map(|(breach, is_broken)| is_broken.then_some(breach)).collect()
}

#[cfg(test)]
mod tests {
    use calcudoku_core::deal::Dealer;
    use calcudoku_core::notation::{Letters, read};
    use calcudoku_core::puzzle::{Level, Size};

    use super::Breach::*;
    use super::*;

    fn order(level: Level) -> Order {
        Order::new(Size::clamped(4), level).unwrap()
    }

    fn dealt(level: Level) -> Dealt {
        Dealer::default().deal(order(level), 1)
    }

    fn easy_with(text: &str) -> Vec<Breach> {
        let puzzle = read(text, Letters::Rows).unwrap().puzzle;
        breaches(order(Level::Easy), &Dealt { puzzle, ..dealt(Level::Easy) })
    }

    #[test]
    fn a_puzzle_keeps_the_promises_of_its_own_level_only() {
        assert_eq!(breaches(order(Level::Expert), &dealt(Level::Expert)), []);
        assert_eq!(breaches(order(Level::Master), &dealt(Level::Expert)), [WrongDepth]);
        assert_eq!(breaches(order(Level::Medium), &dealt(Level::Easy)), [MissingOperation]);
        assert!(breaches(order(Level::Hard), &dealt(Level::Expert)).contains(&ForeignOperation));
    }

    #[test]
    fn a_bad_puzzle_is_caught() {
        assert!(easy_with("4:abbba_12,a3a7a3a7a7a3a7a3").contains(&Ambiguous));
        assert!(easy_with("4:abbba_12,a3a7a3a7a7a3a7a4").contains(&WrongSolution));
        assert!(easy_with("AAAA\nAAAA\nAAAA\nAAAA\nA 40+").contains(&CageTooLarge));
    }
}
