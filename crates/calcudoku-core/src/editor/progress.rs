//! How far a sketch is from a puzzle.

use super::state::Activity;
use super::{Editor, SketchCage};
use crate::puzzle::{Cage, Cells};
use crate::search::{clash, is_unfillable};

/// What is wrong with a sketch, and what it still lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The cages that are wrong as they stand.
    pub flaws: Vec<Flaw>,
    /// The cells in no cage.
    pub free_cells: Cells,
    /// The cells of the cages that lack a whole clue.
    pub unclued: Cells,
    /// What to do at the cursor.
    pub prompt: Prompt,
}

/// A fault that no more drawing elsewhere would put right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// These cells of one cage do not all touch.
    InPieces(Cells),
    /// No digits can fill it.
    Unfillable(Cage),
    /// Each of the cages and givens on these cells can be met, but not all at once.
    Clash(Cells),
}

/// The next thing to do at the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Draw a cage.
    Draw,
    /// Tap more cells into the cage, or type its clue.
    TapOrType,
    /// Type the cage's target.
    Target,
    /// Choose its sign.
    Sign,
    /// Type a given.
    Given,
    /// Go to another cage, if any is unfinished.
    Elsewhere,
}

impl Flaw {
    /// The cells at fault.
    pub const fn cells(&self) -> Cells {
        match self {
            Self::InPieces(cells) | Self::Clash(cells) => *cells,
            Self::Unfillable(cage) => cage.cells(),
        }
    }
}

impl Editor {
    /// What is wrong, what is lacking, and what to do next.
    pub fn progress(&self) -> Progress {
        let sketch = self.sketch();
        let (free_cells, variant) = (sketch.free_cells(), sketch.rules().variant());
        let prompt = match sketch.cage_at(self.cursor()) {
            _ if self.is_giving() || !variant.has_cages() => Prompt::Given,
            _ if matches!(self.activity(), Activity::Tapping(_)) => Prompt::TapOrType,
            Some(SketchCage { target: None, .. }) => Prompt::Target,
            Some(cage) if cage.clue(variant).is_none() => Prompt::Sign,
            _ if !free_cells.is_empty() => Prompt::Draw,
            _ => Prompt::Elsewhere,
        };
        let mut flaws: Vec<Flaw> =
            sketch.cages().iter().filter_map(|cage| self.flaw(cage)).collect();
        // A whole puzzle of cages gets a diagnosis, which says more.
        if flaws.is_empty() && (!sketch.unfinished().is_empty() || !variant.has_cages()) {
            let clued =
                sketch.cages().iter().filter_map(|it| Cage::new(it.cells, it.clue(variant)?));
            flaws.extend(
                clash(sketch.rules(), &clued.collect::<Vec<_>>(), &sketch.givens())
                    .map(Flaw::Clash),
            );
        }
        Progress { flaws, free_cells, unclued: sketch.unclued().collect(), prompt }
    }

    fn flaw(&self, cage: &SketchCage) -> Option<Flaw> {
        if !cage.cells.is_connected() {
            return Some(Flaw::InPieces(cage.cells));
        }
        let cage = Cage::new(cage.cells, cage.clue(self.sketch().rules().variant())?)?;
        is_unfillable(self.sketch().rules(), &cage).then_some(Flaw::Unfillable(cage))
    }
}
