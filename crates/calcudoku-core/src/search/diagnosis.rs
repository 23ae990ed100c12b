//! Why a puzzle has no solution, and what would give it one.

use super::inquiry::Inquiry;
use super::mend::{across_wall, clues_met, parts_keeping_clue};
use super::rule::{Demand, Rule};
use super::{Budget, Mend, Verdict, slips, tree};
use crate::puzzle::{Cage, Cells, Clue, Operation, Puzzle, Size, list_fillings};

/// What stands between a puzzle and its having exactly one solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    /// The cages that no digits can fill, even on an empty grid.
    pub unfillable: Vec<Cage>,
    /// Changes to one clue or wall that each give the puzzle a solution. Those that give it exactly
    /// one come first, then the likeliest slips.
    pub mends: Vec<Mend>,
    /// New clues that make it solvable if a hidden operation on three or more cells may also be
    /// `−` or `÷`: the signs that those cages then take. Empty if that reading does not help.
    pub wider_reading: Vec<Mend>,
    /// Whether the budget let it try everything, so that an empty list proves something.
    pub is_complete: bool,
}

impl Diagnosis {
    /// The most mends that a diagnosis lists.
    pub const MOST_MENDS: usize = 5;

    /// The cells of the cages that its likeliest finding blames.
    pub fn suspects(&self) -> Cells {
        let cells = |mend: &Mend| mend.old.iter().map(Cage::cells).collect::<Cells>();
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

/// The cells of some cages that a brief search proves cannot all be filled, none of which could be
/// left out. The cages need not cover the grid.
pub fn clash(size: Size, cages: &[Cage]) -> Option<Cells> {
    let is_clash = |cages: &[Cage]| {
        let rules: Vec<Rule> = cages.iter().map(Rule::from).collect();
        tree::search(size, &rules, &mut Budget::of_steps(300_000)) == Verdict::None
    };
    let mut blamed = is_clash(cages).then(|| cages.to_vec())?;
    for cage in cages {
        let others: Vec<Cage> = blamed.iter().copied().filter(|other| other != cage).collect();
        if is_clash(&others) {
            blamed = others;
        }
    }
    Some(blamed.iter().map(Cage::cells).collect())
}

/// Looks for the slip in a puzzle whose verdict was [`Verdict::None`].
pub fn diagnose(puzzle: &Puzzle, budget: Budget) -> Diagnosis {
    let (mut inquiry, cages) = (Inquiry::new(puzzle, budget), puzzle.cages());
    let mut unfillable = cages.to_vec();
    unfillable.retain(|cage| inquiry.search(&[cage.into()]) == Verdict::None);
    let wider_reading = wider_reading(&mut inquiry);
    // Cages can be at fault only if the rest of the puzzle has a solution without them.
    let without = |inquiry: &mut Inquiry, suspects: &[Cage]| {
        let has_all = unfillable.iter().all(|cage| suspects.contains(cage));
        has_all.then(|| inquiry.search_with(suspects, &[])).filter(|it| *it != Verdict::None)
    };
    for &cage in cages {
        if let Some(unclued) = without(&mut inquiry, &[cage]) {
            try_clues(&mut inquiry, cage, &unclued);
            try_parting(&mut inquiry, cage);
        }
    }
    for (place, &one) in cages.iter().enumerate() {
        let touches = |other: &&Cage| !(one.cells().neighbours() & other.cells()).is_empty();
        for &other in cages[..place].iter().filter(touches) {
            if without(&mut inquiry, &[one, other]).is_some() {
                let ways = [(one, other), (other, one)];
                for change in ways.map(|(from, to)| across_wall(from, to, inquiry.signs)).concat() {
                    inquiry.keep_best([change]);
                }
            }
        }
    }
    Diagnosis { unfillable, wider_reading, ..inquiry.found }
}

fn wider_reading(inquiry: &mut Inquiry) -> Vec<Mend> {
    let cages = inquiry.puzzle.cages();
    let is_wide =
        |cage: &&Cage| cage.clue().operation == Operation::Hidden && cage.cells().len() > 2;
    if !cages.iter().any(|cage| is_wide(&cage)) {
        return Vec::new();
    }
    let mut rules: Vec<Rule> = cages.iter().map(Rule::from).collect();
    for (rule, cage) in rules.iter_mut().zip(cages).filter(|(_, cage)| is_wide(cage)) {
        rule.demand = Demand::AnyOperation(cage.clue().target);
    }
    let verdict = inquiry.search(&rules);
    let Some(solution) = verdict.solutions().next() else { return Vec::new() };
    let signed = |&cage: &Cage| {
        let signs = [Operation::Hidden, Operation::Subtract, Operation::Divide];
        let mut clues = clues_met(cage.cells(), &signs, solution).into_iter();
        let clue =
            clues.find(|it| it.target == cage.clue().target).filter(|&it| it != cage.clue())?;
        let is_unique = matches!(verdict, Verdict::Unique(_));
        Some(Mend { is_unique, ..Mend::new(&[cage], &[(cage.cells(), clue)])? })
    };
    cages.iter().filter(is_wide).filter_map(signed).collect()
}

/// Tries each other sign, and keeps the best other target. A hidden sign stays hidden.
fn try_clues(inquiry: &mut Inquiry, cage: Cage, unclued: &Verdict) {
    let typed = cage.clue();
    let is_signed = Operation::ARITHMETIC.contains(&typed.operation);
    let signs: &[Operation] = if is_signed { &Operation::ARITHMETIC } else { &[typed.operation] };
    let mut clues: Vec<Clue> =
        unclued.solutions().flat_map(|it| clues_met(cage.cells(), signs, it)).collect();
    if matches!(unclued, Verdict::Several(..)) {
        // Two solutions are only a sample, so the likely slips are tried as well.
        clues.extend(slips::likely(typed));
    }
    let mut keep_best = |is_wanted: &dyn Fn(&&Clue) -> bool| {
        let wanted = clues.iter().filter(is_wanted);
        inquiry.keep_best(wanted.filter_map(|&clue| Mend::new(&[cage], &[(cage.cells(), clue)])))
    };
    let mut is_mended = keep_best(&|clue| clue.operation == typed.operation);
    for &operation in signs {
        is_mended |= keep_best(&|&&clue| clue == Clue { operation, ..typed });
    }
    // Changing both halves of a clue is a last resort.
    if !is_mended {
        keep_best(&|_| true);
    }
}

/// Tries the cage as two, of which one lost its wall and its clue.
fn try_parting(inquiry: &mut Inquiry, cage: Cage) {
    for kept in parts_keeping_clue(cage) {
        let (parted, signs) = (cage.cells() - kept.cells(), inquiry.signs);
        let verdict = inquiry.search_with(&[cage], &[kept]);
        let clues = verdict.solutions().flat_map(|solution| clues_met(parted, signs, solution));
        let kept = (kept.cells(), kept.clue());
        inquiry.keep_best(clues.filter_map(|clue| Mend::new(&[cage], &[kept, (parted, clue)])));
    }
}
