use super::cages::short_list;
use super::{Narrator, Removal};
use crate::logic::board::Slot;
use crate::logic::techniques::part::Part;
use crate::logic::techniques::totals::{self, Measure};
use crate::logic::{Argument, Effect, Share, Split, Total, Ways};
use crate::puzzle::{Cells, Grid, Line};

impl Narrator<'_> {
    /// A step for each share that takes thought, one for the total, and one for what the rest
    /// means to its cages, unless it is a single cell's.
    pub(super) fn total(&mut self, pair: [Line; 2], measure: Measure, removal: &Removal) {
        let (size, region) = (self.board.size, totals::region(self.board.size, pair));
        let lines = if pair[0] == pair[1] { pair[..1].to_vec() } else { pair.to_vec() };
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for slot in self.board.slots_in(region).copied().collect::<Vec<Slot>>() {
            let (part, placed) = (slot.cells & region, slot.cells & region & self.placed());
            if let Some(share) = totals::known_share(self.board, &slot, region, measure) {
                known.push(share);
                if part != placed && slot.cells.len() > 1 && measure.stated(&slot, region).is_none()
                {
                    self.share(slot.cells, region, &lines, measure, share);
                }
            } else {
                known.extend(placed.map(|cell| measure.of(self.board.marks.candidates[cell])));
                unknown.push(slot.cells);
            }
        }
        let cages: Cells = unknown.iter().copied().collect();
        let left = cages & region & self.board.marks.open;
        let whole = measure.of_lines(size, pair);
        let rest =
            known.iter().try_fold(whole, |rest, &share| measure.rest(rest, share)).unwrap_or(0);
        let whole = if measure == Measure::Parity { size.line_sum() } else { whole };
        let mut total = Total { lines, measure, whole, known, left, rest, sequel: None };
        if left.len() == 1 {
            let scene = self.scene(region, left, left, &removal.all);
            return self.say(Argument::Total(total), self.effect(removal), scene);
        }
        let mut conclusion = self.rest(&unknown, left, measure, rest);
        if total.known.is_empty() && measure != Measure::Parity {
            total.sequel = Some(Box::new(conclusion));
            conclusion = Argument::Total(total);
        } else {
            let scene = self.scene(region, left, Cells::EMPTY, &Grid::NONE);
            self.say(Argument::Total(total), Effect::None, scene);
        }
        let scene = self.scene(cages, removal.wanted.marked(), cages, &removal.all);
        self.say(conclusion, self.effect(removal), scene);
    }

    fn share(&mut self, cells: Cells, region: Cells, lines: &[Line], measure: Measure, value: u64) {
        let cage = self.cage(cells);
        let lines = if cells.is_within(region) { Vec::new() } else { lines.to_vec() };
        let mut scene = self.scene(cells | region, cells & region, cells, &Grid::NONE);
        scene.candidates = self.fitted(cells, &scene.candidates);
        let share = Share { cage, ways: self.ways(cage), lines, measure, value };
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
            let cages = [self.cage(first), self.cage(second)];
            return Argument::Split(Split { cages, shares, pairs, measure, rest });
        }
        let cells: Cells = unknown.iter().copied().collect();
        let part = Part::new(cells, left);
        let fillings =
            self.board.fitting(cells).filter(|&each| measure.of(part.digits(each)) == rest);
        let ways = short_list(cells, fillings).map_or(Ways::Many, Ways::Fitting);
        Argument::Remainder { cage: self.cage(cells), ways }
    }
}
