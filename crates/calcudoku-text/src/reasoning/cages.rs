//! What a cage can hold, alone and against a house.

use calcudoku_core::logic::{CageFit, Ways};
use calcudoku_core::puzzle::{Cage, Clue, Digit, Digits, House, Operation};

use super::voice::{Voice, capital};
use crate::language::sentence;
use crate::names::{self, AND, OR};

/// `2×6`, in the operation that makes the target.
fn sum(clue: Clue, digits: &[Digit]) -> String {
    let mut readings = clue.operation.readings(digits.len()).iter().copied();
    let operation = readings.find(|each| each.apply(digits) == Some(clue.target));
    let mut terms: Vec<String> = digits.iter().map(Digit::to_string).collect();
    if matches!(operation, Some(Operation::Subtract | Operation::Divide)) {
        terms.reverse();
    }
    terms.join(operation.unwrap_or(clue.operation).sign())
}

impl Voice {
    /// `2×6 or 3×4`.
    pub(super) fn sums(self, cage: &Cage, ways: &[Vec<Digit>]) -> String {
        names::list(self.0, ways.iter().map(|way| sum(cage.clue(), way)), OR)
    }

    /// A sentence, with no full stop, that lists the ways or speaks of them all.
    pub(super) fn ways(self, cage: &Cage, ways: &Ways) -> String {
        let clue = cage.clue();
        match ways {
            Ways::All { placed, ways } if placed.is_empty() => {
                let sums = self.sums(cage, ways);
                sentence!(
                    self.0,
                    "The {clue} cage must be {sums}",
                    "La gabbia {clue} deve essere {sums}"
                )
            }
            Ways::All { placed, ways } => {
                let (placed, sums) = (names::list(self.0, placed, AND), self.sums(cage, ways));
                sentence!(
                    self.0,
                    "The {clue} cage already has {placed}, so it must be {sums}",
                    "La gabbia {clue} ha già {placed}, perciò deve essere {sums}",
                )
            }
            Ways::Fitting(ways) => {
                let sums = self.sums(cage, ways);
                sentence!(
                    self.0,
                    "With the digits that its cells can still take, the {clue} cage must be {sums}",
                    "Con le cifre ancora possibili nelle sue caselle, la gabbia {clue} deve essere {sums}",
                )
            }
            Ways::Many => sentence!(
                self.0,
                "Try the ways to make {clue} from the digits that its cells can still take",
                "Prova i modi di ottenere {clue} con le cifre ancora possibili nelle sue caselle",
            ),
        }
    }

    pub(super) fn cage_fit(self, fit: &CageFit, effect: &str) -> String {
        let ways = self.ways(&fit.cage, &fit.ways);
        let held = capital(self.obstacles(&fit.obstacles));
        if let (Some(way), false) = (&fit.survivor, held.is_empty()) {
            let way = sum(fit.cage.clue(), way);
            return sentence!(
                self.0,
                "{ways}. {held}, so only {way} fits, and {effect}.",
                "{ways}. {held}: resta solo {way}, e {effect}."
            );
        }
        match &fit.ways {
            Ways::Many => sentence!(
                self.0,
                "{ways}. Whichever you take, {effect}.",
                "{ways}. In ogni caso, {effect}."
            ),
            _ if !held.is_empty() => sentence!(
                self.0,
                "{ways}. {held}, so {effect}.",
                "{ways}. {held}, quindi {effect}."
            ),
            Ways::All { .. } if fit.is_by_position => sentence!(
                self.0,
                "{ways}. Equal digits cannot share a row or column, so {effect}.",
                "{ways}. Due cifre uguali non possono stare sulla stessa riga o colonna, quindi {effect}.",
            ),
            _ if fit.is_by_position => sentence!(
                self.0,
                "{ways}. For its other cells to make up the rest, {effect}.",
                "{ways}. Viste le altre sue caselle, {effect}.",
            ),
            _ => sentence!(self.0, "{ways}. So {effect}.", "{ways}. Quindi {effect}."),
        }
    }

    pub(super) fn large_cage(self, cage: &Cage, ways: &Ways, effect: &str) -> String {
        let ways = self.ways(cage, ways);
        sentence!(
            self.0,
            "{ways}. Each of those digits is in it exactly once, so {effect}.",
            "{ways}. Ognuna di quelle cifre vi compare una volta sola, quindi {effect}.",
        )
    }

    pub(super) fn pointing(self, cage: &Cage, ways: &Ways, house: House, digits: Digits) -> String {
        let (ways, in_house, kind) =
            (self.ways(cage, ways), self.in_house(house), self.kind(house.axis()));
        let (all, any) = (self.all(digits), self.any(digits));
        sentence!(
            self.0,
            "{ways}. The cage always puts {all} {in_house}, so no other cell of that {kind} is {any}.",
            "{ways}. La gabbia mette sempre {all} {in_house}, quindi nessun’altra casella lì vale {any}.",
        )
    }

    pub(super) fn claiming(
        self,
        cage: &Cage,
        ways: &Ways,
        house: House,
        digits: Digits,
        effect: &str,
    ) -> String {
        let (house, all, clue) = (capital(self.the_house(house)), self.all(digits), cage.clue());
        let claim = sentence!(
            self.0,
            "{house} can get its {all} only from the {clue} cage",
            "{house} può avere {all} solo nella gabbia {clue}",
        );
        let then = self.remainder(cage, ways, effect);
        format!("{claim}. {then}")
    }

    /// What is left of a cage once a house has had its say.
    pub(super) fn remainder(self, cage: &Cage, ways: &Ways, effect: &str) -> String {
        let clue = cage.clue();
        match ways {
            Ways::All { ways, .. } | Ways::Fitting(ways) => {
                let sums = self.sums(cage, ways);
                sentence!(
                    self.0,
                    "For that, the {clue} cage must be {sums}, and {effect}.",
                    "Per questo la gabbia {clue} deve essere {sums}, e {effect}.",
                )
            }
            Ways::Many => sentence!(
                self.0,
                "In every way to make {clue} that does so, {effect}.",
                "In tutti i modi di ottenere {clue} che lo rispettano, {effect}.",
            ),
        }
    }
}
