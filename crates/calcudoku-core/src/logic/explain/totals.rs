use super::cages::short_list;
use super::{Narrator, Removal};
use crate::logic::board::LaidCage;
use crate::logic::techniques::part::Part;
use crate::logic::techniques::totals::{self, Measure};
use crate::logic::{Argument, Effect, Place, Share, Split, Total, Ways};
use crate::puzzle::{Cells, Grid, Houses};

impl Narrator<'_> {
    /// A step for each share that takes thought, one for the total, and one for what the rest
    /// means to its cages, unless it is a single cell's.
    pub(super) fn total(&mut self, houses: Houses, measure: Measure, removal: &Removal) {
        let (size, region) = (self.board.size, self.board.rules.region(houses));
        let (mut known, mut unknown, mut listed) = (Vec::new(), Vec::new(), region);
        for cage in totals::large_within(self.board, region) {
            known.push(cage.clue().target);
            listed -= cage.cells();
        }
        for laid in self.board.cages_in(listed).copied().collect::<Vec<LaidCage>>() {
            let (part, placed) = (laid.cells & region, laid.cells & region & self.placed());
            if let Some(share) = totals::known_share(self.board, &laid, region, measure) {
                known.push(share);
                if part != placed && laid.cells.len() > 1 && measure.stated(&laid, region).is_none()
                {
                    self.share(laid.cells, region, houses, measure, share);
                }
            } else {
                known.extend(placed.map(|cell| measure.of(self.board.marks.candidates[cell])));
                unknown.push(laid.cells);
            }
        }
        let cages: Cells = unknown.iter().copied().collect();
        let left = cages & region & self.board.marks.open;
        let whole = measure.of_houses(size, houses);
        let rest =
            known.iter().try_fold(whole, |rest, &share| measure.rest(rest, share)).unwrap_or(0);
        let whole = if measure == Measure::Parity { size.house_sum() } else { whole };
        let mut total = Total { houses, measure, whole, known, left, rest, sequel: None };
        if left.len() == 1 {
            let scene = self.scene(region, left, left, &removal.all);
            return self.say(Argument::Total(total), self.effect(removal), scene);
        }
        // The sentence for a cell that sticks out speaks of that cell alone.
        let beyond = removal.all.within(cages - left);
        let wants_only_beyond = beyond != Grid::NONE && removal.wanted.within(left) == Grid::NONE;
        let made = self
            .made_without_one(cages, left, measure, rest)
            .filter(|_| unknown.len() == 1 && wants_only_beyond);
        let (mut conclusion, spoken) = match made {
            Some(made) => (
                Argument::StickingOut { cage: self.cage(cages), made },
                &Removal { all: beyond, wanted: beyond },
            ),
            None => (self.rest(&unknown, left, measure, rest), removal),
        };
        if total.known.is_empty() && measure != Measure::Parity {
            total.sequel = Some(Box::new(conclusion));
            conclusion = Argument::Total(total);
        } else {
            let scene = self.scene(region, left, Cells::EMPTY, &Grid::NONE);
            self.say(Argument::Total(total), Effect::None, scene);
        }
        let scene = self.scene(cages | region, spoken.wanted.marked(), cages, &removal.all);
        self.say(conclusion, self.effect(spoken), scene);
    }

    fn share(&mut self, cells: Cells, region: Cells, houses: Houses, measure: Measure, value: u64) {
        let cage = self.cage(cells);
        let houses = if cells.is_within(region) { Houses::EMPTY } else { houses };
        let mut scene = self.scene(cells | region, cells & region, cells, &Grid::NONE);
        scene.candidates = self.fitted(cells, &scene.candidates);
        let share = Share { cage, ways: self.ways(cage), houses, measure, value };
        self.say(Argument::Share(share), Effect::None, scene);
    }

    /// How the cells left, which lie in one cage or two, can come to the rest.
    fn rest(&self, unknown: &[Cells], left: Cells, measure: Measure, rest: u64) -> Argument {
        if let &[first, second] = unknown {
            let shares = [first, second]
                .map(|cage| totals::possible_shares(self.board, cage, left, measure));
            let pair = |&share: &u64| {
                let other = measure.rest(rest, share).filter(|other| shares[1].contains(other))?;
                Some([share, other])
            };
            let pairs = shares[0].iter().filter_map(pair).collect();
            let part = |cage: Cells| {
                (cage & left).single().map_or(Place::Cage(self.cage(cage)), Place::Cell)
            };
            return Argument::Split(Split {
                parts: [first, second].map(part),
                shares,
                pairs,
                measure,
                rest,
            });
        }
        let cells: Cells = unknown.iter().copied().collect();
        let (cage, part) = (self.cage(cells), Part::new(cells, left));
        let fillings =
            self.board.fitting(cells).filter(|&each| measure.of(part.digits(each)) == rest);
        let ways = short_list(cells, fillings).map_or(Ways::Many, Ways::Fitting);
        Argument::Remainder { cage, ways }
    }

    /// What a cage that adds comes to without its one open cell that is not `left`, if it has one.
    fn made_without_one(
        &self,
        cage: Cells,
        left: Cells,
        measure: Measure,
        rest: u64,
    ) -> Option<u64> {
        let cell = ((cage & self.board.marks.open) - left).single()?;
        measure.stated(self.board.cage_at(cell), cage).filter(|_| measure == Measure::Sum)?;
        let placed = (cage & self.placed()).flat_map(|cell| self.board.marks.candidates[cell]);
        Some(rest + measure.of(placed))
    }
}
