use super::{Narrator, Removal};
use crate::logic::{Argument, Effect};
use crate::puzzle::{Axis, Cells, Digit, Digits, Grid, Line};

impl Narrator<'_> {
    pub(super) fn set(&mut self, argument: Argument, line: Line, cells: Cells, removal: &Removal) {
        let area = line.cells(self.board.size);
        let effect = match argument {
            Argument::HiddenSet { digits, .. } => Effect::Only(cells, digits),
            _ => Effect::Not(removal.all.marked(), removal.all.digits()),
        };
        let scene = self.scene(area, cells, area, &removal.all);
        self.say(argument, effect, scene);
    }

    pub(super) fn fish(
        &mut self,
        digit: Digit,
        axis: Axis,
        base: Cells,
        cover: Cells,
        removal: &Removal,
    ) {
        let (size, area, only) = (self.board.size, base | cover, Digits::only(digit));
        let lines = |axis: Axis, cells| {
            axis.lines(size).filter(|line| line.cells(size).is_within(cells)).collect()
        };
        let mut scene = self.scene(area, self.board.places_of(only, base), area, &removal.all);
        scene.candidates = scene.candidates.and(&Grid::spread(only, area));
        let argument = Argument::Fish {
            digit,
            axis,
            base: lines(axis, base),
            cover: lines(axis.crossing(), cover),
        };
        self.say(argument, Effect::Not(removal.all.marked(), only), scene);
    }
}
