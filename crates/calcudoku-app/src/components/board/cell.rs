//! One cell of the board.

use calcudoku_core::puzzle::{Cell, Digit, Digits, Draft, Size};
use calcudoku_text::{Language, board};
use leptos::prelude::*;

use super::{Look, Shade};

/// What a cell shows and says whatever is written in it.
#[derive(PartialEq)]
pub struct Place {
    cell: Cell,
    language: Language,
    /// Its cage, as a screen reader says it.
    cage: Option<String>,
    /// The clue in its corner, if it is the first cell of its cage.
    clue: Option<String>,
}

impl Place {
    pub fn new(language: Language, draft: &Draft, cell: Cell) -> Self {
        let cage = draft.cages.iter().find(|cage| cage.cells.contains(cell));
        let headed = cage.filter(|cage| cage.cells.first() == Some(cell));
        Self {
            cell,
            language,
            cage: cage.map(|cage| board::cage(language, cage.clue, cage.cells.len())),
            clue: headed.and_then(|cage| cage.clue).map(|clue| clue.to_string()),
        }
    }

    /// `is_tab_stop` is `None` on a board that takes no input.
    pub fn view(&self, look: Look, is_tab_stop: Option<bool>) -> AnyView {
        let clue =
            self.clue.clone().map(|clue| view! { <b class=clue_class(&clue)>{clue.clone()}</b> });
        view! {
            <div
                role="gridcell"
                class=cell_class(look)
                tabindex=is_tab_stop.map(|is_stop| if is_stop { "0" } else { "-1" })
                aria-label=board::cell(self.language, self.cell, self.cage.as_deref(), look.entry, look.is_wrong)
                aria-selected=(look.shade == Shade::Selected).then_some("true")
                aria-invalid=look.is_wrong.then_some("true")
                data-value=look.entry.digit().map_or("", numeral)
                data-notes=look.entry.notes().to_string()
            >
                {clue}
                {marks(look)}
            </div>
        }
        .into_any()
    }
}

/// The digit, or else the notes, each placed by its class.
fn marks(look: Look) -> Vec<impl IntoView> {
    let mark =
        |class: &'static str, digit: Digit| view! { <span class=class>{numeral(digit)}</span> };
    let note = |digit: Digit| {
        let classes = if look.struck.contains(digit) { &STRUCK } else { &NOTE };
        mark(classes.get(digit.index()).copied().unwrap_or_default(), digit)
    };
    match (look.proposed, look.entry.digit(), look.candidates | look.struck) {
        (Some(digit), _, _) => vec![mark("digit proposed", digit)],
        (_, Some(digit), _) => vec![mark("digit", digit)],
        (_, _, Digits::EMPTY) => look.entry.notes().map(note).collect(),
        (_, _, drawn) => drawn.map(note).collect(),
    }
}

type PerDigit = [&'static str; Size::MAX.get()];
const NUMERAL: PerDigit = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const NOTE: PerDigit = ["n1", "n2", "n3", "n4", "n5", "n6", "n7", "n8", "n9"];
const STRUCK: PerDigit = ["n1 x", "n2 x", "n3 x", "n4 x", "n5 x", "n6 x", "n7 x", "n8 x", "n9 x"];

fn numeral(digit: Digit) -> &'static str {
    NUMERAL.get(digit.index()).copied().unwrap_or_default()
}

fn cell_class(look: Look) -> String {
    let shade = match look.shade {
        Shade::None => "",
        Shade::Line => " in-line",
        Shade::Related => " related",
        Shade::Selected => " selected",
        Shade::Area => " area",
        Shade::Subject => " subject",
    };
    let cursor = if look.is_cursor { " cursor" } else { "" };
    let reasoned = if (look.candidates | look.struck).is_empty() { "" } else { " reasoned" };
    ["cell", shade, cursor, reasoned].concat()
}

/// A long clue is set smaller, so that it stays inside its cell.
fn clue_class(clue: &str) -> &'static str {
    match clue.chars().count() {
        0..=4 => "clue",
        5 => "clue of-5",
        6 => "clue of-6",
        7..=9 => "clue of-9",
        _ => "clue wrapped",
    }
}
