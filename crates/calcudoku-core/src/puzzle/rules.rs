use super::geometry::{self, Geometry};
use super::{BoxShape, Cell, Cells, House, Houses, Size, Variant};

/// A game at one of its sizes: all that is true of a puzzle before its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    variant: Variant,
    size: Size,
}

/// A Calcudoku, which has every size.
impl From<Size> for Rules {
    fn from(size: Size) -> Self {
        Self { variant: Variant::default(), size }
    }
}

impl Rules {
    /// The game at this size, if it has that size.
    pub const fn new(variant: Variant, size: Size) -> Option<Self> {
        let is_offered = !variant.has_boxes() || Geometry::with_boxes(size).is_some();
        if is_offered { Some(Self { variant, size }) } else { None }
    }

    /// The game at the smallest of its sizes that holds this one.
    pub const fn at_least(variant: Variant, size: Size) -> Self {
        match Self::new(variant, size) {
            Some(rules) => rules,
            None => Self::at_least(variant, Size::clamped(size.get() + 1)),
        }
    }

    /// The game.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The size of the grid.
    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) const fn geometry(self) -> &'static Geometry {
        match Geometry::with_boxes(self.size) {
            Some(boxed) if self.variant.has_boxes() => boxed,
            _ => &geometry::PLAIN,
        }
    }

    /// The shape of its boxes, if it has any.
    #[inline]
    pub const fn box_shape(self) -> Option<BoxShape> {
        self.geometry().shape
    }

    /// Its boxes, in reading order.
    #[inline]
    pub fn boxes(self) -> impl Iterator<Item = House> + Clone {
        (0..self.size.get() as u8 * u8::from(self.variant.has_boxes())).map(House::Box)
    }

    /// The rows, the columns, and then any boxes.
    #[inline]
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        self.size.lines().map(House::Line).chain(self.boxes())
    }

    /// The cell's box, if there are boxes.
    #[inline]
    pub fn box_of(self, cell: Cell) -> Option<House> {
        self.variant.has_boxes().then(|| House::Box(self.geometry().box_of[cell.index()].0))
    }

    /// The houses that hold the cell.
    #[inline]
    pub const fn houses_of(self, cell: Cell) -> Houses {
        self.geometry().houses_of[cell.index()]
    }

    /// The cells of a house.
    #[inline]
    pub fn cells(self, house: House) -> Cells {
        match house {
            House::Line(line) => line.cells(self.size),
            House::Box(_) => self.geometry().box_cells[house.place()],
        }
    }

    /// The cells of several houses.
    pub fn region(self, houses: Houses) -> Cells {
        houses.map(|house| self.cells(house)).collect()
    }

    /// The other cells of the cell's houses, which cannot share its digit.
    pub fn peers(self, cell: Cell) -> Cells {
        self.region(self.houses_of(cell)).without(cell)
    }

    /// Whether two cells lie in one house.
    #[inline]
    pub const fn share_house(self, one: Cell, other: Cell) -> bool {
        self.houses_of(one).intersects(self.houses_of(other))
    }

    /// The cells of a house in order. Stepping along it is much cheaper than walking its set.
    #[inline]
    pub(crate) fn members(self, house: House) -> &'static [Cell] {
        &self.geometry().members[house.index()][..self.size.get()]
    }

    /// Those cells of a house that pass a test, found with no branch on the results.
    #[inline]
    pub(crate) fn cells_where(self, house: House, test: impl FnMut(Cell) -> bool) -> Cells {
        match house {
            House::Line(line) => line.cells_where(self.size, test),
            House::Box(_) => Cells::nearby(self.members(house), test),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boxes_of_a_6_by_6_are_two_rows_by_three_columns() {
        let rules = Rules::at_least(Variant::Sudoku, Size::clamped(5));
        let cells = format!("{:?}", rules.cells(House::Box(3)));
        assert_eq!(cells, "{r3c4, r3c5, r3c6, r4c4, r4c5, r4c6}");
        assert_eq!(rules.peers(Cell::FIRST).len(), 12);
    }

    #[test]
    fn every_table_of_the_houses_agrees() {
        for variant in Variant::ALL {
            for rules in variant.sizes().map(|size| Rules::at_least(variant, size)) {
                for house in rules.houses() {
                    let holds = |&cell: &Cell| rules.houses_of(cell).contains(house);
                    let cells: Cells = rules.size().cells().filter(holds).collect();
                    assert_eq!((rules.cells(house), cells.len()), (cells, rules.size().get()));
                    assert!(cells.eq(rules.members(house).iter().copied()));
                }
            }
        }
    }
}
