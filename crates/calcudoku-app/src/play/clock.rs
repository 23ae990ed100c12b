//! The clock, which runs only while the game can be seen and played.

use std::time::Duration;

use leptos::prelude::*;

use super::Play;
use crate::browser::{events, page, time};

const TICK: Duration = Duration::from_millis(250);
/// The most time that a crash can cost.
const SAVE_PERIOD: Duration = Duration::from_secs(5);

impl Play {
    pub(super) fn follow_time(self) {
        events::every(TICK, move || self.tick());
        events::every(SAVE_PERIOD, move || {
            // A tab in the background stays quiet, so that it cannot race the one in use.
            if self.running_since.get_value().is_some() && page::has_focus() {
                self.save_clock();
            }
        });
        for leaving_or_returning in ["visibilitychange", "pagehide"] {
            events::on_window(leaving_or_returning, move |_: web_sys::Event| self.save_clock());
        }
    }

    /// Adds the time since the last tick, and decides whether the clock runs until the next.
    pub(super) fn tick(self) {
        let now = time::steady_ms();
        let (is_over, seconds) = {
            let mut game = self.game.write_untracked();
            game.pass_time(
                self.running_since.get_value().map_or(0, |since| now.saturating_sub(since)),
            );
            (game.is_over(), game.record().elapsed_ms / 1000)
        };
        let is_stopped = is_over
            || self.is_paused.get_untracked()
            || page::is_hidden()
            || self.slot.read_value().is_none();
        self.running_since.set_value((!is_stopped).then_some(now));
        if seconds != self.seconds.get_untracked() {
            self.seconds.set(seconds);
        }
    }

    pub(super) fn switch_pause(self) {
        self.is_paused
            .set(!self.is_paused.get_untracked() && !self.game.read_untracked().is_over());
        self.save_clock();
    }
}
