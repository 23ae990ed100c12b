use calcudoku_core::logic::Scene;
use calcudoku_core::puzzle::{Cell, Digit, Digits, Entry, Grid};

/// How strongly a cell is lit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    /// Not at all.
    #[default]
    None,
    /// In a house of the selected cell.
    Line,
    /// In no cage.
    Free,
    /// In the selected cage, or a copy of the selected digit.
    Related,
    /// Selected.
    Selected,
    /// In the lines and cages that some reasoning uses.
    Area,
    /// What a sentence speaks of.
    Subject,
}

/// Everything that one cell shows but its clue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// What is written in it.
    pub entry: Entry,
    /// How it is lit.
    pub shade: Shade,
    /// Whether it is marked wrong.
    pub is_wrong: bool,
    /// Whether it is the cell that takes the focus.
    pub is_cursor: bool,
    /// Candidates that reasoning draws over the notes.
    pub candidates: Digits,
    /// Candidates that reasoning strikes out.
    pub struck: Digits,
    /// The digit that reasoning arrives at.
    pub proposed: Option<Digit>,
}

/// An unlit board with these entries.
pub fn looks_of(entry_at: impl Fn(Cell) -> Entry) -> Grid<Look> {
    Grid::from_fn(|cell| Look { entry: entry_at(cell), ..Look::default() })
}

/// The board with a page of reasoning drawn over it, in place of its other lighting.
pub fn draw_scene(looks: &Grid<Look>, scene: &Scene) -> Grid<Look> {
    Grid::from_fn(|cell| Look {
        shade: match (scene.subject.contains(cell), scene.area.contains(cell)) {
            (true, _) => Shade::Subject,
            (_, true) => Shade::Area,
            _ => Shade::None,
        },
        candidates: scene.candidates[cell],
        struck: scene.removed[cell],
        proposed: scene.placed.filter(|&(place, _)| place == cell).map(|(_, digit)| digit),
        ..looks[cell]
    })
}
