//! A supposed digit, followed until it fails.

use calcudoku_core::logic::{Compulsion, Contradiction, Ways};
use calcudoku_core::puzzle::{Cage, Digit, Puzzle};

use super::voice::Voice;
use crate::language::sentence;
use crate::names::{self, AND};

impl Voice {
    pub(super) fn suppose(self, digit: Digit) -> String {
        sentence!(
            self.0,
            "Suppose that this cell were {digit}, and see what would follow.",
            "Supponiamo che questa casella valga {digit} e vediamo che cosa succede.",
        )
    }

    pub(super) fn follows(
        self,
        digit: Digit,
        compulsion: Compulsion,
        ways: &Ways,
        cages: &[Cage],
    ) -> String {
        let given = self.given(cages);
        match (compulsion, cages, ways) {
            (Compulsion::Cage, [cage], Ways::Fitting(ways)) => {
                let (clue, sums) = (cage.clue(), self.sums(cage, ways));
                sentence!(
                    self.0,
                    "Then the {clue} cage would have to be {sums}, with the {digit} in this cell.",
                    "Allora la gabbia {clue} dovrebbe essere {sums}, con la cifra {digit} in questa casella.",
                )
            }
            (Compulsion::House(house), ..) => {
                let house = self.the_house(house);
                sentence!(
                    self.0,
                    "Then{given} {house} would have only this place for its {digit}.",
                    "Allora{given} {house} avrebbe solo questo posto per la cifra {digit}.",
                )
            }
            _ => sentence!(
                self.0,
                "Then{given} this cell would have only {digit} left.",
                "Allora{given} a questa casella resterebbe solo la cifra {digit}.",
            ),
        }
    }

    /// `, given what the 12× and 5+ cages could hold,` or nothing.
    fn given(self, cages: &[Cage]) -> String {
        let clues = names::list(self.0, cages.iter().map(Cage::clue), AND);
        match cages.len() {
            0 => String::new(),
            1 => sentence!(
                self.0,
                ", given what the {clues} cage could hold,",
                ", per via della gabbia {clues},"
            ),
            _ => sentence!(
                self.0,
                ", given what the {clues} cages could hold,",
                ", per via delle gabbie {clues},"
            ),
        }
    }

    pub(super) fn refuted(
        self,
        puzzle: &Puzzle,
        contradiction: Contradiction,
        cages: &[Cage],
        effect: &str,
    ) -> String {
        let given = self.given(cages);
        let failure = match contradiction {
            Contradiction::Cell(cell) => {
                let cell = names::cell(self.0, cell);
                sentence!(
                    self.0,
                    "the cell in {cell} would have no digit left",
                    "alla casella in {cell} non resterebbe nessuna cifra"
                )
            }
            Contradiction::Cage(cell) => {
                let clue: String =
                    puzzle.cage_at(cell).iter().map(|cage| cage.clue().to_string()).collect();
                sentence!(
                    self.0,
                    "the {clue} cage could not be filled",
                    "la gabbia {clue} non si potrebbe riempire"
                )
            }
            Contradiction::House(house, digit) => {
                let house = self.the_house(house);
                sentence!(
                    self.0,
                    "{house} would have no place for its {digit}",
                    "{house} non avrebbe posto per la cifra {digit}"
                )
            }
        };
        sentence!(
            self.0,
            "But then{given} {failure}. So we supposed wrongly: {effect}.",
            "Ma allora{given} {failure}. L’ipotesi era sbagliata: {effect}.",
        )
    }
}
