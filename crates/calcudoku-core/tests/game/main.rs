//! The game, played through its public interface.

#![expect(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod boxes;
mod checking;
mod controls;
mod merging;
mod moves;
mod records;
mod saves;
mod statistics;

use calcudoku_core::game::{Checking, Game, Move, Settings};
use calcudoku_core::notation::{Letters, read};
use calcudoku_core::puzzle::{Cell, Cells, Digit, Entry, Level};
use calcudoku_core::search::Budget;

/// Its solution, row by row, is 1234 2143 3412 4321.
const SMALL: &str = "AABB\nADDE\nCCFE\n4CF1\n\nA 5+ B 12x C 36x D 4/ E 5+ F 2/";

fn game_of(text: &str) -> Game {
    Game::new(read(text, Letters::Rows).unwrap().puzzle, Some(Level::Expert), Budget::DEFAULT)
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row, column).unwrap()
}

fn digit(value: u64) -> Digit {
    Digit::new(value).unwrap()
}

fn notes(values: &[u64]) -> Entry {
    Entry::Notes(values.iter().map(|&value| digit(value)).collect())
}

fn enter(row: usize, column: usize, value: u64) -> Move {
    Move::Enter(cell(row, column), digit(value))
}

fn note(row: usize, column: usize, value: u64) -> Move {
    Move::Note(Cells::only(cell(row, column)), digit(value))
}

fn checked_by(checking: Checking) -> Settings {
    Settings { checking, ..Settings::default() }
}

fn play_all(game: &mut Game, settings: Settings, moves: impl IntoIterator<Item = Move>) {
    for play in moves {
        game.play(play, &settings);
    }
}

fn played(moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = game_of(SMALL);
    play_all(&mut game, Settings::default(), moves);
    game
}

/// Enters the answer of every cell that lacks it.
fn finish(game: &mut Game) {
    let solution = *game.solution().unwrap();
    let board = *game.board();
    let open = game.size().cells().filter(|&cell| board[cell].digit() != Some(solution[cell]));
    play_all(game, Settings::default(), open.map(|cell| Move::Enter(cell, solution[cell])));
}
