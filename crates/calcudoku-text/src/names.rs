//! What the parts of a puzzle are called.

use std::fmt::Display;

use calcudoku_core::puzzle::{Axis, Cell, House, Level, Rules, Variant};

use crate::language::phrases;
use crate::{Language, Phrase};

phrases! {
    AND: "and", "e";
    OR: "or", "o";
}

/// A level's name.
pub const fn level(level: Level) -> Phrase {
    match level {
        Level::Easy => Phrase::new("Easy", "Facile"),
        Level::Medium => Phrase::new("Medium", "Medio"),
        Level::Hard => Phrase::new("Hard", "Difficile"),
        Level::Expert => Phrase::new("Expert", "Esperto"),
        Level::Master => Phrase::new("Master", "Maestro"),
        Level::Grandmaster => Phrase::new("Grandmaster", "Gran maestro"),
    }
}

/// A game's full name, which is the same in every language.
pub const fn game(variant: Variant) -> &'static str {
    ["Calcudoku", "Killer Sudoku", "Sudoku"][variant as usize]
}

/// A game's name where there is little room.
pub const fn short_game(variant: Variant) -> &'static str {
    ["Calcudoku", "Killer", "Sudoku"][variant as usize]
}

/// `6×6 Medium`, or the size alone for a puzzle from elsewhere.
pub fn size_and_level(language: Language, rules: Rules, of_level: Option<Level>) -> String {
    match of_level {
        Some(of_level) => format!("{} {}", rules.size(), language.say(level(of_level))),
        None => rules.size().to_string(),
    }
}

/// The same, after the game's name unless that is the site's own: `Killer 9×9 Hard`.
pub fn puzzle(language: Language, rules: Rules, of_level: Option<Level>) -> String {
    let name = size_and_level(language, rules, of_level);
    if rules.variant() == Variant::default() {
        name
    } else {
        format!("{} {name}", short_game(rules.variant()))
    }
}

/// The word for a kind of house, with the Italian forms that agree with it.
pub(crate) struct HouseWords {
    pub one: Phrase,
    pub several: Phrase,
    /// Nothing in English, where a house with a number takes no article.
    pub the: [Phrase; 2],
    pub in_the: [Phrase; 2],
}

/// The words for the houses that run along an axis, or for boxes.
pub(crate) const fn house_words(axis: Option<Axis>) -> HouseWords {
    let feminine = HouseWords {
        one: Phrase::new("row", "riga"),
        several: Phrase::new("rows", "righe"),
        the: [Phrase::new("", "la "), Phrase::new("", "le ")],
        in_the: [Phrase::new("in ", "nella "), Phrase::new("in ", "nelle ")],
    };
    match axis {
        Some(Axis::Row) => feminine,
        Some(Axis::Column) => HouseWords {
            one: Phrase::new("column", "colonna"),
            several: Phrase::new("columns", "colonne"),
            ..feminine
        },
        None => HouseWords {
            one: Phrase::new("box", "riquadro"),
            several: Phrase::new("boxes", "riquadri"),
            the: [Phrase::new("", "il "), Phrase::new("", "i ")],
            in_the: [Phrase::new("in ", "nel "), Phrase::new("in ", "nei ")],
        },
    }
}

/// `row 3` or `box 5`, counting from 1.
pub fn house(language: Language, house: House) -> String {
    format!("{} {}", language.say(house_words(house.axis()).one), house.place() + 1)
}

/// `row 3, column 4`.
pub fn cell(language: Language, cell: Cell) -> String {
    let [row, column] = cell.lines().map(|line| house(language, line.into()));
    format!("{row}, {column}")
}

/// `1, 2 and 5`, with [`AND`] or [`OR`] before the last item.
pub fn list<T: Display>(
    language: Language,
    items: impl IntoIterator<Item = T>,
    joiner: Phrase,
) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    join(&items, language.say(joiner))
}

fn join(items: &[String], joiner: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {joiner} {last}", first.join(", ")),
        _ => items.concat(),
    }
}
