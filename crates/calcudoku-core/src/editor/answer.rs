//! The search's findings as messages, so that it can run on another thread.
//!
//! Both ends are one release and know the puzzle, so a message holds only places and digits.

use serde::{Deserialize, Serialize};

use crate::logic::{Depth, grade};
use crate::puzzle::{Cage, Cell, Clue, Digit, Operation, Puzzle, Size, Solution, Variant};
use crate::search::{Budget, Diagnosis, Mend, Verdict, diagnose, solve};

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
    Diagnosis {
        unfillable: Vec<usize>,
        mends: Vec<Change>,
        wider: Vec<Change>,
        other: Option<usize>,
        is_complete: bool,
    },
}

/// The places of the old cages, the new ones, the givens, and whether the puzzle is then unique.
type Change = (Vec<usize>, Vec<NewCage>, Vec<(usize, u64)>, bool);
/// The places of its cells, its target and the place of its operation.
type NewCage = (Vec<usize>, u64, usize);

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
    } else if let Some(diagnosis) = diagnose(puzzle, &verdict, Budget::DEFAULT) {
        let place = |cage: &Cage| cage.head().index();
        let new_cage = |cage: &Cage| {
            let Clue { target, operation } = cage.clue();
            (cage.cells().map(Cell::index).collect(), target, operation as usize)
        };
        let given =
            |&(cell, digit): &(Cell, Option<Digit>)| (cell.index(), digit.map_or(0, Digit::value));
        let change = |Mend { old, new, givens, is_unique }: &Mend| {
            let (old, new) = (old.iter().map(place).collect(), new.iter().map(new_cage).collect());
            (old, new, givens.iter().map(given).collect(), *is_unique)
        };
        send(Message::Diagnosis {
            unfillable: diagnosis.unfillable.iter().map(place).collect(),
            mends: diagnosis.mends.iter().map(change).collect(),
            wider: diagnosis.wider_reading.iter().map(change).collect(),
            other: diagnosis.other_game.map(|variant| variant as usize),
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
    let cell = |place: usize| Size::MAX.cells().nth(place);
    let cage = |place: usize| puzzle.cage_at(cell(place)?).copied();
    let new_cage = |(cells, target, operation): NewCage| {
        let operation = puzzle.rules().variant().operations().find(|&it| it as usize == operation);
        let cells = cells.into_iter().filter_map(cell).collect();
        Cage::new(cells, Clue::new(target, operation.unwrap_or(Operation::Given)))
    };
    let mend = |(old, new, givens, is_unique): Change| {
        let given = |(place, digit)| Some((cell(place)?, Digit::new(digit)));
        Some(Mend {
            old: old.into_iter().map(cage).collect::<Option<_>>()?,
            new: new.into_iter().map(new_cage).collect::<Option<_>>()?,
            givens: givens.into_iter().map(given).collect::<Option<_>>()?,
            is_unique,
        })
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
        Message::Diagnosis { unfillable, mends, wider, other, is_complete } => {
            Answer::Diagnosis(Diagnosis {
                unfillable: unfillable.into_iter().map(cage).collect::<Option<_>>()?,
                mends: mends.into_iter().map(mend).collect::<Option<_>>()?,
                wider_reading: wider.into_iter().map(mend).collect::<Option<_>>()?,
                other_game: other.and_then(|place| Variant::ALL.get(place).copied()),
                is_complete,
            })
        }
    })
}
