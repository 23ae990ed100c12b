//! The share code: a whole puzzle in letters and digits, one code to a puzzle.
//!
//! A code is one number in base 62. Divided out from the low end, it holds a check,
//! a version, the size, a bit for each inner edge, and each cage's operation and target.
//! That is version 0, for a Calcudoku with no givens. Version 1, for every other puzzle, has the
//! game and the givens after the size, and says of each cell by itself whether it is a cage.
//! Links last for ever, so any change to this layout needs a new version.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::numeral::Numeral;
use super::walls;
use crate::puzzle::{
    Clue, Digit, Draft, DraftCage, Givens, Operation, Puzzle, Rules, Size, Variant,
};

/// No code is longer: a 12×12 of one-cell cages with the largest targets has fewer characters.
pub(super) const MAX_LENGTH: usize = 2400;

/// Every code leaves [`CHECK`] when divided by this prime. The prime is above 62³,
/// so no slip within three neighbouring characters can go unnoticed.
const CHECK_PRIME: u32 = 1_000_003;
const CHECK: u32 = 271_828;
const PLAIN: u32 = 0;
const GENERAL: u32 = 1;
const VERSIONS: u32 = 16;
/// Room for more games.
const GAMES: u32 = 8;
/// Sides from 0 to 12.
const SIDES: u32 = 13;
const OPERATIONS: [Operation; 5] = [
    Operation::Add,
    Operation::Subtract,
    Operation::Multiply,
    Operation::Divide,
    Operation::Hidden,
];

/// Why a code gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareError {
    /// It is cut off or mistyped, or no code at all.
    Damaged,
    /// It is whole, but needs a later release.
    Newer,
}

/// The puzzle's code.
pub fn encode(puzzle: &Puzzle) -> String {
    let (size, variant, givens) = (puzzle.size(), puzzle.rules().variant(), puzzle.givens());
    let (has_givens, side) = (*givens != Givens::BLANK, size.get() as u32);
    let version = if variant == Variant::default() && !has_givens { PLAIN } else { GENERAL };
    let mut choices = vec![(CHECK, CHECK_PRIME), (version, VERSIONS), (side, SIDES)];
    if version == GENERAL {
        choices.extend([(variant as u32, GAMES), (has_givens.into(), 2)]);
        for cell in size.cells().filter(|_| has_givens) {
            choices.push((givens[cell].is_some().into(), 2));
            choices.extend(givens[cell].map(|digit| (digit.index() as u32, side)));
        }
    }
    if variant.has_cages() {
        choices
            .extend(walls::inner_edges(size).map(|edge| (walls::is_open(puzzle, edge).into(), 2)));
        for head in size.cells().filter(|&cell| puzzle.cage_cells(cell).first() == Some(cell)) {
            let cage = puzzle.cage_at(head);
            if version == GENERAL && puzzle.cage_cells(head).single().is_some() {
                choices.push((cage.is_some().into(), 2));
            }
            cage.into_iter().for_each(|cage| write_clue(cage.clue(), &mut choices));
        }
    }
    Numeral::of(&choices).text()
}

/// Twelve characters that stand for a code, or for several in a row, the same in every release.
pub fn fingerprint(codes: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(codes.as_bytes());
    let hash = hasher.finish();
    format!("{:012x}", (hash ^ hash >> 48) & 0xffff_ffff_ffff)
}

/// The puzzle with this code, which may come from anyone.
pub fn decode(code: &str) -> Result<Puzzle, ShareError> {
    let numeral = (code.len() <= MAX_LENGTH).then(|| Numeral::parse(code));
    let mut numeral = numeral.flatten().ok_or(ShareError::Damaged)?;
    if numeral.pop(CHECK_PRIME) != CHECK {
        return Err(ShareError::Damaged);
    }
    let (version, side) = (numeral.pop(VERSIONS), numeral.pop(SIDES) as usize);
    let game = if version == GENERAL { numeral.pop(GAMES) } else { 0 };
    let is_known = version <= GENERAL && side <= Size::MAX.get();
    let &variant = Variant::ALL.get(game as usize).filter(|_| is_known).ok_or(ShareError::Newer)?;
    // Writing it again refuses every other spelling: leading zeros, a wall inside a cage.
    let rules = Size::new(side).and_then(|size| Rules::new(variant, size));
    let puzzle = rules.and_then(|rules| read_puzzle(rules, version, &mut numeral));
    puzzle.filter(|puzzle| encode(puzzle) == code).ok_or(ShareError::Damaged)
}

