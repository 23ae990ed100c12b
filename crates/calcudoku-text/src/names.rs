//! What the parts of a puzzle are called.

use std::fmt::Display;

use calcudoku_core::puzzle::{Axis, Cell, Level, Line, Size};

use crate::language::{phrases, sentence};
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

/// `6×6 Medium`, or the size alone for a puzzle from elsewhere.
pub fn size_and_level(language: Language, size: Size, of_level: Option<Level>) -> String {
    match of_level {
        Some(of_level) => format!("{size} {}", language.say(level(of_level))),
        None => size.to_string(),
    }
}

/// `row 3`, counting from 1.
pub fn line(language: Language, line: Line) -> String {
    let number = line.index() + 1;
    match line.axis() {
        Axis::Row => sentence!(language, "row {number}", "riga {number}"),
        Axis::Column => sentence!(language, "column {number}", "colonna {number}"),
    }
}

/// `row 3, column 4`.
pub fn cell(language: Language, cell: Cell) -> String {
    let [row, column] = cell.lines().map(|each| line(language, each));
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
