//! The search's findings as messages, so that it can run on another thread.
//!
//! Both ends are one release and know the puzzle, so a message holds only places and digits.

use serde::{Deserialize, Serialize};

use crate::logic::{Depth, grade};
use crate::puzzle::{Cage, Cell, Clue, Digit, Operation, Puzzle, Solution};
use crate::search::{Budget, Diagnosis, Mend, Verdict, diagnose, solve, tighten};

/// One finding about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It comes first.
    Verdict(Verdict),
    /// It follows a verdict of no solution or of several, and may take longer.
    Diagnosis(Diagnosis),
    /// It follows a verdict of one solution: how deep the reasoning goes, if it is enough.
    Grade(Option<Depth>),
}

#[derive(Serialize, Deserialize)]
enum Message {
    Solutions(Vec<Vec<u64>>),
    Undecided,
    Grade(Option<usize>),
    Diagnosis { unfillable: Vec<usize>, mends: Vec<Change>, wider: Vec<Change>, is_complete: bool },
}

/// The places of the old cages, the new ones, and whether the puzzle is then unique.
type Change = (Vec<usize>, Vec<NewCage>, bool);
/// The rows and columns of its cells, its target and its sign.
type NewCage = (Vec<(usize, usize)>, u64, String);

/// Works on the puzzle, and sends each answer as soon as it is known.
pub fn work_out(puzzle: &Puzzle, send: &mut dyn FnMut(String)) {
    let mut send = |message| send(serde_json::to_string(&message).unwrap_or_default());
    let verdict = solve(puzzle, Budget::DEFAULT);
    let digits = |solution: &Solution| solution.rows().flatten().map(Digit::value).collect();
    send(match verdict {
        Verdict::Undecided => Message::Undecided,
        _ => Message::Solutions(verdict.solutions().map(digits).collect()),
    });
    if let Verdict::Unique(_) = verdict {
        send(Message::Grade(grade(puzzle).map(|depth| depth as usize)));
    } else if verdict != Verdict::Undecided {
        let diagnosis = match verdict {
            Verdict::None => diagnose(puzzle, Budget::DEFAULT),
            _ => tighten(puzzle, &verdict, Budget::DEFAULT),
        };
        let place = |cage: &Cage| puzzle.cage_index(cage.head());
        let new_cage = |cage: &Cage| {
            let cells = cage.cells().map(|cell| (cell.row(), cell.column())).collect();
            (cells, cage.clue().target, cage.clue().operation.sign().to_owned())
        };
        let change = |Mend { old, new, is_unique }: &Mend| {
            (old.iter().map(place).collect(), new.iter().map(new_cage).collect(), *is_unique)
        };
        send(Message::Diagnosis {
            unfillable: diagnosis.unfillable.iter().map(place).collect(),
            mends: diagnosis.mends.iter().map(change).collect(),
            wider: diagnosis.wider_reading.iter().map(change).collect(),
            is_complete: diagnosis.is_complete,
        });
    }
}

/// Reads a message that [`work_out`] sent about this puzzle.
pub fn read(puzzle: &Puzzle, message: &str) -> Option<Answer> {
    let solution = |digits: &[u64]| {
        let mut digits = digits.iter();
        Solution::new(puzzle.size(), |_| Digit::new(*digits.next()?))
    };
    let cage = |place: usize| puzzle.cages().get(place).copied();
    let new_cage = |(cells, target, sign): NewCage| {
        let operation = sign.chars().find_map(Operation::from_sign).unwrap_or(Operation::Given);
        let cells = cells.into_iter().filter_map(|(row, column)| Cell::new(row, column));
        Cage::new(cells.collect(), Clue::new(target, operation))
    };
    let mend = |(old, new, is_unique): Change| {
        let old = old.into_iter().map(cage).collect::<Option<_>>()?;
        Some(Mend { old, new: new.into_iter().map(new_cage).collect::<Option<_>>()?, is_unique })
    };
    Some(match serde_json::from_str(message).ok()? {
        Message::Grade(depth) => {
            Answer::Grade(depth.and_then(|depth| Depth::ALL.get(depth).copied()))
        }
        Message::Undecided => Answer::Verdict(Verdict::Undecided),
        Message::Solutions(solutions) => Answer::Verdict(match &solutions[..] {
            [] => Verdict::None,
            [only] => Verdict::Unique(solution(only)?),
            [first, second, ..] => Verdict::Several(solution(first)?, solution(second)?),
        }),
        Message::Diagnosis { unfillable, mends, wider, is_complete } => {
            Answer::Diagnosis(Diagnosis {
                unfillable: unfillable.into_iter().map(cage).collect::<Option<_>>()?,
                mends: mends.into_iter().map(mend).collect::<Option<_>>()?,
                wider_reading: wider.into_iter().map(mend).collect::<Option<_>>()?,
                is_complete,
            })
        }
    })
}
