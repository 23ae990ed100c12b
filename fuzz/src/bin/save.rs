//! Any save is refused, or opens as a game that can be played and saved again.
#![no_main]

use std::sync::LazyLock;

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::game::{Checking, Game, Move, Settings, Win};
use calcudoku_core::puzzle::{Cell, Digit, Entry, Level, Size};
use calcudoku_core::search::Budget;
use calcudoku_core::storage::Backup;

const MOVES: [Move; 6] = [
    Move::Enter(Cell::FIRST, Digit::ONE),
    Move::FillNotes,
    Move::EnterObvious,
    Move::Restart,
    Move::Undo,
    Move::Undo,
];

/// A real save to damage, since chance would never spell one.
static SAVE: LazyLock<String> = LazyLock::new(|| {
    let dealt = Dealer::default().deal(Order::nearest(Size::clamped(4), Level::Expert, false), 1);
    let mut game = Game::new(dealt.puzzle, Some(dealt.level), Budget::QUICK);
    play(&mut game, &MOVES);
    game.to_save()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut damaged = SAVE.clone().into_bytes();
    for &[low, high, kind, byte] in bytes.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % damaged.len();
        match kind % 3 {
            0 => damaged[at] = byte,
            1 => damaged.insert(at, byte),
            _ => _ = damaged.remove(at),
        }
        if damaged.is_empty() {
            return;
        }
    }
    for text in [bytes, &damaged].map(String::from_utf8_lossy) {
        _ = Backup::read(&text);
        _ = Win::from_line("", &text);
        if let Ok(mut game) = Game::from_save(&text) {
            game.pass_time(1000);
            game.count_hint((Cell::FIRST, Entry::EMPTY));
            game = game.clone().merge(Game::new(game.puzzle().clone(), None, Budget::QUICK));
            play(&mut game, &[Move::Redo, Move::Redo, Move::Undo, Move::Undo, Move::Undo]);
            play(&mut game, &MOVES);
            game.wrong_cells(Checking::Rules);
            game.digits_left(Checking::Solution);
            let save = game.to_save();
            assert_eq!(Game::from_save(&save).map(|again| again.to_save()), Ok(save));
        }
    }
});

fn play(game: &mut Game, moves: &[Move]) {
    for &each in moves {
        game.play(each, &Settings::default());
    }
}
