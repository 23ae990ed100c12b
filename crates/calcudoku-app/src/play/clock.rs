//! The clock, which runs only while the game can be seen and played.

use std::time::Duration;

use calcudoku_core::game::Stopwatch;
use leptos::prelude::*;

use super::Play;
use crate::browser::{events, page, time};

const TICK: Duration = Duration::from_millis(250);

/// The time of the game on screen.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// A signal of its own, so that a tick redraws nothing else.
    pub seconds: RwSignal<u64>,
    pub(super) stopwatch: StoredValue<Stopwatch>,
}

impl Play {
    pub(super) fn follow_time(self) {
        events::every(TICK, move || self.show_time());
        for leaving_or_returning in ["visibilitychange", "pagehide", "pageshow"] {
            events::on_window(leaving_or_returning, move |_: web_sys::Event| self.save_clock());
        }
    }

    /// Adds the time since the player last did anything, and decides whether the clock runs on.
    pub(super) fn count_time(self) {
        let lap = self.restart_stopwatch();
        self.game.write_untracked().pass_time(lap);
        self.show_time();
    }

    /// Returns the time that was pending.
    pub(super) fn restart_stopwatch(self) -> u64 {
        let is_stopped = self.game.with_untracked(|game| game.is_over() || game.is_paused())
            || page::is_hidden()
            || self.saving.slot.read_value().is_none();
        self.clock.stopwatch.write_value().lap(time::steady_ms(), !is_stopped)
    }

    fn show_time(self) {
        let pending = self.clock.stopwatch.get_value().pending(time::steady_ms());
        let seconds = self.game.read_untracked().record().elapsed_ms.saturating_add(pending) / 1000;
        if seconds != self.clock.seconds.get_untracked() {
            self.clock.seconds.set(seconds);
        }
    }

    pub(super) fn switch_pause(self) {
        self.catch_up();
        self.count_time();
        self.game.write().switch_pause();
        self.save_clock();
    }
}
