//! Lists of fillings, kept from one deal to the next.

use rustc_hash::FxHashMap;

use crate::puzzle::{Cells, Clue, Filling, Size, list_fillings};

/// Past this many fillings, 8 bytes each, the library starts again.
const CAPACITY: usize = 1 << 18;

/// Cages with the same clue, whose cells share lines in the same way, have the same fillings.
#[derive(Debug, Default)]
pub(super) struct Library {
    shelves: FxHashMap<(Size, Clue, u32), (usize, usize)>,
    fillings: Vec<Filling>,
}

impl Library {
    pub fn fillings(&mut self, size: Size, cells: Cells, clue: Clue) -> &[Filling] {
        if self.fillings.len() > CAPACITY {
            self.shelves.clear();
            self.fillings.clear();
        }
        let (start, end) = *self.shelves.entry((size, clue, shape(cells))).or_insert_with(|| {
            let start = self.fillings.len();
            list_fillings(clue, cells, |_| size.digits(), &mut self.fillings);
            (start, self.fillings.len())
        });
        &self.fillings[start..end]
    }
}

/// A leading 1, then a bit for each pair of cells: whether they share a line.
fn shape(mut cells: Cells) -> u32 {
    let mut shape = 1;
    while let Some(cell) = cells.next() {
        shape =
            cells.fold(shape, |shape, later| shape << 1 | u32::from(cell.shares_line_with(later)));
    }
    shape
}
