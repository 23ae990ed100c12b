//! One cell of the board.

use calcudoku_core::puzzle::{Cell, Digit, Draft, DraftCage, Entry, Rules};
use calcudoku_text::{Language, board};
use leptos::prelude::*;

use super::marks::marks;
use super::{Look, Shade};

/// Everything that decides how a cell is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Face {
    rules: Rules,
    cell: Cell,
    cage: Option<DraftCage>,
    given: Option<Digit>,
    look: Look,
    /// `None` on a board that takes no input.
    is_tab_stop: Option<bool>,
}

impl Face {
    pub fn new(draft: &Draft, cell: Cell, look: Look, is_tab_stop: Option<bool>) -> Self {
        let cage = draft.cages.iter().find(|cage| cage.cells.contains(cell)).copied();
        let given = draft.givens[cell];
        let look = Look { entry: given.map_or(look.entry, Entry::Digit), ..look };
        Self { rules: draft.rules, cell, cage, given, look, is_tab_stop }
    }

    pub fn view(self, language: Language) -> AnyView {
        let Self { rules, cell, cage, given, look, is_tab_stop } = self;
        let content = match given {
            Some(digit) => board::given(language, digit),
            None => board::entry(language, look.entry, look.is_wrong),
        };
        let clue = cage.filter(|cage| cage.cells.first() == Some(cell)).and_then(|cage| cage.clue);
        let clue = clue.map(|clue| clue.to_string());
        view! {
            <div
                role="gridcell"
                class=[cell_class(look.shade), if look.is_cursor { " cursor" } else { "" }].concat()
                tabindex=is_tab_stop.map(|is_stop| if is_stop { "0" } else { "-1" })
                aria-selected=(look.shade == Shade::Selected).then_some("true")
                aria-invalid=look.is_wrong.then_some("true")
                aria-readonly=given.map(|_| "true")
                data-value=look.entry.digit().map(|digit| digit.to_string()).unwrap_or_default()
                data-notes=look.entry.notes().to_string()
            >
                {clue.map(|clue| view! { <b class=clue_class(&clue) aria-hidden="true">{clue.clone()}</b> })}
                {marks(look, rules)}
                // Text and not `aria-label`, which must repeat what is seen word for word.
                <i class="spoken">{board::place(language, rules, cell, cage) + ", " + &content}</i>
            </div>
        }
        .into_any()
    }
}

const fn cell_class(shade: Shade) -> &'static str {
    match shade {
        Shade::None => "cell",
        Shade::Line => "cell in-line",
        Shade::Free => "cell free",
        Shade::Related => "cell related",
        Shade::Selected => "cell selected",
        Shade::Area => "cell area",
        Shade::Subject => "cell subject",
    }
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
