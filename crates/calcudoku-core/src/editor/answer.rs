//! The search's findings as messages, so that it can run on another thread.
//!
//! Both ends are one release and know the puzzle, so a message holds only places and digits.

use serde::{Deserialize, Serialize};

use crate::logic::{Depth, grade};
use crate::puzzle::{Cage, Clue, Digit, Operation, Puzzle, Solution};
use crate::search::{Budget, Diagnosis, Mend, Verdict, diagnose, solve};

/// One finding about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It comes first.
    Verdict(Verdict),
    /// It follows a verdict of no solution, and may take longer.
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

/// A cage's place, its new target and sign, and whether the puzzle is then unique.
type Change = (usize, u64, String, bool);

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
    } else if verdict == Verdict::None {
        let diagnosis = diagnose(puzzle, Budget::DEFAULT);
        let place = |cage: &Cage| puzzle.cage_index(cage.head());
        let change = |&Mend { cage, clue, is_unique }: &Mend| {
            (place(&cage), clue.target, clue.operation.sign().to_owned(), is_unique)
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
    let mend = |(place, target, sign, is_unique): Change| {
        let operation = sign.chars().find_map(Operation::from_sign).unwrap_or(Operation::Given);
        Some(Mend { cage: cage(place)?, clue: Clue::new(target, operation), is_unique })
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
