//! Gathering the evidence for a route, and turning it into steps.

mod cages;
mod chains;
mod patterns;
mod singles;
mod totals;

use super::reason::Reason;
use super::trace::Route;
use super::{Argument, Board, Effect, Obstacle, Scene, Step};
use crate::puzzle::{Cell, Cells, Digits, Grid};

/// The steps of a route, the last of which places its digit. The board goes along with them.
pub(super) fn steps(board: &mut Board, route: &Route) -> Vec<Step> {
    let single = route.single;
    let mut narrator = Narrator { board, steps: Vec::new() };
    for (reason, wanted) in &route.reasons {
        narrator.reason(*reason, wanted);
        // A total says nothing of a cage whose share an earlier step happened to settle. What it
        // would have said then follows from cage fit.
        for cell in wanted.and(&narrator.board.marks.candidates).marked() {
            narrator.reason(Reason::CageFit { cage: narrator.board.cage_at(cell).cells }, wanted);
        }
    }
    if narrator.steps.last().is_none_or(|step| step.effect != Effect::Is(single.cell, single.digit))
    {
        narrator.single(single);
    }
    let mut steps = narrator.steps;
    if let Some(last) = steps.last_mut() {
        last.scene.placed = Some((single.cell, single.digit));
    }
    board.place(single.cell, single.digit);
    steps
}

struct Narrator<'a> {
    board: &'a mut Board,
    steps: Vec<Step>,
}

/// The candidates that a reason removes.
struct Removal {
    all: Grid<Digits>,
    /// Those that the route needs, which the sentence names.
    wanted: Grid<Digits>,
}

impl Narrator<'_> {
    fn reason(&mut self, reason: Reason, wanted: &Grid<Digits>) {
        let all = reason.rules_out(self.board).and(&self.board.marks.candidates);
        let removal = Removal { all, wanted: all.and(wanted) };
        if removal.wanted == Grid::NONE {
            // An earlier step did this in passing.
            return;
        }
        match reason {
            Reason::CageFit { cage } => self.cage_fit(cage, &removal),
            Reason::LargeCage { cage } => self.large_cage(cage, &removal),
            Reason::Confined { of, to } => self.confined(of, to, &removal),
            Reason::Wing(wing) => self.wing(wing, &removal),
            Reason::Pointing { cage, house } => self.pointing(cage, house, &removal),
            Reason::Claiming { cage, house } => self.claiming(cage, house, &removal),
            Reason::NakedSet { house, cells, digits } => {
                self.set(Argument::NakedSet { house, digits }, house, cells, &removal);
            }
            Reason::HiddenSet { house, cells, digits } => {
                self.set(Argument::HiddenSet { house, digits }, house, cells, &removal);
            }
            Reason::Total { houses, measure } => self.total(houses, measure, &removal),
            Reason::Fish { digit, axis, base, cover } => {
                self.fish(digit, axis, base, cover, &removal)
            }
            Reason::Chain { cell, digit, through } => self.chain(cell, digit, through, &removal),
        }
        self.board.strike(&all);
    }

    /// The shortest true way to say what the route needs of a removal.
    fn effect(&self, removal: &Removal) -> Effect {
        let (cells, lost) = (removal.wanted.marked(), removal.wanted.digits());
        let left = self.board.marks.candidates.minus(&removal.all).within(cells).digits();
        // The scene strikes all that these cells lose, so the sentence names it too.
        let gone = removal.all.within(cells).digits() - left;
        match (cells.single(), left.single()) {
            (Some(cell), Some(digit)) => Effect::Is(cell, digit),
            _ if left.intersects(lost) => Effect::Struck(cells),
            _ if left.len() < gone.len() => Effect::Only(cells, left),
            _ => Effect::Not(cells, gone),
        }
    }

    /// A scene that draws the candidates of the cells `shown`, and strikes those `removed`.
    fn scene(&self, area: Cells, subject: Cells, shown: Cells, removed: &Grid<Digits>) -> Scene {
        let shown = (shown | removed.marked()) & self.board.marks.open;
        let candidates = self.board.marks.candidates.within(shown).minus(removed);
        Scene { area, subject, candidates, removed: *removed, placed: None }
    }

    fn say(&mut self, argument: Argument, effect: Effect, scene: Scene) {
        self.steps.push(Step { argument, effect, scene });
    }

    /// The cells of the grid that have their digit.
    fn placed(&self) -> Cells {
        self.board.size.cells() - self.board.marks.open
    }

    /// The houses whose placed digits account for these missing candidates, and the cells that
    /// hold those digits.
    fn obstacles(&self, missing: &Grid<Digits>) -> (Vec<Obstacle>, Cells) {
        let (rules, mut missing) = (self.board.rules, *missing);
        let (mut obstacles, mut holders) = (Vec::new(), Cells::EMPTY);
        for house in rules.houses() {
            let placed = rules.cells(house) & self.placed();
            let digits = self.board.digits_in(placed) & missing.within(rules.cells(house)).digits();
            if !digits.is_empty() {
                obstacles.push(Obstacle { house, digits });
                holders |= self.board.places_of(digits, placed);
                missing = missing.minus(&Grid::spread(digits, rules.cells(house)));
            }
        }
        (obstacles, holders)
    }

    /// The digits placed in the cell's houses.
    fn seen_from(&self, cell: Cell) -> Digits {
        self.board.digits_in(self.board.rules.peers(cell) & self.placed())
    }
}
