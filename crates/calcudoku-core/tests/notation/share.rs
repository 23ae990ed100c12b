use calcudoku_core::notation::share::{ShareError, decode, encode};

use crate::samples::{odd_clues, puzzles};

#[test]
fn a_code_from_the_first_release_still_opens() {
    assert_eq!(encode(&odd_clues()), "6xEBpTTy3Cc3E2pqPqcovWbh6");
    assert_eq!(decode("6xEBpTTy3Cc3E2pqPqcovWbh6"), Ok(odd_clues()));
}

#[test]
fn every_puzzle_has_a_code_of_letters_and_digits() {
    for puzzle in puzzles(500) {
        let code = encode(&puzzle);
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{code}");
        assert_eq!(decode(&code), Ok(puzzle));
    }
}

#[test]
fn a_code_cut_off_mistyped_or_padded_is_damaged() {
    for code in puzzles(30).map(|puzzle| encode(&puzzle)) {
        for at in 0..code.len() {
            let (before, after) = (&code[..at], &code[at + 1..]);
            let slips = ["", "0", "z", "é", "-"].map(|slip| format!("{before}{slip}{after}"));
            for damaged in slips.iter().map(String::as_str).chain([before, after]) {
                assert!(
                    damaged == code || decode(damaged) == Err(ShareError::Damaged),
                    "{damaged}"
                );
            }
        }
        assert_eq!(decode(&format!("0{code}")), Err(ShareError::Damaged));
    }
}
