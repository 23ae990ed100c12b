//! Leaving a game for another, or leaving the page, without losing it.

use std::time::Duration;

use calcudoku_core::game::Game;
use calcudoku_core::storage::Slot;
use calcudoku_text::game::{GAME_KEPT, GAME_NOT_KEPT};
use leptos::prelude::*;

use super::{Notice, Play};
use crate::browser::storage::WebStorage;
use crate::browser::{events, page};
use crate::{Address, Bundle, Page};

/// How often a game that storage refused is tried again.
const RETRY_PERIOD: Duration = Duration::from_secs(5);

/// A game that this page has left unfinished or unsaved.
pub struct Left {
    game: Game,
    is_saved: bool,
}

impl Play {
    /// Returns to the game that was left last.
    pub fn go_back(self) {
        let Some(game) = self.saving.left.read_untracked().last().map(|left| left.game.clone())
        else {
            return;
        };
        if self.visit(game).is_some() {
            // Going back again leads on to earlier games, not to this one.
            self.saving.left.write().rotate_right(1);
        }
        self.settle();
    }

    /// Opens another game, as this page left it if it did. If the game that was on screen is
    /// unfinished or unsaved, returns the notice that offers the way back to it.
    pub fn visit(self, mut game: Game) -> Option<Notice> {
        self.save_clock();
        let (old, is_saved) =
            (self.game.get_untracked(), self.saving.unsaved.get_untracked().is_none());
        let is_held = old.is_under_way() || (old.has_moves() && !is_saved);
        self.saving.left.update(|left| {
            left.extend(is_held.then_some(Left { game: old, is_saved }));
            if let Some(place) = left.iter().position(|left| left.game.puzzle() == game.puzzle()) {
                game = left.remove(place).game;
            }
        });
        self.open(game);
        self.overlays.notice.set(None);
        is_held.then_some(Notice::GameLeft(if is_saved { GAME_KEPT } else { GAME_NOT_KEPT }))
    }

    /// Makes a reload open the game on screen, and not what the address asked for.
    pub(super) fn settle(self) {
        self.keep();
        let address = Address::parse(&page::path());
        if address.page.bundle() == Bundle::Game {
            page::replace_address(&Page::Game(self.variant()).path(address.language));
        }
    }

    /// Goes on trying to save what storage refused, and has the browser ask before it is lost.
    pub(super) fn guard_unsaved_games(self) {
        events::on_window("beforeunload", move |event: web_sys::Event| {
            self.save_clock();
            if !self.save_refused() {
                event.prevent_default();
            }
        });
        // iOS sends no `beforeunload`, and may end a hidden page without a word.
        events::on_window("visibilitychange", move |_: web_sys::Event| _ = self.save_refused());
        events::every(RETRY_PERIOD, move || _ = self.save_refused());
    }

    /// Returns whether every game that this page holds is now in storage.
    fn save_refused(self) -> bool {
        if self.saving.unsaved.get_untracked().is_some() {
            self.catch_up();
            self.keep();
        }
        let mut is_safe = self.saving.unsaved.get_untracked().is_none()
            || !self.game.read_untracked().has_moves();
        for left in self.saving.left.write_untracked().iter_mut().filter(|left| !left.is_saved) {
            left.is_saved = Slot::merge(&WebStorage::local(), &left.game).is_ok();
            is_safe &= left.is_saved;
        }
        is_safe
    }
}
