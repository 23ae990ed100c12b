//! A page of reasoning, as data. `calcudoku-text` finds the words.

use super::{Cause, Conflict, Measure, Scene};
use crate::puzzle::{Axis, Cage, Cell, Cells, Digit, Digits, Line};

/// One thought: why, what follows, and what the board shows meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Why.
    pub argument: Argument,
    /// What follows.
    pub effect: Effect,
    /// What the board shows.
    pub scene: Scene,
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Argument {
    /// The cell is a cage by itself.
    Given(Cage),
    /// The line has one empty cell.
    LastInLine { line: Line },
    /// The cell's lines hold every other digit, or those not `earlier` ruled out.
    NakedSingle { obstacles: Vec<Obstacle>, earlier: Digits },
    /// The player's notes, or the steps to earlier digits, leave the cell one digit.
    LastCandidate,
    /// The digit has no other place in the line. It is `crossed` if each other empty cell sees
    /// the digit in its own crossing line.
    HiddenSingle { line: Line, crossed: bool },
    /// The cage can be filled only in some ways.
    CageFit(CageFit),
    /// Every way to fill the cage puts the digits in the line.
    Pointing { cage: Cage, ways: Ways, line: Line, digits: Digits },
    /// The line can hold the digits only in the cage, which leaves it these ways.
    Claiming { cage: Cage, ways: Ways, line: Line, digits: Digits },
    /// As many cells of the line as there are digits can hold only those.
    NakedSet { line: Line, digits: Digits },
    /// The digits have only as many places in the line.
    HiddenSet { line: Line, digits: Digits },
    /// A cage's share of the total that follows.
    Share(Share),
    /// Whole lines have a known total.
    Total(Total),
    /// The rest of that total leaves its one cage these ways.
    Remainder { cage: Cage, ways: Ways },
    /// The rest of that total is shared by two cages.
    Split(Split),
    /// The `base` lines, along `axis`, can hold the digit only in the `cover` lines.
    Fish { digit: Digit, axis: Axis, base: Vec<Line>, cover: Vec<Line> },
    /// A chain starts: suppose that the cell holds the digit.
    Suppose { digit: Digit },
    /// Then the cell, whose cage has these ways left, holds the digit. That rests on the digits
    /// so far, and on what these `cages` could then hold.
    Follows { digit: Digit, cause: Cause, ways: Ways, cages: Vec<Cage> },
    /// And then, with these `cages`, something breaks.
    Refuted { conflict: Conflict, cages: Vec<Cage> },
}

/// The evidence of a cage against its cells' candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageFit {
    /// The cage.
    pub cage: Cage,
    /// What it can hold.
    pub ways: Ways,
    /// The placed digits that, with [`Ways::All`], give the effect.
    pub obstacles: Vec<Obstacle>,
    /// The one way, of several, that those digits leave.
    pub survivor: Option<Vec<Digit>>,
    /// Whether the effect takes from a cell a digit that the cage may hold in another.
    pub is_by_position: bool,
}

/// What some cells of a cage come to, however it is filled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// The cage.
    pub cage: Cage,
    /// What it can hold.
    pub ways: Ways,
    /// The lines in which those cells lie. None if they are the whole cage.
    pub lines: Vec<Line>,
    /// What is totalled.
    pub measure: Measure,
    /// What they come to.
    pub value: u64,
}

/// The arithmetic of one or two whole lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    /// The lines.
    pub lines: Vec<Line>,
    /// What is totalled.
    pub measure: Measure,
    /// What the lines come to. For parity, their sum.
    pub whole: u64,
    /// The shares that are known.
    pub known: Vec<u64>,
    /// The other cells.
    pub left: Cells,
    /// What those come to.
    pub rest: u64,
    /// What that means to their cages, if no share is known and the total alone would say nothing.
    pub sequel: Option<Box<Argument>>,
}

/// How two cages can share the rest of a total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// The cages.
    pub cages: [Cage; 2],
    /// What each could give.
    pub shares: [Vec<u64>; 2],
    /// The shares that go together.
    pub pairs: Vec<[u64; 2]>,
    /// What is totalled.
    pub measure: Measure,
    /// What they must come to.
    pub rest: u64,
}

/// What a step concludes about the cells that its scene lights strongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing yet: it prepares the next step.
    None,
    /// The cell holds the digit.
    Is(Cell, Digit),
    /// Each of the cells holds one of these digits.
    Only(Cells, Digits),
    /// None of the cells holds any of these digits.
    Not(Cells, Digits),
    /// The cells lose different digits, which the scene strikes out.
    Struck(Cells),
}

/// The sets of digits that can fill a cage, each in rising order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ways {
    /// All that meet the clue.
    All {
        /// The digits placed in the cage, which each way includes.
        placed: Vec<Digit>,
        /// The ways.
        ways: Vec<Vec<Digit>>,
    },
    /// Those that also fit the candidates.
    Fitting(Vec<Vec<Digit>>),
    /// Too many to list.
    Many,
}

/// Digits that a line already holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// The line.
    pub line: Line,
    /// Those of its digits that matter.
    pub digits: Digits,
}

/// Where to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// At a cell.
    Cell(Cell),
    /// At a cage.
    Cage(Cage),
    /// Along a line, for the places of its digits.
    Line(Line),
    /// At the total of two lines, or of one that is named twice.
    Totals([Line; 2]),
}

impl Place {
    /// Where the last of these steps looks: at its cage, its line or else its cell.
    pub fn of(steps: &[Step]) -> Option<Self> {
        steps.iter().rev().find_map(|step| match &step.argument {
            Argument::Remainder { .. } | Argument::Split(_) => None,
            Argument::Given(cage) | Argument::CageFit(CageFit { cage, .. }) => {
                Some(Self::Cage(*cage))
            }
            Argument::LastInLine { line }
            | Argument::HiddenSingle { line, .. }
            | Argument::Claiming { line, .. } => Some(Self::Line(*line)),
            Argument::Total(Total { lines, .. }) => {
                Some(Self::Totals([*lines.first()?, *lines.last()?]))
            }
            _ => step.scene.subject.first().map(Self::Cell),
        })
    }
}
