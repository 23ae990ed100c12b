//! Between a game and the board that shows it.

use calcudoku_core::game::{Controls, Game, Input, Settings};
use calcudoku_core::puzzle::{Cell, Cells, Digit, Grid};

use crate::components::board::{Gesture, Look, Shade};

/// The digit whose copies and notes light up.
pub fn lit_digit(game: &Game, controls: &Controls, settings: &Settings) -> Option<Digit> {
    let digit = controls.picked(settings).or_else(|| game.board()[controls.cursor()?].digit());
    digit.filter(|_| settings.highlights && !game.is_over())
}

/// How each cell of a game looks.
pub fn looks(game: &Game, controls: &Controls, settings: &Settings) -> Grid<Look> {
    let selection = if game.is_over() { Cells::EMPTY } else { controls.selection() };
    let centre = selection.single().filter(|_| settings.highlights);
    let cage = centre.map_or(Cells::EMPTY, |cell| game.puzzle().cage_cells(cell));
    let lines = centre.map_or(Cells::EMPTY, |cell| game.rules().peers(cell));
    let (lit, wrong) = (lit_digit(game, controls, settings), game.wrong_cells(settings.checking));
    let shade = |cell: Cell| {
        if selection.contains(cell) {
            Shade::Selected
        } else if cage.contains(cell) || (lit.is_some() && game.board()[cell].digit() == lit) {
            Shade::Related
        } else if lines.contains(cell) {
            Shade::Line
        } else {
            Shade::None
        }
    };
    Grid::from_fn(|cell| Look {
        entry: game.board()[cell],
        shade: shade(cell),
        is_wrong: wrong.contains(cell),
        is_cursor: controls.cursor() == Some(cell),
        ..Look::default()
    })
}

/// What a gesture means in a game.
pub const fn input_of(gesture: Gesture) -> Input {
    match gesture {
        Gesture::Press(cell) => Input::Select(cell),
        Gesture::PressMore(cell) => Input::Toggle(cell),
        Gesture::Tap(cell) => Input::Tap(cell),
        Gesture::DoubleTap => Input::SelectCage,
        Gesture::Drag(cell) => Input::Extend(cell),
        Gesture::EndDrag => Input::EndDrag,
    }
}
