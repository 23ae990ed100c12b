//! The last puzzle that this tab looked at without making a move. Its clock and its proof outlast
//! a reload, and leave nothing behind when the tab closes.

use calcudoku_core::game::Game;
use calcudoku_core::storage::Storage;

use crate::browser::storage::WebStorage;

const KEY: &str = "calcudoku.viewed";

/// Keeps the game in place of any other.
pub fn keep(game: &Game) {
    _ = WebStorage::of_tab().set(KEY, &game.to_save());
}

/// The game, with what was kept of it.
pub fn restore(game: Game) -> Game {
    let kept = WebStorage::of_tab().get(KEY).and_then(|save| Game::from_save(&save).ok());
    match kept.filter(|kept| kept.puzzle() == game.puzzle()) {
        Some(kept) if game.has_moves() => game.with_labels_of(&kept),
        Some(kept) => game.follow(kept),
        None => game,
    }
}
