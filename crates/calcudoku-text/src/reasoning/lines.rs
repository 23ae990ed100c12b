//! Singles, sets and fish.

use calcudoku_core::logic::Obstacle;
use calcudoku_core::puzzle::{Axis, Digit, Digits, Line};

use super::voice::{Voice, capital};
use crate::language::sentence;

impl Voice {
    pub(super) fn last_in_line(self, line: Line, digit: &str) -> String {
        let line = capital(self.the_line(line));
        sentence!(
            self.0,
            "{line} has every digit but {digit}, so its last cell is {digit}.",
            "{line} ha tutte le cifre tranne {digit}, quindi l’ultima casella vale {digit}.",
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

    pub(super) fn hidden_single(self, line: Line, digit: &str, is_crossed: bool) -> String {
        let (crossing, line) = (self.kind(line.axis().crossing()), capital(self.the_line(line)));
        if is_crossed {
            sentence!(
                self.0,
                "{line} needs its {digit}. Every other empty cell there already has {digit} in its {crossing}, so it goes here.",
                "{line} deve contenere la cifra {digit}. Ogni altra sua casella vuota ce l’ha già nella propria {crossing}, quindi va qui.",
            )
        } else {
            sentence!(
                self.0,
                "{line} needs its {digit}, and no other cell there can still take it. So it goes here.",
                "{line} deve contenere la cifra {digit}, e nessun’altra sua casella può più ospitarla. Quindi va qui.",
            )
        }
    }

    pub(super) fn naked_set(self, line: Line, digits: Digits) -> String {
        let (count, all, any, in_line) =
            (digits.len(), self.all(digits), self.any(digits), self.in_line(line));
        sentence!(
            self.0,
            "These {count} cells can hold only {all}, so between them they use those digits up. No other cell {in_line} can be {any}.",
            "Queste {count} caselle possono contenere solo {all}, quindi si spartiscono quelle cifre. Nessun’altra casella {in_line} può valere {any}.",
        )
    }

    pub(super) fn hidden_set(self, line: Line, digits: Digits) -> String {
        let (count, all, in_line) = (digits.len(), self.all(digits), capital(self.in_line(line)));
        sentence!(
            self.0,
            "{in_line}, only these {count} cells can take {all}. That leaves them no room for any other digit.",
            "{in_line}, solo queste {count} caselle possono ospitare {all}. Non vi resta posto per altre cifre.",
        )
    }

    pub(super) fn fish(self, digit: Digit, axis: Axis, base: &[Line], cover: &[Line]) -> String {
        let name = if base.len() == 2 { "X-wing" } else { "swordfish" };
        let (base, in_cover) = (capital(self.the_lines(base)), self.in_lines(cover));
        let (along, across) = (self.kind(axis), self.kind(axis.crossing()));
        sentence!(
            self.0,
            "{base} can take {digit} only {in_cover}. Each {along} uses up one {across}, so no other cell in those {across}s is {digit} ({name}).",
            "{base} possono ospitare la cifra {digit} solo {in_cover}. Ogni {along} occupa una {across}, quindi lì nessun’altra casella vale {digit} ({name}).",
        )
    }
}
