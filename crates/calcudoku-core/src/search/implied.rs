//! Rules that a puzzle implies, because the sum and the product of every line are known.

use super::rule::{Demand, Rule};
use super::total::Total;
use crate::puzzle::{Axis, Cells, Clue, Digits, Grid, Operation, Size};

/// For each run of lines: what its cells outside the known cages must make, and what the
/// cells that those cages push out of it must. The most telling rules come first.
pub(super) fn implied_rules(size: Size, cages: &[Rule], candidates: &Grid<Digits>) -> Vec<Rule> {
    let mut implied = Vec::new();
    let line_clues = [
        Clue::new(size.line_sum(), Operation::Add),
        Clue::new(size.line_product(), Operation::Multiply),
    ];
    for line_total in line_clues.into_iter().filter_map(Total::of) {
        let operation = line_total.operation();
        let known: Vec<(Cells, Total)> = cages
            .iter()
            .filter_map(|cage| Some((cage.cells, cage.known_total(operation, candidates)?)))
            .collect();
        let largest_cage = known.iter().map(|(cells, _)| cells.len()).max().unwrap_or(0);
        let nothing = Total::nothing(operation);
        let join = |is_wanted: &dyn Fn(Cells) -> bool| {
            let wanted = known.iter().filter(|(cells, _)| is_wanted(*cells));
            wanted.fold((Cells::EMPTY, nothing), |all, one| (all.0 | one.0, all.1.plus(1, one.1)))
        };
        for (band, line_count) in bands(size) {
            // A rule wider than every cage says little, unless it balances the whole grid.
            let mut imply = |cells: Cells, total: Total| {
                let rank = if band == size.cells() { 0 } else { cells.len() };
                if rank <= largest_cage && (total != nothing || !cells.is_empty()) {
                    insert(&mut implied, rank, Rule { cells, demand: Demand::Total(total) });
                }
            };
            let (inside, total) = join(&|cells| cells.is_within(band));
            if !inside.is_empty() {
                imply(band - inside, nothing.plus(line_count, line_total).plus(-1, total));
            }
            let (touching, total) = join(&|cells| cells.intersects(band));
            if band.is_within(touching) {
                imply(touching - band, total.plus(-line_count, line_total));
            }
        }
    }
    implied.into_iter().map(|(_, rule)| rule).collect()
}

/// Every run of neighbouring lines, and how many lines it has.
fn bands(size: Size) -> Vec<(Cells, i64)> {
    let mut bands = Vec::new();
    for axis in Axis::BOTH {
        for start in 0..size.get() {
            let mut band = Cells::EMPTY;
            for (line, line_count) in axis.lines(size).skip(start).zip(1..) {
                band |= line.cells(size);
                bands.push((band, line_count));
            }
        }
    }
    bands
}

fn insert(ranked: &mut Vec<(usize, Rule)>, rank: usize, rule: Rule) {
    if ranked.iter().all(|(_, other)| *other != rule) {
        ranked.insert(ranked.partition_point(|&(other, _)| other <= rank), (rank, rule));
    }
}
