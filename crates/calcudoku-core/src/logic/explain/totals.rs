use super::{Narrator, Removal};
use crate::logic::board::Slot;
use crate::logic::techniques::totals::{self, Measure};
use crate::logic::{Argument, Effect, Share, Total};
use crate::puzzle::{Cells, Grid, Line};

impl Narrator<'_> {
    /// A step for each share that takes thought, then one for the total.
    pub(super) fn total(&mut self, pair: [Line; 2], measure: Measure, removal: &Removal) {
        let region = totals::region(self.board.size, pair);
        let lines = if pair[0] == pair[1] { pair[..1].to_vec() } else { pair.to_vec() };
        let (mut known, mut left, mut in_play) = (Vec::new(), Cells::EMPTY, Cells::EMPTY);
        for slot in self.board.slots_in(region).copied().collect::<Vec<Slot>>() {
            let part = slot.cells & region;
            let open = part & self.board.marks.open;
            if let Some(share) = totals::known_share(self.board, &slot, region, measure) {
                known.push(share);
                if !open.is_empty() && measure.stated(&slot, region).is_none() {
                    self.share(slot.cells, region, &lines, measure, share);
                }
            } else {
                let placed = (part - open).flat_map(|cell| self.board.marks.candidates[cell]);
                known.extend(placed.map(|digit| measure.of(std::iter::once(digit))));
                left |= open;
                in_play |= slot.cells;
            }
        }
        let size = self.board.size;
        let whole = measure.of_lines(size, pair);
        let rest = known.iter().try_fold(whole, |rest, &share| measure.rest(rest, share));
        let scene = self.scene(region | in_play, left, in_play, &removal.all);
        let whole = if measure == Measure::Parity { size.line_sum() } else { whole };
        let argument =
            Argument::Total(Total { lines, measure, whole, known, left, rest: rest.unwrap_or(0) });
        self.say(argument, self.effect(removal), scene);
    }

    fn share(&mut self, cells: Cells, region: Cells, lines: &[Line], measure: Measure, value: u64) {
        let cage = self.cage(cells);
        let lines = if cells.is_within(region) { Vec::new() } else { lines.to_vec() };
        let mut scene = self.scene(cells | region, cells & region, cells, &Grid::NONE);
        scene.candidates = self.fitted(cells, &scene.candidates);
        let share = Share { cage, ways: self.ways(cage), lines, measure, value };
        self.say(Argument::Share(share), Effect::None, scene);
    }
}
