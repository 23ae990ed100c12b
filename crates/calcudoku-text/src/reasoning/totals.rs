//! Sums, products and parity of houses.

use calcudoku_core::logic::{Measure, Place, Share, Split, Total};
use calcudoku_core::puzzle::{Cage, Operation, Rules};

use super::voice::{Voice, capital};
use crate::language::sentence;
use crate::names::{self, OR};

/// The most shares of two cages to list, and the most ways to pair them.
const MOST_SHARES: usize = 10;
const MOST_PAIRS: usize = 6;

/// `11+8` or `12×5`.
fn terms(measure: Measure, values: &[u64]) -> String {
    let operation = if measure == Measure::Product { Operation::Multiply } else { Operation::Add };
    values.iter().map(u64::to_string).collect::<Vec<_>>().join(operation.sign())
}

impl Voice {
    /// `add up to 21`, `multiply to 720` or `have an odd sum`.
    fn amount(self, measure: Measure, value: u64) -> String {
        match measure {
            Measure::Sum => sentence!(self.0, "add up to {value}", "danno per somma {value}"),
            Measure::Product => {
                sentence!(self.0, "multiply to {value}", "danno per prodotto {value}")
            }
            Measure::Parity if value % 2 == 1 => {
                sentence!(self.0, "have an odd sum", "hanno somma dispari")
            }
            Measure::Parity => sentence!(self.0, "have an even sum", "hanno somma pari"),
        }
    }

    pub(super) fn share(self, share: &Share) -> String {
        let (ways, amount) =
            (self.ways(&share.cage, &share.ways), self.amount(share.measure, share.value));
        if share.houses.is_empty() {
            return sentence!(
                self.0,
                "{ways}. Its digits always {amount}.",
                "{ways}. In ogni caso le sue cifre {amount}."
            );
        }
        let in_houses = self.in_houses(share.houses);
        sentence!(
            self.0,
            "{ways}. Its digits {in_houses} always {amount}.",
            "{ways}. In ogni caso le sue cifre {in_houses} {amount}.",
        )
    }

    pub(super) fn total(self, rules: Rules, total: &Total, sequel: Option<String>) -> String {
        let Total { measure, left, rest, .. } = *total;
        let whole = self
            .amount(if measure == Measure::Parity { Measure::Sum } else { measure }, total.whole);
        let (in_houses, known, count) =
            (self.in_houses(total.houses), self.known(total), left.len());
        let rest = match (count, measure, rest) {
            (1, Measure::Parity, 0) => {
                sentence!(self.0, "this cell is even", "questa casella è pari")
            }
            (1, Measure::Parity, _) => {
                sentence!(self.0, "this cell is odd", "questa casella è dispari")
            }
            (1, ..) => sentence!(self.0, "this cell is {rest}", "questa casella vale {rest}"),
            _ => {
                let amount = self.amount(measure, rest);
                sentence!(self.0, "these {count} cells {amount}", "queste {count} caselle {amount}")
            }
        };
        let sequel = sequel.unwrap_or_else(|| format!("{known} {rest}."));
        if rules.box_shape().is_some() {
            let (each, sum) = (rules.size().house_sum(), total.whole);
            let times = if sum == each {
                String::new()
            } else {
                format!("{}×{each} = ", total.houses.len())
            };
            return sentence!(
                self.0,
                "By the rule of {each}, the digits {in_houses} add up to {times}{sum}. {sequel}",
                "Per la regola del {each}, le cifre {in_houses} danno per somma {times}{sum}. {sequel}",
            );
        }
        sentence!(
            self.0,
            "The digits {in_houses} {whole}. {sequel}",
            "Le cifre {in_houses} {whole}. {sequel}"
        )
    }

    /// `The other cells make 11+8 = 19, so`.
    fn known(self, total: &Total) -> String {
        let (values, measure) = (&total.known, total.measure);
        let value: u64 =
            if measure == Measure::Product { values.iter().product() } else { values.iter().sum() };
        let made = match values.len() {
            0 => return sentence!(self.0, "So", "Quindi"),
            _ if measure == Measure::Parity => self.amount(measure, value),
            1 => sentence!(self.0, "make {value}", "danno {value}"),
            _ => {
                let terms = terms(measure, values);
                sentence!(self.0, "make {terms} = {value}", "danno {terms} = {value}")
            }
        };
        sentence!(self.0, "The other cells {made}, so", "Le altre caselle {made}, quindi")
    }

    pub(super) fn sticking_out(self, cage: &Cage, made: u64) -> String {
        let (clue, target) = (cage.clue(), cage.clue().target);
        let rest = target.saturating_sub(made);
        sentence!(
            self.0,
            "That makes {made} of the {clue} cage, so its cell that sticks out is {target}−{made} = {rest}.",
            "Così la gabbia {clue} arriva a {made}, quindi la sua casella che sporge vale {target}−{made} = {rest}.",
        )
    }

    /// `the 12× cage`, or `the cell in row 2, column 3`.
    fn part(self, part: Place) -> String {
        match part {
            Place::Cage(cage) => {
                let clue = cage.clue();
                sentence!(self.0, "the {clue} cage", "la gabbia {clue}")
            }
            Place::Cell(cell) => {
                let cell = names::cell(self.0, cell);
                sentence!(self.0, "the cell in {cell}", "la casella in {cell}")
            }
            Place::House(house) => self.the_house(house),
            Place::Totals(houses) => self.the_houses(houses),
        }
    }

    pub(super) fn split(self, split: &Split, effect: &str) -> String {
        let ([first, second], rest) = (split.parts.map(|part| self.part(part)), split.rest);
        let pairs =
            names::list(self.0, split.pairs.iter().map(|pair| terms(split.measure, pair)), OR);
        if split.pairs.len() > MOST_PAIRS {
            return sentence!(
                self.0,
                "However {first} and {second} share that {rest}, {effect}.",
                "Comunque {first} e {second} si dividano quel totale di {rest}, {effect}.",
            );
        }
        let first = capital(first);
        if split.shares[0].len() + split.shares[1].len() > MOST_SHARES {
            return sentence!(
                self.0,
                "{first} and {second} can share that {rest} only as {pairs}, so {effect}.",
                "{first} e {second} possono dare {rest} solo come {pairs}, quindi {effect}.",
            );
        }
        let [one, other] = split.shares.each_ref().map(|shares| names::list(self.0, shares, OR));
        sentence!(
            self.0,
            "{first} can give {one}, and {second} can give {other}. Only {pairs} makes {rest}, so {effect}.",
            "{first} può dare {one}, e {second} può dare {other}. Si ottiene {rest} solo con {pairs}, quindi {effect}.",
        )
    }
}
