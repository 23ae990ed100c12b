//! Why a puzzle has no solution, and what would give it one.

use super::rule::{Demand, Rule};
use super::{Budget, Verdict, slips, tree};
use crate::puzzle::{Cage, Cells, Clue, Digit, Operation, Puzzle, Size, Solution, list_fillings};

/// What stands between a puzzle and a solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    /// The cages that no digits can fill, even on an empty grid.
    pub unfillable: Vec<Cage>,
    /// Changes to one clue that each give the puzzle a solution. Those that give it exactly
    /// one come first, then the likeliest slips.
    pub mends: Vec<Mend>,
    /// New clues that make it solvable if a hidden operation on three or more cells may also be
    /// `−` or `÷`: the signs that those cages then take. Empty if that reading does not help.
    pub wider_reading: Vec<Mend>,
    /// Whether the budget let it try everything, so that an empty list proves something.
    pub is_complete: bool,
}

/// Another clue for one cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mend {
    /// The cage, with the clue that it has.
    pub cage: Cage,
    /// The clue that it might have been meant to have.
    pub clue: Clue,
    /// Whether the mended puzzle is proved to have exactly one solution.
    pub is_unique: bool,
}

impl Diagnosis {
    /// The most mends that a diagnosis lists.
    pub const MOST_MENDS: usize = 5;

    /// The cells of the cages that its likeliest finding blames.
    pub fn suspects(&self) -> Cells {
        let cells = |mend: &Mend| mend.cage.cells();
        match (&self.wider_reading[..], &self.unfillable[..]) {
            ([], []) => self.mends.iter().take(1).map(cells).collect(),
            ([], unfillable) => unfillable.iter().map(Cage::cells).collect(),
            (signs, _) => signs.iter().map(cells).collect(),
        }
    }
}

/// Whether a brief search proves that no digits can fill the cage, even on an empty grid.
pub fn is_unfillable(size: Size, cage: &Cage) -> bool {
    // An editor asks this of every cage at every key, and a short list is quicker than a search.
    if cage.cells().len() <= 3 {
        let mut fillings = Vec::new();
        list_fillings(cage.clue(), cage.cells(), |_| size.digits(), &mut fillings);
        return fillings.is_empty();
    }
    tree::search(size, &[cage.into()], &mut Budget::of_steps(500_000)) == Verdict::None
}

/// Looks for the slip in a puzzle whose verdict was [`Verdict::None`].
pub fn diagnose(puzzle: &Puzzle, budget: Budget) -> Diagnosis {
    let mut inquiry = Inquiry {
        size: puzzle.size(),
        cages: puzzle.cages(),
        rules: puzzle.cages().iter().map(Rule::from).collect(),
        budget,
        share: Budget::of_steps(budget.steps() / SHARES),
        is_complete: true,
    };
    let mut unfillable = inquiry.cages.to_vec();
    unfillable.retain(|cage| inquiry.search(&[cage.into()]) == Verdict::None);
    let wider_reading = inquiry.wider_reading();
    let mut mends = Vec::new();
    for (place, cage) in puzzle.cages().iter().enumerate() {
        if unfillable.iter().all(|other| other == cage) {
            inquiry.find_mends(place, &mut mends);
        }
    }
    Diagnosis { unfillable, mends, wider_reading, is_complete: inquiry.is_complete }
}

/// One hard search takes no more than this part of the budget from all the others.
const SHARES: u64 = 32;

struct Inquiry<'a> {
    size: Size,
    cages: &'a [Cage],
    rules: Vec<Rule>,
    budget: Budget,
    share: Budget,
    is_complete: bool,
}

