//! Which cells lie in which houses, worked out when the crate is compiled.

use super::{Cell, Cells, House, Houses, Size};

const SIDE: usize = Size::MAX.get();
const AREA: usize = Size::MAX.area();

/// The rows and columns of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxShape {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub columns: usize,
}

/// The houses of a grid. Lines are those of the largest grid, so one table serves every size
/// that has no boxes.
#[derive(Debug)]
pub(crate) struct Geometry {
    pub shape: Option<BoxShape>,
    /// The cells of each house, by its index. A short house ends in cells outside its grid.
    pub members: [[Cell; SIDE]; House::COUNT],
    /// By the cell's index.
    pub houses_of: [Houses; AREA],
    /// By the cell's index: its box, and its place in that box.
    pub box_of: [(u8, u8); AREA],
    pub box_cells: [Cells; SIDE],
}

pub(super) static PLAIN: Geometry = Geometry::new(None);
static BOXED: [Geometry; 3] = [Geometry::boxed(2, 2), Geometry::boxed(2, 3), Geometry::boxed(3, 3)];

impl Geometry {
    /// The geometry with boxes at this size, if boxes can cut it.
    #[inline]
    pub(super) const fn with_boxes(size: Size) -> Option<&'static Self> {
        match size.get() {
            4 => Some(&BOXED[0]),
            6 => Some(&BOXED[1]),
            9 => Some(&BOXED[2]),
            _ => None,
        }
    }

    const fn boxed(rows: usize, columns: usize) -> Self {
        Self::new(Some(BoxShape { rows, columns }))
    }

    const fn new(shape: Option<BoxShape>) -> Self {
        let mut geometry = Self {
            shape,
            members: [[Cell::from_index(AREA - 1); SIDE]; House::COUNT],
            houses_of: [Houses::EMPTY; AREA],
            box_of: [(0, 0); AREA],
            box_cells: [Cells::EMPTY; SIDE],
        };
        let mut index = 0;
        while index < AREA {
            let cell = Cell::from_index(index);
            let ([row_line, column_line], row, column) = (cell.lines(), cell.row(), cell.column());
            geometry.enter(cell, House::Line(row_line), column);
            geometry.enter(cell, House::Line(column_line), row);
            if let Some(BoxShape { rows, columns }) = shape
                && row < rows * columns
                && column < rows * columns
            {
                let own_box = row / rows * rows + column / columns;
                let place = row % rows * columns + column % columns;
                geometry.enter(cell, House::Box(own_box as u8), place);
                geometry.box_of[index] = (own_box as u8, place as u8);
                geometry.box_cells[own_box] = geometry.box_cells[own_box].with(cell);
            }
            index += 1;
        }
        geometry
    }

    const fn enter(&mut self, cell: Cell, house: House, place: usize) {
        self.members[house.index()][place] = cell;
        self.houses_of[cell.index()] = self.houses_of[cell.index()].with(house);
    }

    /// Each house of the cell, with the cell's place among its members.
    #[inline]
    pub fn places_of(&self, cell: Cell) -> impl Iterator<Item = (House, usize)> + use<> {
        let ([row, column], (own_box, place)) = (cell.lines(), self.box_of[cell.index()]);
        let in_box = self.shape.map(|_| (House::Box(own_box), place.into()));
        [(row.into(), cell.column()), (column.into(), cell.row())].into_iter().chain(in_box)
    }
}
