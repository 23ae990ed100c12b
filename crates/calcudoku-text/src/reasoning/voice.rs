//! The parts that the sentences of reasoning are made of.

use calcudoku_core::logic::{Effect, Obstacle};
use calcudoku_core::puzzle::{Axis, Cells, Digits, House, Houses};

use crate::language::sentence;
use crate::names::{self, AND, HouseWords, OR};
use crate::{Language, Phrase};

/// Speaks of reasoning in one language.
#[derive(Clone, Copy)]
pub(crate) struct Voice(pub Language);

impl Voice {
    /// `1, 2 and 5`.
    pub fn all(self, digits: Digits) -> String {
        names::list(self.0, digits, AND)
    }

    /// `1, 2 or 5`.
    pub fn any(self, digits: Digits) -> String {
        names::list(self.0, digits, OR)
    }

    /// `row 3`, with the article that Italian needs.
    pub fn the_house(self, house: House) -> String {
        self.the_houses(Houses::only(house))
    }

    /// `in row 3`.
    pub fn in_house(self, house: impl Into<House>) -> String {
        self.in_houses(Houses::only(house.into()))
    }

    /// `rows 3 and 4`, of houses that are all of one kind.
    pub fn the_houses(self, houses: Houses) -> String {
        self.numbered(houses, |words| words.the)
    }

    /// `in rows 3 and 4`.
    pub fn in_houses(self, houses: Houses) -> String {
        self.numbered(houses, |words| words.in_the)
    }

    fn numbered(self, houses: Houses, lead: fn(&HouseWords) -> [Phrase; 2]) -> String {
        let words = names::house_words(houses.first().and_then(House::axis));
        let number = usize::from(houses.len() > 1);
        let [lead, noun] =
            [lead(&words), [words.one, words.several]].map(|it| self.0.say(it[number]));
        format!("{lead}{noun} {}", names::list(self.0, houses.map(|it| it.place() + 1), AND))
    }

    /// `row`, `column` or `box`.
    pub fn kind(self, axis: Option<Axis>) -> &'static str {
        self.0.say(names::house_words(axis).one)
    }

    /// `row 2 already has 1 and 4, and column 3 has 2`.
    pub fn obstacles(self, obstacles: &[Obstacle]) -> String {
        let mut text = String::new();
        for (place, obstacle) in obstacles.iter().enumerate() {
            let (house, digits) = (self.the_house(obstacle.house), self.all(obstacle.digits));
            text += &match place {
                0 => sentence!(self.0, "{house} already has {digits}", "{house} ha già {digits}"),
                _ if place + 1 < obstacles.len() => {
                    sentence!(self.0, ", {house} has {digits}", ", {house} ha {digits}")
                }
                _ => sentence!(self.0, ", and {house} has {digits}", ", e {house} ha {digits}"),
            };
        }
        text
    }

    /// A clause to follow "so".
    pub fn effect(self, effect: Effect) -> String {
        let (cells, digits, is_kept) = match effect {
            Effect::Is(cell, digit) => (Cells::only(cell), Digits::only(digit), true),
            Effect::Only(cells, digits) => (cells, digits, true),
            Effect::Not(cells, digits) => (cells, digits, false),
            Effect::None | Effect::Struck(_) => {
                return sentence!(
                    self.0,
                    "the digits struck out are impossible",
                    "le cifre barrate sono impossibili"
                );
            }
        };
        let digits = self.any(digits);
        match (cells.len(), is_kept) {
            (1, true) => sentence!(self.0, "this cell is {digits}", "questa casella vale {digits}"),
            (1, false) => sentence!(
                self.0,
                "this cell cannot be {digits}",
                "questa casella non può valere {digits}"
            ),
            (_, true) => sentence!(
                self.0,
                "these cells can only be {digits}",
                "queste caselle possono valere solo {digits}"
            ),
            (_, false) => sentence!(
                self.0,
                "these cells cannot be {digits}",
                "queste caselle non possono valere {digits}"
            ),
        }
    }
}

/// The clause as the start of a sentence. Every clause starts with a plain letter.
pub(crate) fn capital(mut clause: String) -> String {
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    clause
}
