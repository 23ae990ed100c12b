//! Lists of fillings, kept from one deal to the next.

use rustc_hash::FxHashMap;

use crate::puzzle::{Cells, Clue, Filling, Rules, Size, list_fillings};

/// Past this many fillings, 8 bytes each, the cache starts again.
const CAPACITY: usize = 1 << 18;

/// Cages with the same clue, whose cells must differ in the same way, have the same fillings.
#[derive(Debug, Default)]
pub(super) struct FillingCache {
    ranges: FxHashMap<(Size, Clue, u32), (usize, usize)>,
    fillings: Vec<Filling>,
}

impl FillingCache {
    pub fn fillings(&mut self, rules: Rules, cells: Cells, clue: Clue) -> &[Filling] {
        let size = rules.size();
        if self.fillings.len() > CAPACITY {
            self.ranges.clear();
            self.fillings.clear();
        }
        let (start, end) =
            *self.ranges.entry((size, clue, shape(rules, cells, clue))).or_insert_with(|| {
                let start = self.fillings.len();
                list_fillings(rules, clue, cells, |_| size.digits(), &mut self.fillings);
                (start, self.fillings.len())
            });
        &self.fillings[start..end]
    }
}

/// A leading 1, then a bit for each pair of cells: whether they must differ.
fn shape(rules: Rules, mut cells: Cells, clue: Clue) -> u32 {
    let mut shape = 1;
    while let Some(cell) = cells.next() {
        let must_differ = |later| clue.operation.is_distinct() | rules.share_house(cell, later);
        shape = cells.fold(shape, |shape, later| shape << 1 | u32::from(must_differ(later)));
    }
    shape
}
