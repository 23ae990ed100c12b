//! Singles, and the patterns that need no cage.

use calcudoku_core::logic::{Obstacle, Wing};
use calcudoku_core::puzzle::{Axis, Digit, Digits, House, Houses, Rules};

use super::voice::{Voice, capital};
use crate::language::sentence;
use crate::names;

impl Voice {
    pub(super) fn last_in_house(self, house: House, digit: &str) -> String {
        let house = capital(self.the_house(house));
        sentence!(
            self.0,
            "{house} has every digit but {digit}, so its last cell is {digit}.",
            "{house} ha tutte le cifre tranne {digit}, quindi l’ultima casella vale {digit}.",
        )
    }

    pub(super) fn naked_single(
        self,
        obstacles: &[Obstacle],
        earlier: Digits,
        effect: &str,
    ) -> String {
        let (held, ruled_out) = (capital(self.obstacles(obstacles)), self.all(earlier));
        if earlier.is_empty() {
            sentence!(
                self.0,
                "{held}. Only one digit is left, so {effect}.",
                "{held}. Resta una sola cifra, quindi {effect}."
            )
        } else if obstacles.is_empty() {
            sentence!(
                self.0,
                "We have ruled out {ruled_out} here, so {effect}.",
                "Qui abbiamo escluso {ruled_out}, quindi {effect}."
            )
        } else {
            sentence!(
                self.0,
                "{held}. We have also ruled out {ruled_out} here, so {effect}.",
                "{held}. Qui abbiamo escluso anche {ruled_out}, quindi {effect}.",
            )
        }
    }

    pub(super) fn hidden_single(
        self,
        rules: Rules,
        house: House,
        digit: &str,
        is_crossed: bool,
    ) -> String {
        let (crossing, house) =
            (self.kind(house.axis().map(Axis::crossing)), capital(self.the_house(house)));
        if is_crossed && rules.box_shape().is_some() {
            sentence!(
                self.0,
                "{house} needs its {digit}. Every other empty cell there shares a row, column or box with a lit {digit}, so it goes here.",
                "{house} deve contenere la cifra {digit}. Ogni altra sua casella vuota ce l’ha già nella propria riga, colonna o riquadro, quindi va qui.",
            )
        } else if is_crossed {
            sentence!(
                self.0,
                "{house} needs its {digit}. Every other empty cell there already has {digit} in its {crossing}, so it goes here.",
                "{house} deve contenere la cifra {digit}. Ogni altra sua casella vuota ce l’ha già nella propria {crossing}, quindi va qui.",
            )
        } else {
            sentence!(
                self.0,
                "{house} needs its {digit}, and no other cell there can still take it. So it goes here.",
                "{house} deve contenere la cifra {digit}, e nessun’altra sua casella può più ospitarla. Quindi va qui.",
            )
        }
    }

    pub(super) fn naked_set(self, house: House, digits: Digits) -> String {
        let (count, all, any, in_house) =
            (digits.len(), self.all(digits), self.any(digits), self.in_house(house));
        sentence!(
            self.0,
            "These {count} cells can hold only {all}, so between them they use those digits up. No other cell {in_house} can be {any}.",
            "Queste {count} caselle possono contenere solo {all}, quindi si spartiscono quelle cifre. Nessun’altra casella {in_house} può valere {any}.",
        )
    }

    pub(super) fn hidden_set(self, house: House, digits: Digits) -> String {
        let (count, all, in_house) =
            (digits.len(), self.all(digits), capital(self.in_house(house)));
        sentence!(
            self.0,
            "{in_house}, only these {count} cells can take {all}. That leaves them no room for any other digit.",
            "{in_house}, solo queste {count} caselle possono ospitare {all}. Non vi resta posto per altre cifre.",
        )
    }

    pub(super) fn confined(self, of: House, to: House, digits: Digits) -> String {
        let (of, in_other, all, any) =
            (capital(self.the_house(of)), self.in_house(to), self.all(digits), self.any(digits));
        sentence!(
            self.0,
            "{of} can have its {all} only in these cells, which are all {in_other}. So no other cell {in_other} is {any}.",
            "{of} può avere {all} solo in queste caselle, che sono tutte {in_other}. Quindi nessun’altra casella {in_other} vale {any}.",
        )
    }

    pub(super) fn wing(self, Wing { pivot, tips, common }: Wing, is_in_pivot: bool) -> String {
        let (pivot, [(_, one), (_, other)]) = (names::cell(self.0, pivot), tips);
        let cases = sentence!(
            self.0,
            "If the cell in {pivot} is {one}, the {one}-or-{common} cell that it sees is {common}. If it is {other}, the {other}-or-{common} cell is {common}.",
            "Se la casella in {pivot} vale {one}, quella con {one} o {common} che essa vede vale {common}. Se vale {other}, tocca a quella con {other} o {common}.",
        );
        match is_in_pivot {
            true => sentence!(
                self.0,
                "{cases} Or it is {common} itself. So no cell that sees all three is {common} (XYZ-wing).",
                "{cases} Oppure vale essa stessa {common}. Quindi nessuna casella che le vede tutte e tre vale {common} (XYZ-wing).",
            ),
            false => sentence!(
                self.0,
                "{cases} So no cell that sees both of those is {common} (XY-wing).",
                "{cases} Quindi nessuna casella che le vede entrambe vale {common} (XY-wing).",
            ),
        }
    }

    pub(super) fn fish(self, digit: Digit, axis: Axis, base: Houses, cover: Houses) -> String {
        let name = if base.len() == 2 { "X-wing" } else { "swordfish" };
        let (base, in_cover) = (capital(self.the_houses(base)), self.in_houses(cover));
        let (along, across) = (self.kind(Some(axis)), self.kind(Some(axis.crossing())));
        sentence!(
            self.0,
            "{base} can take {digit} only {in_cover}. Each {along} uses up one {across}, so no other cell in those {across}s is {digit} ({name}).",
            "{base} possono ospitare la cifra {digit} solo {in_cover}. Ogni {along} occupa una {across}, quindi lì nessun’altra casella vale {digit} ({name}).",
        )
    }
}
