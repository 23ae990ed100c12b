//! Constraints that a puzzle implies, because the sum and the product of every house are known.

use super::amount::Amount;
use super::balance::Balance;
use super::constraint::{Constraint, Demand};
use crate::puzzle::{Axis, Cells, Clue, Digits, Grid, Operation, Rules};

/// With more cells, a balance seldom rules anything out.
const LARGEST_BALANCE: usize = 6;

/// For each run of lines or boxes: what its cells outside the known cages must make, and what the
/// cells that those cages push out of it must. The most telling constraints come first.
pub(super) fn implied_constraints(
    rules: Rules,
    cages: &[Constraint],
    candidates: &Grid<Digits>,
) -> Vec<Constraint> {
    let (size, mut implied) = (rules.size(), Vec::new());
    let house_clues = [
        Clue::new(size.house_sum(), Operation::Add),
        Clue::new(size.house_product(), Operation::Multiply),
    ];
    for house_total in house_clues.into_iter().filter_map(Amount::of) {
        let operation = house_total.operation();
        let known = known_totals(cages, operation, candidates);
        let largest_cage = known.iter().map(|(cells, _)| cells.len()).max().unwrap_or(0);
        if largest_cage < 2 {
            // With only single digits known, a total says no more than the houses do.
            continue;
        }
        let nothing = Amount::nothing(operation);
        let join = |is_wanted: &dyn Fn(Cells) -> bool| {
            let wanted = known.iter().filter(|(cells, _)| is_wanted(*cells));
            wanted.fold((Cells::EMPTY, nothing), |all, one| (all.0 | one.0, all.1.plus(1, one.1)))
        };
        for (band, house_count) in bands(rules) {
            // A constraint wider than every cage says little, unless it balances the whole grid.
            let mut imply = |cells: Cells, total: Amount| {
                let rank = if band == size.cells() { 0 } else { cells.len() };
                if rank <= largest_cage && (total != nothing || !cells.is_empty()) {
                    insert(&mut implied, rank, Constraint { cells, demand: Demand::Amount(total) });
                }
            };
            let (inside, total) = join(&|cells| cells.is_within(band));
            if !inside.is_empty() {
                imply(band - inside, nothing.plus(house_count, house_total).plus(-1, total));
            }
            let (touching, total) = join(&|cells| cells.intersects(band));
            if band.is_within(touching) {
                imply(touching - band, total.plus(-house_count, house_total));
            }
        }
    }
    implied.into_iter().map(|(_, constraint)| constraint).collect()
}

/// For each run of lines or boxes that cages stick both into and out of: the difference between
/// the two, by the smaller part of each cage. The most telling come first.
pub(super) fn balances(
    rules: Rules,
    cages: &[Constraint],
    candidates: &Grid<Digits>,
) -> Vec<Balance> {
    let known = known_totals(cages, Operation::Add, candidates).into_iter();
    let known: Vec<(Cells, i32)> =
        known.filter_map(|(cells, sum)| Some((cells, sum.clue()?.target as i32))).collect();
    let rivals = |cell| {
        let distinct =
            cages.iter().filter(|it| it.distinct_sum().is_some() && it.cells.contains(cell));
        distinct.fold(rules.peers(cell), |all, cage| all | cage.cells)
    };
    let mut found: Vec<Balance> = Vec::new();
    for (band, house_count) in bands(rules) {
        let (mut inside, mut outside) = (band, Cells::EMPTY);
        let mut difference = house_count as i32 * rules.size().house_sum() as i32;
        for &(cells, sum) in &known {
            if 2 * (cells & band).len() > cells.len() {
                (inside, outside, difference) =
                    (inside - cells, outside | (cells - band), difference - sum);
            }
        }
        let (cells, is_mixed) = (inside | outside, !inside.is_empty() && !outside.is_empty());
        if is_mixed && cells.len() <= LARGEST_BALANCE && found.iter().all(|it| it.cells != cells) {
            let place = found.partition_point(|other| other.cells.len() <= cells.len());
            found.insert(place, Balance::new(inside, outside, difference, &rivals));
        }
    }
    found
}

/// The cages whose total by this operation is known. A given counts only outside the others, so
/// that no cell counts twice.
fn known_totals(
    cages: &[Constraint],
    operation: Operation,
    candidates: &Grid<Digits>,
) -> Vec<(Cells, Amount)> {
    let mut counted = Cells::EMPTY;
    let known = cages.iter().filter_map(|cage| {
        let total =
            cage.known_total(operation, candidates).filter(|_| !cage.cells.intersects(counted))?;
        counted |= cage.cells;
        Some((cage.cells, total))
    });
    known.collect()
}

/// Every run of neighbouring lines or boxes, and how many houses it has.
fn bands(rules: Rules) -> Vec<(Cells, i64)> {
    let (size, mut bands) = (rules.size(), Vec::new());
    for (place, one) in rules.boxes().map(|house| rules.cells(house)).enumerate() {
        let earlier = rules.boxes().take(place).map(|house| rules.cells(house));
        bands.push((one, 1));
        bands.extend(earlier.filter(|it| it.intersects(one.neighbours())).map(|it| (it | one, 2)));
    }
    for axis in Axis::BOTH {
        for start in 0..size.get() {
            let mut band = Cells::EMPTY;
            for (line, house_count) in axis.lines(size).skip(start).zip(1..) {
                band |= line.cells(size);
                bands.push((band, house_count));
            }
        }
    }
    bands
}

fn insert(ranked: &mut Vec<(usize, Constraint)>, rank: usize, constraint: Constraint) {
    if ranked.iter().all(|(_, other)| *other != constraint) {
        ranked.insert(ranked.partition_point(|&(other, _)| other <= rank), (rank, constraint));
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::deal::{Dealer, Order};
    use crate::puzzle::{Level, Size, Variant};
    use crate::search::position::Position;

    #[test]
    fn no_balance_rules_out_a_digit_of_the_solution() {
        let (mut dealer, mut rng, mut cuts) =
            (Dealer::default(), Xoshiro256PlusPlus::seed_from_u64(1), 0);
        for seed in 0..400 {
            let rules =
                Rules::at_least(Variant::ALL[seed % 2], Size::clamped(rng.random_range(5..=9)));
            let dealt =
                dealer.deal(Order::nearest(rules, Level::ALL[seed / 2 % 4], false), seed as u64);
            let (cells, mut position) = (rules.size().cells(), Position::blank(rules));
            for cell in cells {
                position.candidates[cell] &=
                    Digits::from_bits(rng.random::<u16>() & rng.random::<u16>())
                        .with(dealt.solution[cell]);
            }
            let (before, cages) =
                (position.candidates, Constraint::all(dealt.puzzle.cages(), dealt.puzzle.givens()));
            for balance in balances(rules, &cages, &before) {
                assert!(balance.narrow(&mut position).is_ok(), "seed {seed}");
            }
            assert!(
                cells.into_iter().all(|it| position.candidates[it].contains(dealt.solution[it])),
                "seed {seed}"
            );
            cuts += usize::from(position.candidates != before);
        }
        assert!(cuts > 150, "{cuts}");
    }
}
