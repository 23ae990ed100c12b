use std::collections::HashSet;

use calcudoku_core::deal::{Dealer, Order, OrderError, nth_seed};
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::Level::*;
use calcudoku_core::puzzle::Operation::*;
use calcudoku_core::puzzle::{Level, Size};

use crate::{batch, order};

#[test]
fn a_level_that_a_size_cannot_have_is_refused_with_the_size_that_can() {
    for (side, level, smallest) in [(4, Grandmaster, 5), (3, Master, 4), (3, Grandmaster, 5)] {
        let error = OrderError::TooSmall { level, smallest: Size::clamped(smallest) };
        assert_eq!(Order::new(Size::clamped(side), level), Err(error));
    }
}

#[test]
fn the_nearest_order_gives_up_only_what_it_must() {
    let nearest = |side, level| {
        let order = Order::nearest(Size::clamped(side), level, true);
        (order.level(), order.hides_operations())
    };
    assert_eq!(nearest(4, Grandmaster), (Master, true));
    assert_eq!(nearest(3, Grandmaster), (Expert, true));
    assert_eq!(nearest(9, Hard), (Hard, false));
}

#[test]
fn a_mix_that_cannot_work_is_refused_with_its_reason() {
    let expert = order(9, Expert);
    assert_eq!(expert.with_operations([]), Err(OrderError::NoOperations));
    assert_eq!(expert.with_operations([Given, Hidden]), Err(OrderError::NoOperations));
    assert_eq!(expert.with_operations([Divide]), Err(OrderError::DivisionAlone));
    assert_eq!(order(4, Master).with_operations([Subtract]), Err(OrderError::DifferenceAlone));
    assert_eq!(order(9, Hard).hiding_operations(), Err(OrderError::TooEasyToHide));
    let (sums, error) = ([Add, Subtract], Err(OrderError::HidingNeedsProducts));
    assert_eq!(expert.with_operations(sums).unwrap().hiding_operations(), error);
    assert_eq!(expert.hiding_operations().unwrap().with_operations(sums), error);
}

#[test]
fn a_teacher_can_have_only_products_and_quotients() {
    for dealt in batch(order(6, Medium).with_operations([Divide, Multiply]).unwrap(), 50) {
        let signs: HashSet<_> =
            dealt.puzzle.cages().iter().map(|cage| cage.clue().operation).collect();
        assert_eq!(&signs - &[Given].into(), [Multiply, Divide].into());
    }
}

#[test]
fn a_puzzle_does_not_depend_on_what_the_dealer_dealt_before() {
    let mut dealer = Dealer::default();
    for (seed, level) in (0..60).zip(Level::ALL.into_iter().cycle()) {
        let order = order(9 - seed as usize % 5, level);
        assert_eq!(dealer.deal(order, seed), Dealer::default().deal(order, seed));
    }
}

#[test]
fn batches_start_at_their_seed_and_do_not_overlap() {
    assert_eq!(nth_seed(7, 0), 7);
    let seeds: HashSet<u64> =
        (0..100).flat_map(|seed| (0..1_000).map(move |n| nth_seed(seed, n))).collect();
    assert_eq!(seeds.len(), 100_000);
}

#[test]
fn one_seed_gives_each_order_a_solution_of_its_own() {
    let mut orders: Vec<_> = Level::ALL.map(|level| order(6, level)).into();
    orders.push(order(6, Expert).hiding_operations().unwrap());
    orders.push(order(6, Expert).with_operations([Add]).unwrap());
    for seed in 0..5 {
        let mut dealer = Dealer::default();
        let solutions: HashSet<_> =
            orders.iter().map(|&each| dealer.deal(each, seed).solution).collect();
        assert_eq!(solutions.len(), orders.len());
    }
}

/// A change here changes what every seed deals, and so every printed sheet's address.
#[test]
fn seeds_are_pinned() {
    let code = |order| share::encode(&Dealer::default().deal(order, 42).puzzle);
    assert_eq!(code(order(4, Easy)), "6HmsqXBRxmIb0y8bDKm");
    assert_eq!(code(order(6, Medium)), "7o5Be1ezjF97DkxqXbSQcm4782JC2x6pg");
    assert_eq!(code(order(5, Grandmaster)), "SBLxdFdfhiu0je5B9ls4aC");
    assert_eq!(
        code(order(7, Master).hiding_operations().unwrap()),
        "PwMZq2Z9q50i4AUJfDzpkv3rwckbbbLS9Nu8YeY1kBb2"
    );
}
