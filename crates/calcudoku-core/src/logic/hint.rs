//! Help from the player's own board.

use super::grade::Proof;
use super::{Board, Depth, Place, Scene, Step, explain, plan};
use crate::puzzle::{Axis, Cell, Cells, Digit, Entry, Grid, Puzzle, Solution};

/// A few pages of help, and the move that they lead to. Page 0 says only where to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    advice: Advice,
    cell: Cell,
    entry: Entry,
    /// The area that page 0 lights.
    area: Cells,
}

/// What a hint has to say about its cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It holds this digit, wrongly.
    WrongDigit(Digit),
    /// Its notes leave out its answer.
    WrongNotes,
    /// These steps find its digit.
    Steps(Vec<Step>),
    /// No technique finds another digit, so here is this cell's.
    Beyond(Digit),
}

/// What the player should do next. `None` only when the grid is solved.
pub fn hint(puzzle: &Puzzle, solution: &Solution, entries: &Grid<Entry>) -> Option<Hint> {
    mistake(solution, entries).or_else(|| next_digit(puzzle, solution, entries))
}

fn mistake(solution: &Solution, entries: &Grid<Entry>) -> Option<Hint> {
    let size = solution.size();
    let wrong_digit = |cell: Cell| {
        let digit = entries[cell].digit().filter(|&digit| digit != solution[cell])?;
        Some((cell, Advice::WrongDigit(digit)))
    };
    let wrong_notes = |cell: Cell| {
        let notes = entries[cell].notes();
        (!notes.is_empty() && !notes.contains(solution[cell])).then_some((cell, Advice::WrongNotes))
    };
    let (cell, advice) =
        size.cells().find_map(wrong_digit).or_else(|| size.cells().find_map(wrong_notes))?;
    Some(Hint { advice, cell, entry: Entry::EMPTY, area: Axis::Row.through(cell).cells(size) })
}

fn next_digit(puzzle: &Puzzle, solution: &Solution, entries: &Grid<Entry>) -> Option<Hint> {
    let mut board = Board::knowing(puzzle, entries);
    let tightest = board.marks.open.min_by_key(|&cell| board.marks.candidates[cell].len())?;
    let route = plan::next_digit(&mut board, Depth::Grandmaster, &[])
        .or_else(|| plan::next_digit(&mut board, Depth::Grandmaster, &Proof::of(puzzle).reasons));
    let Some(route) = route else {
        let digit = solution[tightest];
        let (advice, entry) = (Advice::Beyond(digit), Entry::Digit(digit));
        return Some(Hint { advice, cell: tightest, entry, area: Cells::only(tightest) });
    };
    let steps = explain::steps(&mut board, &route);
    let area = match Place::of(&steps)? {
        Place::Cell(cell) => Cells::only(cell),
        Place::Cage(cage) => cage.cells(),
        Place::House(house) => puzzle.rules().cells(house),
        Place::Totals(houses) => puzzle.rules().region(houses),
    };
    let (cell, entry) = (route.single.cell, Entry::Digit(route.single.digit));
    Some(Hint { advice: Advice::Steps(steps), cell, entry, area })
}

impl Hint {
    /// What it says.
    pub const fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The number of pages, at least two.
    pub fn pages(&self) -> usize {
        match &self.advice {
            Advice::Steps(steps) => 1 + steps.len(),
            _ => 2,
        }
    }

    /// The step on a page, if the hint is one of steps. Page 0 has none.
    pub fn step(&self, page: usize) -> Option<&Step> {
        let Advice::Steps(steps) = &self.advice else { return None };
        steps.get(page.checked_sub(1)?).or(steps.last())
    }

    /// What the board shows on a page. Past the end it is the last page.
    pub fn scene(&self, page: usize) -> Scene {
        let look = Scene { area: self.area, ..Scene::default() };
        match self.step(page) {
            Some(step) => step.scene,
            None if page == 0 => look,
            None => {
                let placed = self.entry.digit().map(|digit| (self.cell, digit));
                Scene { subject: Cells::only(self.cell), placed, ..look }
            }
        }
    }

    /// The move to make after the last page.
    pub const fn conclusion(&self) -> (Cell, Entry) {
        (self.cell, self.entry)
    }
}
