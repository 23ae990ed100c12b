//! Any code is refused, or is the one code of its puzzle.
#![no_main]

use calcudoku_core::notation::share;

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for code in [String::from_utf8_lossy(bytes).into_owned(), forge(bytes)] {
        if let Ok(puzzle) = share::decode(&code) {
            assert_eq!(share::encode(&puzzle), code);
        }
    }
});

/// A code that passes the check and is of version 0, as a forger could make and chance could not.
fn forge(bytes: &[u8]) -> String {
    const CHECK_AND_VERSION: u64 = 1_000_003 * 16;
    let (mut carry, mut places) = (271_828, Vec::new());
    let mut payload = bytes.iter().map(|&byte| u64::from(byte % 62));
    while let Some(place) = payload.next().or((carry > 0).then_some(0)) {
        carry += place * CHECK_AND_VERSION;
        places.push(char::from(ALPHABET[(carry % 62) as usize]));
        carry /= 62;
    }
    places.into_iter().rev().collect()
}
