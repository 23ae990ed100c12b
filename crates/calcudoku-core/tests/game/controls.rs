use calcudoku_core::game::{Controls, Input};
use calcudoku_core::puzzle::{Direction, Size};

use super::*;

fn moves(settings: Settings, inputs: &[Input]) -> Vec<Move> {
    let (game, mut controls) = (game_of(SMALL), Controls::default());
    inputs.iter().filter_map(|&input| controls.interpret(input, game.puzzle(), &settings)).collect()
}

#[test]
fn a_digit_is_an_answer_unless_notes_are_on_or_held() {
    let (tap, key) = (Input::Tap(cell(1, 1)), Input::Key(digit(2)));
    let inputs = [
        key,
        tap,
        key,
        Input::HoldNotes(true),
        key,
        Input::HoldNotes(false),
        Input::LongKey(digit(2)),
        key,
    ];
    assert_eq!(
        moves(Settings::default(), &inputs),
        [enter(1, 1, 2), note(1, 1, 2), note(1, 1, 2), enter(1, 1, 2)]
    );
}

#[test]
fn arrows_start_at_the_first_cell_and_stop_at_the_edge() {
    let mut inputs = vec![Input::Step(Direction::Right); 9];
    inputs.extend([Input::Step(Direction::Up), Input::Digit(digit(4))]);
    assert_eq!(moves(Settings::default(), &inputs), [enter(0, 3, 4)]);
}

#[test]
fn several_cells_take_a_note() {
    let pair = Move::Note([cell(0, 2), cell(0, 3)].into_iter().collect(), digit(1));
    for second in [Input::Stretch(Direction::Right), Input::Toggle(cell(0, 3)), Input::SelectCage] {
        assert_eq!(
            moves(Settings::default(), &[Input::Tap(cell(0, 2)), second, Input::Key(digit(1))]),
            [pair]
        );
    }
}

#[test]
fn a_digit_picked_first_goes_into_each_cell_tapped() {
    let key = Input::Key(digit(3));
    let inputs = [key, Input::Tap(cell(0, 2)), Input::Tap(cell(1, 3)), key, Input::Tap(cell(2, 0))];
    assert_eq!(
        moves(Settings { digit_first: true, ..Settings::default() }, &inputs),
        [enter(0, 2, 3), enter(1, 3, 3)]
    );
}

#[test]
fn the_size_or_level_that_was_not_picked_gives_way() {
    let next = |size: Option<usize>, level| {
        let order = game_of(SMALL).next_order(size.map(Size::clamped), level, &Settings::default());
        (order.size().get(), order.level())
    };
    assert_eq!(next(None, None), (4, Level::Expert));
    assert_eq!(next(None, Some(Level::Grandmaster)), (5, Level::Grandmaster));
    assert_eq!(next(Some(4), Some(Level::Grandmaster)), (4, Level::Master));
}

#[test]
fn a_drag_with_a_digit_picked_spreads_only_a_note() {
    let drag = [Input::Select(cell(0, 0)), Input::Extend(cell(0, 1)), Input::EndDrag];
    let inputs = [&[Input::Key(digit(3))][..], &drag, &[Input::SwitchNotes], &drag].concat();
    assert_eq!(
        moves(Settings { digit_first: true, ..Settings::default() }, &inputs),
        [Move::Note([cell(0, 0), cell(0, 1)].into_iter().collect(), digit(3))]
    );
}

#[test]
fn a_slow_press_picks_a_digit_and_leaves_the_last_cell_alone() {
    let inputs = [
        Input::Key(digit(3)),
        Input::Tap(cell(0, 2)),
        Input::LongKey(digit(4)),
        Input::Tap(cell(0, 3)),
    ];
    assert_eq!(
        moves(Settings { digit_first: true, ..Settings::default() }, &inputs),
        [enter(0, 2, 3), enter(0, 3, 4)]
    );
}

#[test]
fn a_selection_stays_when_an_undo_lands_in_it() {
    let (game, mut controls) = (game_of(SMALL), Controls::default());
    for input in [Input::Tap(cell(0, 2)), Input::SelectCage] {
        controls.interpret(input, game.puzzle(), &Settings::default());
    }
    controls.follow(cell(0, 3));
    assert_eq!(controls.selection().len(), 2);
    controls.follow(cell(2, 2));
    assert_eq!(controls.selection(), Cells::only(cell(2, 2)));
}
