//! No technique ever rules out a digit of the solution, whatever else is known.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Board;
use super::techniques::{LADDER, cage_fit};
use crate::deal::{Dealer, Order};
use crate::puzzle::{Digits, Grid, Level, Size};

#[test]
fn no_technique_rules_out_a_digit_of_the_solution() {
    let (mut dealer, mut rng) = (Dealer::default(), Xoshiro256PlusPlus::seed_from_u64(5));
    let mut uses = [0; LADDER.len()];
    for seed in 0..2_000 {
        let size = Size::clamped(rng.random_range(4..=9));
        let level = Level::ALL[rng.random_range(0..5)];
        let dealt = dealer.deal(Order::nearest(size, level, seed % 4 == 0), seed);
        let answers = Grid::from_fn(|cell| Digits::only(dealt.solution[cell]));
        let mut board = Board::new(&dealt.puzzle, &Grid::filled(size.digits()));
        // A part-played board: some digits placed, and some wrong candidates gone.
        let (placed, noted) = (rng.random_range(0..30), rng.random_range(0..100));
        for cell in size.cells() {
            match rng.random_range(0..100) {
                roll if roll < placed => board.place(cell, dealt.solution[cell]),
                roll if roll < noted => {
                    board.marks.candidates[cell] &= Digits::from_bits(rng.random()) | answers[cell]
                }
                _ => {}
            }
        }
        let mut found = Vec::new();
        cage_fit::find(&board, &mut found);
        for ((_, find), uses) in LADDER.iter().zip(&mut uses) {
            let known = found.len();
            find(&mut board, &mut found);
            *uses += found.len() - known;
        }
        for reason in found {
            assert!(reason.is_news(&mut board), "seed {seed}: {reason:?}");
            assert_eq!(
                reason.rules_out(&mut board).and(&answers),
                Grid::NONE,
                "seed {seed}: {reason:?}"
            );
        }
    }
    assert!(uses.iter().all(|&count| count >= 100), "a technique is hardly tested: {uses:?}");
}
