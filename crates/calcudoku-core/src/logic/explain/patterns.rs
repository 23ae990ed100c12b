use super::{Narrator, Removal};
use crate::logic::{Argument, Effect, Wing};
use crate::puzzle::{Axis, Cells, Digit, Digits, Grid, House};

impl Narrator<'_> {
    pub(super) fn set(
        &mut self,
        argument: Argument,
        house: House,
        cells: Cells,
        removal: &Removal,
    ) {
        let area = self.board.rules.cells(house);
        let effect = match argument {
            Argument::HiddenSet { digits, .. } => Effect::Only(cells, digits),
            _ => Effect::Not(removal.all.marked(), removal.all.digits()),
        };
        let scene = self.scene(area, cells, area, &removal.all);
        self.say(argument, effect, scene);
    }

    pub(super) fn confined(&mut self, of: House, to: House, removal: &Removal) {
        let ([own, other], digits) =
            ([of, to].map(|it| self.board.rules.cells(it)), removal.all.digits());
        let places = self.board.places_of(digits, own & self.board.marks.open);
        let mut scene = self.scene(own | other, places, own, &removal.all);
        scene.candidates = scene.candidates.and(&Grid::spread(digits, own));
        self.say(
            Argument::Confined { of, to, digits },
            Effect::Not(removal.all.marked(), digits),
            scene,
        );
    }

    pub(super) fn wing(&mut self, wing: Wing, removal: &Removal) {
        let (cells, struck) = (wing.cells(), removal.all.marked());
        let is_in_pivot = self.board.marks.candidates[wing.pivot].contains(wing.common);
        let scene = self.scene(cells | struck, cells, cells, &removal.all);
        self.say(
            Argument::Wing { wing, is_in_pivot },
            Effect::Not(struck, Digits::only(wing.common)),
            scene,
        );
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
            axis.lines(size)
                .filter(|line| line.cells(size).is_within(cells))
                .map(House::Line)
                .collect()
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
