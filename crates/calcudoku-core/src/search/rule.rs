use crate::puzzle::{Cell, Cells, Clue, Digits, Filling, Grid, Line, Operation, Size};

/// A clue on some cells: a cage's, or one that the totals of lines imply.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub cells: Cells,
    pub clue: Clue,
    /// The cells in reading order, if a [`Filling`] can hold them all.
    places: [Cell; Filling::MAX_CELLS],
    place_count: usize,
    shares: [Share; Filling::MAX_CELLS],
    share_count: usize,
}

/// Two or more cells of a rule that lie in one line.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub line: Line,
    /// Every digit, at their places in a filling.
    pub places: Filling,
    /// A bit for the position of each along the line.
    pub positions: u16,
}

impl Rule {
    pub fn new(cells: Cells, clue: Clue) -> Self {
        let unused =
            Share { line: Cell::FIRST.lines()[0], places: Filling::default(), positions: 0 };
        let mut rule = Self {
            cells,
            clue,
            places: [Cell::FIRST; Filling::MAX_CELLS],
            place_count: 0,
            shares: [unused; Filling::MAX_CELLS],
            share_count: 0,
        };
        if cells.len() > Filling::MAX_CELLS {
            return rule;
        }
        let mut by_line = [[(Filling::default(), 0_u16); Size::MAX.get()]; 2];
        for (place, cell) in cells.enumerate() {
            rule.places[place] = cell;
            rule.place_count += 1;
            for line in cell.lines() {
                let (places, positions) = &mut by_line[line.axis() as usize][line.index()];
                *places = places.with(place, Size::MAX.digits());
                *positions |= 1 << line.axis().crossing().through(cell).index();
            }
        }
        // Each cell is in two lines and each share has two cells, so the shares fit.
        for line in rule.places[..rule.place_count].iter().flat_map(|cell| cell.lines()) {
            let (places, positions) =
                std::mem::take(&mut by_line[line.axis() as usize][line.index()]);
            if positions & positions.wrapping_sub(1) != 0 {
                rule.shares[rule.share_count] = Share { line, places, positions };
                rule.share_count += 1;
            }
        }
        rule
    }

    /// The cells, or none if there are too many to list fillings for.
    #[inline]
    pub fn places(&self) -> &[Cell] {
        &self.places[..self.place_count]
    }

    #[inline]
    pub fn shares(&self) -> &[Share] {
        &self.shares[..self.share_count]
    }

    /// A rough count of its fillings, which is what listing them would cost.
    pub fn estimate(&self, candidates: &Grid<Digits>) -> u64 {
        if self.places().is_empty() {
            return u64::MAX;
        }
        let choices: u64 =
            self.places().iter().map(|&cell| candidates[cell].len() as u64).product();
        match self.clue.operation {
            Operation::Multiply => choices / 64,
            _ => choices / 16,
        }
    }
}
