//! A page of reasoning, as data. `calcudoku-text` finds the words.

use super::{Compulsion, Contradiction, Measure, Scene};
use crate::puzzle::{Axis, Cage, Cell, Cells, Digit, Digits, House, Houses};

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
    /// The house has one empty cell.
    LastInHouse { house: House },
    /// The cell's houses hold every other digit, or those not `earlier` ruled out.
    NakedSingle { obstacles: Vec<Obstacle>, earlier: Digits },
    /// The player's notes, or the steps to earlier digits, leave the cell one digit.
    LastCandidate,
    /// The digit has no other place in the house. It is `crossed` if each other empty cell sees
    /// the digit in another of its houses.
    HiddenSingle { house: House, crossed: bool },
    /// The cage can be filled only in some ways.
    CageFit(CageFit),
    /// A cage of different digits, too large to list, can hold only these.
    LargeCage { cage: Cage, ways: Ways },
    /// These digits `of` one house can be only where it crosses the house that they are confined `to`.
    Confined { of: House, to: House, digits: Digits },
    /// Every way to fill the cage puts the digits in the house.
    Pointing { cage: Cage, ways: Ways, house: House, digits: Digits },
    /// The house can hold the digits only in the cage, which leaves it these ways.
    Claiming { cage: Cage, ways: Ways, house: House, digits: Digits },
    /// As many cells of the house as there are digits can hold only those.
    NakedSet { house: House, digits: Digits },
    /// The digits have only as many places in the house.
    HiddenSet { house: House, digits: Digits },
    /// A cage's share of the total that follows.
    Share(Share),
    /// Whole houses have a known total.
    Total(Total),
    /// The rest of that total leaves its one cage these ways.
    Remainder { cage: Cage, ways: Ways },
    /// The rest of that total leaves the one open cell of its cage that sticks out of the houses.
    /// `made` is what the cage's other cells come to.
    StickingOut { cage: Cage, made: u64 },
    /// The rest of that total is shared by two cages.
    Split(Split),
    /// The `base` lines, along `axis`, can hold the digit only in the `cover` lines.
    Fish { digit: Digit, axis: Axis, base: Houses, cover: Houses },
    /// Whichever digit its pivot takes, the wing holds its common digit. If `is_in_pivot`, that
    /// digit may be the pivot's own.
    Wing { wing: Wing, is_in_pivot: bool },
    /// A chain starts: suppose that the cell holds the digit.
    Suppose { digit: Digit },
    /// Then the cell, whose cage has these ways left, holds the digit. That rests on the digits
    /// so far, and on what these `cages` could then hold.
    Follows { digit: Digit, compulsion: Compulsion, ways: Ways, cages: Vec<Cage> },
    /// And then, with these `cages`, something breaks.
    Refuted { contradiction: Contradiction, cages: Vec<Cage> },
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
    /// The houses in which those cells lie. None if they are the whole cage.
    pub houses: Houses,
    /// What is totalled.
    pub measure: Measure,
    /// What they come to.
    pub value: u64,
}

/// The arithmetic of whole houses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    /// The houses, which are all of one kind.
    pub houses: Houses,
    /// What is totalled.
    pub measure: Measure,
    /// What the houses come to. For parity, their sum.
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
    /// The two cages, or the cell of one that has only one there.
    pub parts: [Place; 2],
    /// What each could give.
    pub shares: [Vec<u64>; 2],
    /// The shares that go together.
    pub pairs: Vec<[u64; 2]>,
    /// What is totalled.
    pub measure: Measure,
    /// What they must come to.
    pub rest: u64,
}

/// A cell and two that it sees, which have three digits between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wing {
    /// The cell that sees the other two.
    pub pivot: Cell,
    /// Those two, each with the digit that it has besides the common one.
    pub tips: [(Cell, Digit); 2],
    /// The digit that both tips have.
    pub common: Digit,
}

impl Wing {
    pub(super) const fn cells(self) -> Cells {
        Cells::only(self.pivot).with(self.tips[0].0).with(self.tips[1].0)
    }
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

/// Digits that a house already holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// The house.
    pub house: House,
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
    /// In a house, for the places of its digits.
    House(House),
    /// At the total of some houses.
    Totals(Houses),
}

impl Place {
    /// Where the last of these steps looks: at its cage, its house or else its cell.
    pub fn of(steps: &[Step]) -> Option<Self> {
        steps.iter().rev().find_map(|step| match &step.argument {
            Argument::Remainder { .. } | Argument::StickingOut { .. } | Argument::Split(_) => None,
            Argument::Wing { wing, .. } => Some(Self::Cell(wing.pivot)),
            Argument::Given(cage)
            | Argument::LargeCage { cage, .. }
            | Argument::CageFit(CageFit { cage, .. }) => Some(Self::Cage(*cage)),
            Argument::LastInHouse { house }
            | Argument::HiddenSingle { house, .. }
            | Argument::Confined { of: house, .. }
            | Argument::Claiming { house, .. } => Some(Self::House(*house)),
            Argument::Total(Total { houses, .. }) => Some(Self::Totals(*houses)),
            _ => step.scene.subject.first().map(Self::Cell),
        })
    }
}
