//! Clocks and chance, which the core does not have.

use calcudoku_core::calendar::Date;
use leptos::prelude::window;

/// Milliseconds since 1970.
pub fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds on a clock that changing the device's time does not move.
pub fn steady_ms() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

/// The date where the player is, at a time in milliseconds since 1970.
pub fn local_date(time_ms: u64) -> Date {
    let time = js_sys::Date::new(&(time_ms as f64).into());
    Date::new(time.get_full_year() as i32, time.get_month() + 1, time.get_date())
        .unwrap_or_default()
}

/// Today's date where the player is.
pub fn today() -> Date {
    local_date(now_ms())
}

/// Today's date in the time zone that is furthest ahead.
pub fn latest_date() -> Date {
    const HOUR_MS: u64 = 3_600_000;
    let days = (now_ms() + 14 * HOUR_MS) / (24 * HOUR_MS);
    Date::default().plus_days(days as i32).unwrap_or_default()
}

/// A seed of 52 random bits.
pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 52) as f64) as u64
}
