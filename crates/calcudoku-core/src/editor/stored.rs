//! A sketch as it is kept between visits:
//! `{"version":1,"size":4,"cages":[{"cells":[[0,0],[0,1]],"target":7,"sign":"+"}]}`.

use serde::{Deserialize, Serialize};

use super::{Sketch, SketchCage};
use crate::puzzle::{Digit, Operation, Rules, Size, Variant};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    size: usize,
    /// Each is a row, a column and a digit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    givens: Vec<[usize; 3]>,
    cages: Vec<StoredCage>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside: Vec<StoredCage>,
}

#[derive(Serialize, Deserialize)]
struct StoredCage {
    cells: Vec<(usize, usize)>,
    target: Option<u64>,
    sign: Option<char>,
}

impl Sketch {
    /// The text to store.
    pub fn to_stored(&self) -> String {
        let stored = |cage: &SketchCage| StoredCage {
            cells: cage.cells.map(|cell| (cell.row(), cell.column())).collect(),
            target: cage.target,
            sign: cage.sign.and_then(|sign| sign.sign().chars().next()),
        };
        let [cages, set_aside] =
            [&self.cages, &self.set_aside].map(|cages| cages.iter().map(stored).collect());
        let size = self.size().get();
        let game = self.rules().variant().key_unless_default().map(str::to_owned);
        let givens =
            self.givens.each().map(|(at, it)| [at.row(), at.column(), it.index() + 1]).collect();
        serde_json::to_string(&Stored { version: VERSION, game, size, givens, cages, set_aside })
            .unwrap_or_default()
    }

    /// The sketch in stored text, unless that is damaged or from a newer release.
    pub fn from_stored(text: &str) -> Option<Self> {
        let stored = serde_json::from_str(text).ok().filter(|it: &Stored| it.version == VERSION)?;
        let size = Size::new(stored.size)?;
        let variant = stored.game.as_deref().map_or(Some(Variant::default()), Variant::from_key)?;
        let mut sketch = Self::blank(Rules::new(variant, size)?);
        for [row, column, digit] in stored.givens {
            sketch.givens[Size::MAX.cell(row, column)?] = Digit::new(digit as u64);
        }
        for cage in stored.cages {
            sketch.add(cage.open(size)?);
        }
        for cage in stored.set_aside {
            sketch.set_aside.push(cage.open(Size::MAX)?);
        }
        Some(sketch)
    }
}

impl StoredCage {
    fn open(self, size: Size) -> Option<SketchCage> {
        let cells = self.cells.into_iter().map(|(row, column)| size.cell(row, column));
        let sign =
            self.sign.and_then(Operation::from_sign).filter(|&sign| sign != Operation::Given);
        Some(SketchCage { cells: cells.collect::<Option<_>>()?, target: self.target, sign })
    }
}
