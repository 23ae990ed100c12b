use calcudoku_core::game::Stopwatch;

use super::*;

#[test]
fn a_record_says_how_the_game_was_checked() {
    let checks = |game: &Game| (game.record().was_checked, game.record().was_unchecked);
    assert_eq!(checks(&played([enter(0, 0, 1)])), (true, false));
    let mut game = game_of(SMALL);
    assert!(!game.show_checked(Checking::Solution));
    play_all(&mut game, checked_by(Checking::Off), [enter(0, 0, 2)]);
    assert_eq!(checks(&game), (false, true));
    assert!(game.show_checked(Checking::Solution));
    assert_eq!(checks(&game), (true, true));
}

#[test]
fn a_hint_that_is_opened_again_counts_once_even_after_a_reload() {
    let [first, second] = [0, 1].map(|column| (cell(0, column), Entry::Digit(digit(1))));
    let mut game = game_of(SMALL);
    game.count_hint(first);
    let mut game = Game::from_save(&game.to_save()).unwrap();
    [first, first, second].into_iter().for_each(|hint| game.count_hint(hint));
    assert_eq!(game.record().help.hints, 2);
}

#[test]
fn a_long_stretch_of_nothing_is_not_played() {
    const THOUGHT: u64 = Stopwatch::LONGEST_THOUGHT_MS;
    let mut watch = Stopwatch::default();
    let laps = [(500, true), (500 + THOUGHT, true), (501 + 2 * THOUGHT, true)];
    assert_eq!(laps.map(|(now, runs_on)| watch.lap(now, runs_on)), [0, THOUGHT, 0]);
    assert_eq!(watch.lap(2501 + 2 * THOUGHT, false), 2000);
    assert_eq!(watch.pending(9000 + 2 * THOUGHT), 0);
}
