//! Keeping the game on screen and the game in storage the same.

use calcudoku_core::game::{Controls, Game};
use leptos::prelude::*;

use super::Play;
use crate::browser::{events, time};
use crate::store::Slot;

impl Play {
    /// Puts a game on screen, or its saved copy if that is further on, and starts its clock.
    pub fn open(self, game: Game) {
        self.save_clock();
        self.running_since.set_value(None);
        self.slot.set_value(Some(Slot::of(&game)));
        self.game.set(game);
        self.controls.set(Controls::default());
        self.hint.set(None);
        self.is_paused.set(false);
        self.unsaved.set(None);
        self.catch_up();
        self.tick();
    }

    /// Whether the game on screen is live, and not only the server's picture of one.
    pub fn is_open(self) -> bool {
        self.game.track();
        self.slot.read_value().is_some()
    }

    /// Changes the latest copy of the game, and saves it if `change` says that it changed.
    pub(super) fn commit(self, change: &mut dyn FnMut(&mut Game) -> bool) {
        self.tick();
        self.catch_up();
        if !change(&mut self.game.write_untracked()) {
            return;
        }
        self.game.write().stamp(time::now_ms());
        self.keep();
        self.tick();
    }

    /// Saves the game as the one that the site reopens on.
    pub fn keep(self) {
        self.write();
        if let (Some(slot), None) = (&*self.slot.read_value(), self.unsaved.get_untracked()) {
            slot.make_current();
        }
    }

    /// Saves the time. It does not bring back a game that another tab has deleted.
    pub(super) fn save_clock(self) {
        self.tick();
        self.catch_up();
        // A puzzle that was only glanced at leaves nothing behind.
        let is_begun = self.seconds.get_untracked() > 0 || self.game.read_untracked().has_moves();
        if is_begun && self.slot.read_value().as_ref().is_some_and(|slot| !slot.was_deleted()) {
            self.write();
        }
    }

    fn write(self) {
        let refusal = self
            .slot
            .write_value()
            .as_mut()
            .and_then(|slot| slot.write(&self.game.read_untracked()).err());
        if refusal != self.unsaved.get_untracked() {
            self.unsaved.set(refusal);
        }
    }

    /// Takes in what another tab has saved. If that tab wrote over later moves, puts them back.
    fn catch_up(self) {
        let was_deleted = self.slot.read_value().as_ref().is_some_and(Slot::was_deleted);
        let Some(stored) = self.slot.write_value().as_mut().and_then(Slot::news) else { return };
        if was_deleted {
            self.game.set(stored.clone());
            self.hint.set(None);
        }
        let (is_ahead, is_same) = self
            .game
            .with_untracked(|game| (game.is_ahead_of(&stored), game.board() == stored.board()));
        self.game.write().catch_up(stored);
        if is_ahead {
            self.write();
        } else if !is_same {
            self.hint.set(None);
        }
    }

    pub(super) fn follow_other_tabs(self) {
        events::on_storage(move |key| {
            if key.is_none() || key.as_deref() == self.slot.read_value().as_ref().map(Slot::key) {
                self.catch_up();
            }
        });
    }
}
