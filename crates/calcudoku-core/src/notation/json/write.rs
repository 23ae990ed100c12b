use serde::Serialize;

use crate::deal::Dealt;
use crate::notation::{Letters, Reading, share};
use crate::puzzle::{Axis, Cage, Digit, Givens, Level, Puzzle, Solution};
use crate::search::Verdict;

/// Sentences that go with a verdict. Those that are empty are left out.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Remarks {
    /// What reading the text took for granted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Why there is no solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub diagnosis: Vec<String>,
    /// How hard the puzzle is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<String>,
    /// The reasoning that solves it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<String>,
}

type Rows = Vec<Vec<u64>>;

#[derive(Serialize)]
struct PuzzleObject {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'static str>,
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageObject>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<Vec<Vec<Option<u64>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Rows>,
}

#[derive(Serialize)]
struct CageObject {
    op: &'static str,
    target: u64,
    cells: Vec<[usize; 2]>,
}

#[derive(Serialize)]
struct VerdictObject<'a> {
    verdict: &'static str,
    solutions: Vec<Rows>,
    puzzle: PuzzleObject,
    code: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<Letters>,
    #[serde(flatten)]
    remarks: &'a Remarks,
}

/// The puzzle with its level and its solution, on one line.
pub fn write_dealt(dealt: &Dealt) -> String {
    let (level, solution) = (Some(dealt.level), Some(rows(&dealt.solution)));
    to_line(&PuzzleObject { level, solution, ..puzzle_object(&dealt.puzzle) })
}

/// The verdict, its solutions and the puzzle as it was read, on one line.
pub fn write_verdict(reading: &Reading, verdict: &Verdict, remarks: &Remarks) -> String {
    let (verdict, solutions) = (verdict_key(verdict), verdict.solutions().map(rows).collect());
    let (puzzle, letters) = (puzzle_object(&reading.puzzle), reading.letters());
    let code = share::encode(&reading.puzzle);
    to_line(&VerdictObject { verdict, solutions, puzzle, code, letters, remarks })
}

/// The verdict's name for programs.
pub const fn verdict_key(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Several(..) => "several",
        Verdict::None => "none",
        Verdict::Undecided => "undecided",
    }
}

fn puzzle_object(puzzle: &Puzzle) -> PuzzleObject {
    let (size, variant, givens) = (puzzle.size(), puzzle.rules().variant(), puzzle.givens());
    let rows = Axis::Row
        .lines(size)
        .map(|row| row.cells(size).map(|it| givens[it].map(Digit::value)).collect());
    PuzzleObject {
        game: variant.key_unless_default(),
        size: size.get(),
        level: None,
        cages: variant.has_cages().then(|| puzzle.cages().iter().map(cage_object).collect()),
        givens: (*givens != Givens::BLANK || !variant.has_cages()).then(|| rows.collect()),
        solution: None,
    }
}

fn cage_object(cage: &Cage) -> CageObject {
    let op = cage.clue().operation.plain_sign();
    let cells = cage.cells().map(|cell| [cell.row(), cell.column()]).collect();
    CageObject { op, target: cage.clue().target, cells }
}

fn rows(solution: &Solution) -> Rows {
    solution.rows().map(|row| row.map(|digit| digit.value()).collect()).collect()
}

/// Writing fails only on a map whose keys are not strings, and these objects have none.
fn to_line(object: &impl Serialize) -> String {
    serde_json::to_string(object).unwrap_or_default()
}