impl Inquiry<'_> {
    fn search(&mut self, rules: &[Rule]) -> Verdict {
        let allowed = self.share.min(self.budget);
        let mut left = allowed;
        let verdict = tree::search(self.size, rules, &mut left);
        self.budget.spend(allowed.steps() - left.steps());
        self.is_complete &= verdict != Verdict::Undecided;
        verdict
    }

    fn wider_reading(&mut self) -> Vec<Mend> {
        let is_wide =
            |cage: &&Cage| cage.clue().operation == Operation::Hidden && cage.cells().len() > 2;
        let mut rules = self.rules.clone();
        for (rule, cage) in rules.iter_mut().zip(self.cages).filter(|(_, cage)| is_wide(cage)) {
            rule.demand = Demand::AnyOperation(cage.clue().target);
        }
        if rules == self.rules {
            return Vec::new();
        }
        let verdict = self.search(&rules);
        let Some(solution) = verdict.solutions().next() else { return Vec::new() };
        let signed = |&cage: &Cage| {
            let digits = digits_of(&cage, solution);
            let clues = [cage.clue().operation, Operation::Subtract, Operation::Divide]
                .map(|operation| Clue { operation, ..cage.clue() });
            let clue = clues.into_iter().find(|clue| clue.is_met_by(&digits))?;
            let is_unique = matches!(verdict, Verdict::Unique(_));
            (clue != cage.clue()).then_some(Mend { cage, clue, is_unique })
        };
        self.cages.iter().filter(is_wide).filter_map(signed).collect()
    }

    /// Adds one cage's best other target and best other sign to the ranked mends.
    fn find_mends(&mut self, place: usize, mends: &mut Vec<Mend>) {
        let cage = self.cages[place];
        let mut rules = self.rules.clone();
        rules.remove(place);
        let unclued = self.search(&rules);
        let mut clues: Vec<Clue> =
            unclued.solutions().flat_map(|solution| clues_met_by(&cage, solution)).collect();
        if matches!(unclued, Verdict::Several(..)) {
            // Two solutions are only a sample, so the likely slips are tried as well.
            clues.extend(slips::likely(cage.clue()));
        }
        let typed = cage.clue();
        let (same_sign, mut other_sign): (Vec<Clue>, Vec<Clue>) =
            clues.into_iter().partition(|clue| clue.operation == typed.operation);
        let other_target = self.best_mend(place, &same_sign);
        // Changing both halves of a clue is a last resort.
        other_sign.retain(|clue| clue.target == typed.target || other_target.is_none());
        for mend in other_target.into_iter().chain(self.best_mend(place, &other_sign)) {
            mends.insert(mends.partition_point(|other| rank(other) <= rank(&mend)), mend);
            mends.truncate(Diagnosis::MOST_MENDS);
        }
    }

    fn best_mend(&mut self, place: usize, clues: &[Clue]) -> Option<Mend> {
        let (cage, mut rules) = (self.cages[place], self.rules.clone());
        let mut best: Option<Mend> = None;
        for &clue in clues {
            let at_best = Mend { cage, clue, is_unique: true };
            if best.is_some_and(|best| rank(&best) <= rank(&at_best)) {
                continue;
            }
            rules[place].demand = Demand::Clue(clue);
            let is_unique = match self.search(&rules) {
                Verdict::Unique(_) => true,
                Verdict::Several(..) => false,
                Verdict::None | Verdict::Undecided => continue,
            };
            best = best.into_iter().chain([Mend { is_unique, ..at_best }]).min_by_key(rank);
        }
        best
    }
}

fn rank(mend: &Mend) -> (bool, u32) {
    (!mend.is_unique, slips::unlikeliness(mend.cage.clue(), mend.clue))
}

fn digits_of(cage: &Cage, solution: &Solution) -> Vec<Digit> {
    cage.cells().map(|cell| solution[cell]).collect()
}

/// The clues that the solution's digits would meet on the cage. A hidden sign stays hidden.
fn clues_met_by(cage: &Cage, solution: &Solution) -> Vec<Clue> {
    let digits = digits_of(cage, solution);
    let typed = cage.clue().operation;
    let keeps_sign = matches!(typed, Operation::Given | Operation::Hidden);
    let operations = if keeps_sign { typed.readings(digits.len()) } else { &Operation::ARITHMETIC };
    let clue = |&operation: &Operation| {
        Some(Clue::new(operation.apply(&digits)?, if keeps_sign { typed } else { operation }))
    };
    operations.iter().filter_map(clue).collect()
}
