//! Keeping the game on screen and the game in storage the same.

use calcudoku_core::game::{Controls, Game, Stopwatch};
use calcudoku_core::storage::{Slot, Unsaved};
use leptos::prelude::*;

use super::Play;
use super::leaving::Left;
use crate::browser::storage::WebStorage;
use crate::browser::{events, time};
use crate::effects::effect;
use crate::store::{current, viewed};

/// How the page's games stand with storage.
#[derive(Clone, Copy, Default)]
pub struct Saving {
    pub unsaved: RwSignal<Option<Unsaved>>,
    /// Games that this page has left unfinished or unsaved. They are safe here even if storage
    /// refuses them.
    pub left: RwSignal<Vec<Left>>,
    /// `None` while the game is for practice, or only the one that the server drew.
    pub(super) slot: StoredValue<Option<Slot>>,
}

impl Play {
    /// Puts a game on screen, with whatever is saved of it, and starts its clock.
    pub fn open(self, game: Game) {
        self.save_clock();
        self.clock.stopwatch.set_value(Stopwatch::default());
        self.saving.slot.set_value(Some(Slot::of(&game)));
        self.game.set(game);
        self.controls.set(Controls::default());
        self.hint.set(None);
        self.saving.unsaved.set(None);
        self.catch_up();
        self.game.update(|game| *game = viewed::restore(game.clone()));
        self.count_time();
    }

    /// Whether the game on screen is live, and not only the server's picture of one.
    pub fn is_open(self) -> bool {
        self.game.track();
        self.saving.slot.read_value().is_some()
    }

    /// Changes the latest copy of the game, and saves it if `change` says that it changed.
    pub(super) fn commit(self, change: &mut dyn FnMut(&mut Game) -> bool) {
        self.catch_up();
        self.count_time();
        if change(&mut self.game.write_untracked()) {
            self.game.write().stamp(time::now_ms());
            self.keep();
            self.count_time();
        }
    }

    /// Saves the game as the one that the site reopens on.
    pub fn keep(self) {
        self.write();
        if let (Some(slot), None) =
            (&*self.saving.slot.read_value(), self.saving.unsaved.get_untracked())
        {
            current::set(self.variant(), slot.code());
        }
    }

    /// Saves the time. It does not bring back a game that another tab has deleted, and a puzzle
    /// that is only looked at is kept for this tab alone.
    pub(super) fn save_clock(self) {
        self.catch_up();
        self.count_time();
        let state = self
            .saving
            .slot
            .read_value()
            .as_ref()
            .map(|slot| (slot.is_saved(), slot.was_deleted()));
        match state {
            Some((false, false)) if !self.game.read_untracked().has_moves() => {
                viewed::keep(&self.game.read_untracked());
            }
            Some((_, false)) => self.write(),
            _ => {}
        }
    }

    fn write(self) {
        let written = self
            .saving
            .slot
            .write_value()
            .as_mut()
            .map(|slot| slot.write(&WebStorage::local(), &self.game.read_untracked()));
        let refusal = written.and_then(Result::err);
        if refusal != self.saving.unsaved.get_untracked() {
            self.saving.unsaved.set(refusal);
        }
    }

    /// Takes in what another tab has saved. If that tab wrote over later moves, puts them back.
    pub(super) fn catch_up(self) {
        let before = self.game.with_untracked(|game| (*game.board(), game.record().elapsed_ms));
        let news =
            self.saving.slot.write_value().as_mut().and_then(|slot| {
                slot.catch_up(&WebStorage::local(), &mut self.game.write_untracked())
            });
        let Some(needs_writing) = news else { return };
        self.game.notify();
        let after = self.game.with_untracked(|game| (*game.board(), game.record().elapsed_ms));
        let lap = self.restart_stopwatch();
        // Time that the other tab has added is the same time that was pending here.
        self.game.write_untracked().pass_time(lap.saturating_sub(after.1.saturating_sub(before.1)));
        if after.0 != before.0 {
            self.hint.set(None);
        }
        if needs_writing {
            self.write();
        }
    }

    pub(super) fn follow_other_tabs(self) {
        events::on_storage(move |_| self.catch_up());
    }

    /// Records that digits which went in unchecked have been seen checked.
    pub(super) fn follow_checking(self) {
        effect(move || {
            let checking = self.settings.read().checking;
            let is_unchecked = self.game.read().record().was_unchecked;
            if is_unchecked && self.game.write_untracked().show_checked(checking) {
                untrack(|| self.save_clock());
            }
        });
    }
}
