//! What is written in a cell: its digit, or else its notes.
//!
//! Notes are one run of text, with a blank as wide as a digit for each that is missing. An
//! element for each note would take a phone longer than a frame to paint on a full 9×9.

use calcudoku_core::puzzle::{Digit, Digits, Rules};
use leptos::prelude::*;

use super::Look;

const FIGURE_SPACE: char = '\u{2007}';

pub fn marks(look: Look, rules: Rules) -> Option<impl IntoView> {
    let plain = |text: String| vec![(None, text)];
    let (class, runs) = match (look.proposed, look.entry.digit(), look.candidates | look.struck) {
        (Some(digit), _, _) => ("digit proposed", plain(digit.to_string())),
        (_, Some(digit), _) => ("digit", plain(digit.to_string())),
        (_, _, Digits::EMPTY) if look.entry.notes().is_empty() => return None,
        (_, _, Digits::EMPTY) => ("notes", plain(in_rows(look.entry.notes(), rules).collect())),
        (_, _, drawn) => {
            let marks = in_rows(drawn, rules).zip(in_rows(look.struck, rules));
            let run = |(mark, struck): (char, char)| {
                (struck.is_ascii_digit().then_some("struck"), mark.into())
            };
            ("notes reasoned", marks.map(run).collect())
        }
    };
    let runs = runs.into_iter().map(|(class, text)| view! { <span class=class>{text}</span> });
    Some(view! { <div class=class aria-hidden="true">{runs.collect_view()}</div> })
}

/// The row and column of a note in its cell, which are those of its key on the keypad. With no
/// clue to make room for, notes fill the cell in the shape of a box.
pub const fn note_place(digit: Digit, rules: Rules) -> (usize, usize) {
    let columns = match rules.box_shape() {
        Some(shape) if !rules.variant().has_cages() => shape.columns,
        _ => rules.size().get().div_ceil(2),
    };
    (digit.index() / columns, digit.index() % columns)
}

fn in_rows(notes: Digits, rules: Rules) -> impl Iterator<Item = char> {
    rules.size().digits().flat_map(move |digit| {
        let line_break = matches!(note_place(digit, rules), (1.., 0)).then_some('\n');
        let numeral = char::from_digit(digit.value() as u32, 10).filter(|_| notes.contains(digit));
        line_break.into_iter().chain([numeral.unwrap_or(FIGURE_SPACE)])
    })
}
