use super::{Game, Settings};
use crate::puzzle::{Cell, Digit, Digits, list_fillings};

impl Game {
    /// The sets of digits that the cell's cage can hold, given its shape and the digits placed,
    /// in rising order. `None` if the cage is too large to list.
    pub fn combinations(&self, cell: Cell, settings: &Settings) -> Option<Vec<Vec<Digit>>> {
        let cage = self.puzzle.cage_at(cell);
        let candidates = |cell: Cell| match self.board[cell].digit() {
            Some(digit) if !self.is_wrong(cell, settings.checking) => Digits::only(digit),
            _ => self.open_digits(cell, settings),
        };
        let mut fillings = Vec::new();
        if !list_fillings(cage.clue(), cage.cells(), candidates, &mut fillings) {
            return None;
        }
        let mut sets: Vec<Vec<Digit>> = Vec::new();
        for filling in fillings {
            let copies_of = |digit: Digit| filling.digits().filter(move |&other| other == digit);
            let set = self.size().digits().flat_map(copies_of).collect();
            if let Err(place) = sets.binary_search(&set) {
                sets.insert(place, set);
            }
        }
        Some(sets)
    }
}
