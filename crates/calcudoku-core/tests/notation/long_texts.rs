//! Texts that tempt a reader into quadratic time. The tests check that they are refused, and
//! `benches/engine.rs` times them.

use calcudoku_core::notation::MAX_BYTES;

/// As many repeats as fit the limit: no text repeats more than eight bytes.
pub const MOST_REPEATS: usize = MAX_BYTES / 9;

/// Each makes its text from a number of repeats.
pub const LONG_TEXTS: [fn(usize) -> String; 5] = [
    // Runs of signs that are letters.
    |count| format!("{}1 A1", "x".repeat(count)),
    |count| format!("1{} A1", "x".repeat(count)),
    // Labelled clues with no gap between.
    |count| format!("AAB\nCCB\nCDD\n{}", "A1x".repeat(count)),
    // Many clues under a huge label.
    |count| format!("{}1 b c\nb b c\nb b c\n{}", "a".repeat(count), "B 1+ ".repeat(count)),
    // Many bars late in a line.
    |count| "A1   ".repeat(count) + &"5| ".repeat(count),
];
