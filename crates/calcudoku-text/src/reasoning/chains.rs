//! A supposed digit, followed until it fails.

use calcudoku_core::logic::{Cause, Conflict, Ways};
use calcudoku_core::puzzle::{Cage, Digit, Puzzle};

use super::voice::Voice;
use crate::language::sentence;
use crate::names;

impl Voice {
    pub(super) fn suppose(self, digit: Digit) -> String {
        sentence!(
            self.0,
            "Suppose that this cell were {digit}, and see what would follow.",
            "Supponiamo che questa casella valga {digit} e vediamo che cosa succede.",
        )
    }

    pub(super) fn follows(self, cage: &Cage, ways: &Ways, digit: Digit, cause: Cause) -> String {
        match cause {
            Cause::Cell => sentence!(
                self.0,
                "Then this cell’s row and column would leave it only {digit}.",
                "Allora la riga e la colonna lascerebbero a questa casella solo {digit}.",
            ),
            Cause::Cage if let Ways::Fitting(ways) = ways => {
                let (clue, sums) = (cage.clue(), self.sums(cage, ways));
                sentence!(
                    self.0,
                    "Then the {clue} cage would have to be {sums}, with the {digit} in this cell.",
                    "Allora la gabbia {clue} dovrebbe essere {sums}, con la cifra {digit} in questa casella.",
                )
            }
            Cause::Cage => {
                let clue = cage.clue();
                sentence!(
                    self.0,
                    "Then the {clue} cage could be filled only with {digit} in this cell.",
                    "Allora la gabbia {clue} si potrebbe riempire solo con {digit} in questa casella.",
                )
            }
            Cause::Line(line) => {
                let line = self.the_line(line);
                sentence!(
                    self.0,
                    "Then {line} would have only this place for its {digit}.",
                    "Allora {line} avrebbe solo questo posto per la cifra {digit}.",
                )
            }
        }
    }

    pub(super) fn refuted(self, puzzle: &Puzzle, conflict: Conflict, effect: &str) -> String {
        let failure = match conflict {
            Conflict::Cell(cell) => {
                let cell = names::cell(self.0, cell);
                sentence!(
                    self.0,
                    "the cell in {cell} would have no digit left",
                    "alla casella in {cell} non resterebbe nessuna cifra"
                )
            }
            Conflict::Cage(cell) => {
                let clue = puzzle.cage_at(cell).clue();
                sentence!(
                    self.0,
                    "the {clue} cage could not be filled",
                    "la gabbia {clue} non si potrebbe riempire"
                )
            }
            Conflict::Line(line, digit) => {
                let line = self.the_line(line);
                sentence!(
                    self.0,
                    "{line} would have no place for its {digit}",
                    "{line} non avrebbe posto per la cifra {digit}"
                )
            }
        };
        sentence!(
            self.0,
            "But then {failure}. So we supposed wrongly: {effect}.",
            "Ma allora {failure}. L’ipotesi era sbagliata: {effect}.",
        )
    }
}
