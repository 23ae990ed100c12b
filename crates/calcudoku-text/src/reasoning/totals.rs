//! Sums, products and parity of lines.

use calcudoku_core::logic::{Effect, Measure, Share, Total};
use calcudoku_core::puzzle::Operation;

use super::voice::{Voice, capital};
use crate::language::sentence;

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
        if share.lines.is_empty() {
            return sentence!(
                self.0,
                "{ways}. Its digits always {amount}.",
                "{ways}. In ogni caso le sue cifre {amount}."
            );
        }
        let in_lines = self.in_lines(&share.lines);
        sentence!(
            self.0,
            "{ways}. Its digits {in_lines} always {amount}.",
            "{ways}. In ogni caso le sue cifre {in_lines} {amount}.",
        )
    }

    pub(super) fn total(self, total: &Total, effect: Effect, clause: &str) -> String {
        let Total { measure, left, rest, .. } = *total;
        let (in_lines, whole) = (self.in_lines(&total.lines), self.whole(total));
        let start = capital(sentence!(
            self.0,
            "the digits {in_lines} {whole}",
            "le cifre {in_lines} {whole}"
        ));
        let (known, count, amount) = (self.known(total), left.len(), self.amount(measure, rest));
        match left.single() {
            Some(cell) if measure != Measure::Parity => {
                let rest = sentence!(
                    self.0,
                    "the cell left over is {rest}",
                    "la casella che resta vale {rest}"
                );
                match effect {
                    Effect::Is(other, _) if other == cell => {
                        sentence!(self.0, "{start}. {known} {rest}.", "{start}. {known} {rest}.")
                    }
                    _ => sentence!(
                        self.0,
                        "{start}. {known} {rest}, and {clause}.",
                        "{start}. {known} {rest}, e {clause}."
                    ),
                }
            }
            Some(_) => {
                let parity = if rest == 1 {
                    sentence!(self.0, "odd", "dispari")
                } else {
                    sentence!(self.0, "even", "pari")
                };
                sentence!(
                    self.0,
                    "{start}. {known} the cell left over is {parity}, and {clause}.",
                    "{start}. {known} la casella che resta è {parity}, e {clause}.",
                )
            }
            None => sentence!(
                self.0,
                "{start}. {known} these {count} cells {amount}. With their clues, {clause}.",
                "{start}. {known} queste {count} caselle {amount}. Viste le loro gabbie, {clause}.",
            ),
        }
    }

    fn whole(self, total: &Total) -> String {
        let measure = if total.measure == Measure::Parity { Measure::Sum } else { total.measure };
        self.amount(measure, total.whole)
    }

    /// `The other cells make 11 + 8 = 19, so`.
    fn known(self, total: &Total) -> String {
        let (values, measure) = (&total.known, total.measure);
        let operation =
            if measure == Measure::Product { Operation::Multiply } else { Operation::Add };
        let value: u64 =
            if measure == Measure::Product { values.iter().product() } else { values.iter().sum() };
        let terms = values.iter().map(u64::to_string).collect::<Vec<_>>().join(operation.sign());
        match values.len() {
            0 => sentence!(self.0, "So", "Quindi"),
            _ if measure == Measure::Parity => {
                let amount = self.amount(measure, value);
                sentence!(
                    self.0,
                    "The other cells {amount}, so",
                    "Le altre caselle {amount}, quindi"
                )
            }
            1 => sentence!(
                self.0,
                "The other cells make {value}, so",
                "Le altre caselle danno {value}, quindi"
            ),
            _ => sentence!(
                self.0,
                "The other cells make {terms} = {value}, so",
                "Le altre caselle danno {terms} = {value}, quindi"
            ),
        }
    }
}
