//! The cage list: each cage as a clue and its cells, `90× A2 A3 B1 B2`, either way round.

mod items;

use super::cell_name::{self, CellName};
use super::clue::{self, Owner, Typed};
use super::stated_side;
use super::strays::Strays;
use crate::notation::assemble::{self, Listed, Place};
use crate::notation::source::Line;
use crate::notation::{Cause, Letters, Note, ReadError, Reading};
use items::{Item, Items};

/// A larger number alone on a line is the number of a page or of a puzzle, and no size.
const LARGEST_STATED_SIDE: u64 = 12;

struct Entry {
    line: usize,
    clue: Option<Typed>,
    places: Vec<Place>,
}

pub(super) struct CageList<'a> {
    entries: Vec<Entry>,
    /// Where the cells stand, seen from their clue. The first cage settles it.
    owner: Option<Owner>,
    /// The convention, once a cell has needed it.
    letters: Option<Letters>,
    stated: Option<(&'a Line, u64)>,
    strays: Strays<'a>,
}

impl<'a> CageList<'a> {
    pub(super) fn scan(lines: &'a [Line], letters: Letters) -> Self {
        let strays = Strays::default();
        let mut list =
            Self { entries: Vec::new(), owner: None, letters: None, stated: None, strays };
        let mut scanned =
            lines.iter().map(|line| (line, Items::scan(&line.text, letters))).peekable();
        let mut runs_on = false;
        while let Some((line, items)) = scanned.next() {
            let has_cells_below =
                matches!(scanned.peek(), Some((_, Ok(next))) if next.is_only_cells());
            let has_started = !list.entries.is_empty();
            let side = stated_side(line).filter(|&side| side <= LARGEST_STATED_SIDE);
            match (side, items) {
                (Some(side), _) if !has_started && !has_cells_below => {
                    list.stated = Some((line, side))
                }
                (_, Ok(items))
                    if items.has_cells()
                        || has_cells_below
                        || (has_started && items.has_sign()) =>
                {
                    let continues = std::mem::replace(&mut runs_on, items.runs_on());
                    list.add(line.number, items, continues, letters);
                }
                (_, Err(cause)) if Items::is_attempted(&line.text) => {
                    list.strays.doubt(line, cause, has_started);
                }
                _ => list.strays.skip(line),
            }
        }
        list
    }

    /// The number of cages that could hardly be anything else.
    pub(super) fn weight(&self) -> usize {
        self.entries.iter().filter(|entry| entry.clue.is_some() && entry.places.len() > 1).count()
    }

    /// A new line starts a new cage, so that a lost clue cannot merge two, unless the last
    /// cage is still without its other half or the line before `continues`.
    fn add(&mut self, line: usize, items: Items, continues: bool, letters: Letters) {
        let mut is_parted = !continues;
        for item in items {
            let (clue, place) = match item {
                Item::Break => {
                    is_parted = true;
                    continue;
                }
                Item::Clue(clue) => (Some(clue), None),
                Item::Cell(CellName { place, is_lettered }) => {
                    self.letters = self.letters.or(is_lettered.then_some(letters));
                    (None, place)
                }
            };
            let first = if clue.is_some() { Owner::After } else { Owner::Before };
            let owner = *self.owner.get_or_insert(first);
            let is_taken = |last: &&mut Entry| match (owner, clue.is_some()) {
                (Owner::After, true) => false,
                (Owner::After, false) => !is_parted || last.places.is_empty(),
                (_, true) => last.clue.is_none(),
                (_, false) => !is_parted && last.clue.is_none(),
            };
            match self.entries.last_mut().filter(is_taken) {
                Some(last) => {
                    last.clue = clue.or(last.clue.take());
                    last.places.extend(place);
                }
                None => self.entries.push(Entry { line, clue, places: Vec::from_iter(place) }),
            }
            is_parted = false;
        }
    }

    /// The puzzle, unless no line at all is meant as a cage.
    pub(super) fn read(mut self) -> Option<Result<Reading, ReadError>> {
        let strays = std::mem::take(&mut self.strays);
        if !self.entries.iter().any(|entry| entry.clue.is_some() && !entry.places.is_empty()) {
            return strays.into_error().map(Err);
        }
        let places = self.entries.iter().flat_map(|entry| &entry.places);
        let side = places.map(|&(row, column)| row.max(column) + 1).max()?;
        Some(strays.judge(self.assemble(side)))
    }

    fn assemble(&self, reach: u64) -> Result<Reading, ReadError> {
        let name_of = |place| cell_name::write(place, self.letters);
        let owner = self.owner.unwrap_or(Owner::After);
        let typed: Vec<&Typed> =
            self.entries.iter().filter_map(|each| each.clue.as_ref()).collect();
        let custom = clue::custom(&typed, owner);
        let mut cages = Vec::new();
        for Entry { line, clue, places } in &self.entries {
            let clue = clue.as_ref().map(|clue| clue.settle(owner, custom)).transpose();
            let clue = clue.map_err(|cause| cause.on_line(*line))?;
            let cells =
                || places.iter().take(9).copied().map(name_of).collect::<Vec<_>>().join(" ");
            let name = clue.map_or_else(cells, |clue| clue.to_string());
            cages.push(Listed { name, line: Some(*line), places: places.clone(), clue });
        }
        let assemble = |side| assemble::puzzle(assemble::size(side)?, &cages, &name_of);
        let puzzle = match self.stated {
            None => assemble(side_of(&cages, reach))?,
            Some((line, side)) => {
                assemble(side).map_err(|error| match (assemble::size(side), assemble(reach)) {
                    (Ok(stated), Ok(puzzle)) => {
                        Cause::SizeMismatch { stated, filled: puzzle.size() }.on_line(line.number)
                    }
                    (Err(cause), _) => cause.on_line(line.number),
                    _ => error,
                })?
            }
        };
        Ok(clue::noting(Reading::from(puzzle).noting(self.letters.map(Note::Letters)), &typed))
    }
}

/// The side that the cells reach, unless they number just what a smaller grid has: then one
/// is mistyped, and is better named than the many that a larger grid would lack.
fn side_of(cages: &[Listed], reach: u64) -> u64 {
    let count = cages.iter().map(|cage| cage.places.len() as u64).sum::<u64>();
    let root = count.isqrt();
    if count - root * root <= 1 && assemble::size(root).is_ok() { root.min(reach) } else { reach }
}
