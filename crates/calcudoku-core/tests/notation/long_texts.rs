//! Reading takes time in proportion to the text, which anyone can send to the server.

use std::time::Duration;

use calcudoku_core::notation::{Letters, MAX_BYTES, read};
use cpu_time::ThreadTime;

const GRID: &str = "AAB\nCCB\nCDD\n";

fn time_to_read(text: &str, times: usize) -> Duration {
    assert!(text.len() <= MAX_BYTES);
    let start = ThreadTime::now();
    (0..times).for_each(|_| assert!(read(text, Letters::Rows).is_err()));
    start.elapsed()
}

/// One long text against short ones of the same length in all, so that no machine is too slow.
/// `text` repeats parts of up to eight bytes so many times.
#[track_caller]
fn assert_linear(text: fn(usize) -> String) {
    const PIECES: usize = 64;
    const CLOCK_TICKS: Duration = Duration::from_millis(50);
    let repeats = MAX_BYTES / 9;
    let short = time_to_read(&text(repeats / PIECES), PIECES);
    let long = time_to_read(&text(repeats), 1);
    assert!(long < 4 * short + CLOCK_TICKS, "{long:?} against {short:?}");
}

#[test]
fn a_run_of_signs_that_are_letters() {
    assert_linear(|count| format!("{}1 A1", "x".repeat(count)));
    assert_linear(|count| format!("1{} A1", "x".repeat(count)));
}

#[test]
fn labelled_clues_with_no_gap_between() {
    assert_linear(|count| format!("{GRID}{}", "A1x".repeat(count)));
}

#[test]
fn many_clues_under_a_huge_label() {
    assert_linear(|count| {
        format!("{}1 b c\nb b c\nb b c\n{}", "a".repeat(count), "B 1+ ".repeat(count))
    });
}

#[test]
fn many_bars_late_in_a_line() {
    assert_linear(|count| "A1   ".repeat(count) + &"5| ".repeat(count));
}
