//! No technique ever rules out a digit of the solution, whatever else is known.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Board;
use super::techniques::{cage_fit, ladder};
use crate::deal::{Dealer, Order};
use crate::puzzle::{Digits, Grid, Level, Rules, Size, Variant};

#[test]
fn no_technique_rules_out_a_digit_of_the_solution() {
    Variant::ALL.into_iter().for_each(check);
}

fn check(variant: Variant) {
    let ladder = ladder(Rules::at_least(variant, Size::MAX));
    let (mut dealer, mut rng) = (Dealer::default(), Xoshiro256PlusPlus::seed_from_u64(5));
    let mut uses = vec![0; ladder.len()];
    for seed in 0..2_000 {
        let rules = Rules::at_least(variant, Size::clamped(rng.random_range(4..=9)));
        let level = Level::ALL[rng.random_range(0..5)];
        let dealt = dealer.deal(Order::nearest(rules, level, seed % 4 == 0), seed);
        let answers = Grid::from_fn(|cell| Digits::only(dealt.solution[cell]));
        let mut board = Board::new(&dealt.puzzle);
        // A part-played board: some digits placed, and some wrong candidates gone.
        let (placed, noted) = (rng.random_range(0..30), rng.random_range(0..100));
        for cell in board.open() {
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
        for ((_, find), uses) in ladder.iter().zip(&mut uses) {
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
    assert!(
        uses.iter().all(|&count| count >= 100),
        "{variant:?} hardly tests a technique: {uses:?}"
    );
}