fn read_puzzle(rules: Rules, version: u32, numeral: &mut Numeral) -> Option<Puzzle> {
    let (size, variant, mut draft) = (rules.size(), rules.variant(), Draft::new(rules, Vec::new()));
    if version == GENERAL && numeral.pop(2) == 1 {
        for cell in size.cells() {
            let index = (numeral.pop(2) == 1).then(|| numeral.pop(size.get() as u32));
            draft.givens[cell] = index.map(|index| Digit::from_index(index as usize));
        }
    }
    if variant.has_cages() {
        for cells in walls::enclose(size, walls::inner_edges(size).filter(|_| numeral.pop(2) == 1))
        {
            if version == PLAIN || cells.len() > 1 || numeral.pop(2) == 1 {
                draft
                    .cages
                    .push(DraftCage { cells, clue: read_clue(variant, cells.len(), numeral) });
            }
        }
    }
    draft.finish().ok()
}

/// The base of a target's places, chosen so that most targets need one.
const fn target_base(operation: Operation) -> u32 {
    match operation {
        Operation::Given | Operation::Subtract | Operation::Divide => 8,
        Operation::Add | Operation::AddDistinct => 20,
        Operation::Multiply | Operation::Hidden => 32,
    }
}

/// A clue with no sign has no operation to store. Each place of the target says whether another follows.
fn write_clue(Clue { mut target, operation }: Clue, choices: &mut Vec<(u32, u32)>) {
    if let Some(place) = OPERATIONS.iter().position(|&known| known == operation) {
        choices.push((place as u32, OPERATIONS.len() as u32));
    }
    let base = target_base(operation);
    loop {
        choices.push(((target % u64::from(base)) as u32, base));
        target /= u64::from(base);
        choices.push(((target > 0).into(), 2));
        if target == 0 {
            return;
        }
    }
}

fn read_clue(variant: Variant, cell_count: usize, numeral: &mut Numeral) -> Option<Clue> {
    let operation = match (cell_count, variant.operations().single()) {
        (1, _) => Operation::Given,
        (_, Some(only)) => only,
        _ => OPERATIONS[numeral.pop(OPERATIONS.len() as u32) as usize],
    };
    let base = target_base(operation);
    let (mut target, mut weight) = (0_u64, 1_u64);
    loop {
        target = target.checked_add(weight.checked_mul(numeral.pop(base).into())?)?;
        if numeral.pop(2) == 0 {
            return Some(Clue::new(target, operation));
        }
        weight = weight.checked_mul(base.into())?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code_of(choices: &[(u32, u32)]) -> String {
        Numeral::of(choices).text()
    }

    #[test]
    fn a_later_version_or_a_larger_grid_asks_for_a_later_release() {
        let check = (CHECK, CHECK_PRIME);
        assert_eq!(decode(&code_of(&[check, (2, VERSIONS), (6, SIDES)])), Err(ShareError::Newer));
        assert_eq!(decode(&code_of(&[check, (0, VERSIONS), (12, SIDES)])), Err(ShareError::Newer));
    }

    #[test]
    fn the_longest_code_of_a_12_by_12_is_within_the_limit() {
        let mut choices = vec![(CHECK, CHECK_PRIME), (PLAIN, VERSIONS), (12, SIDES)];
        choices.extend([(0, 2); 2 * 12 * 11]);
        (0..144).for_each(|_| write_clue(Clue::new(u64::MAX, Operation::Given), &mut choices));
        assert!(code_of(&choices).len() <= MAX_LENGTH);
    }
}
