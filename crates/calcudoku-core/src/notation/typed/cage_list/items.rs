//! One line of a cage list, as its clues and cells.

use crate::notation::typed::cell_name::CellName;
use crate::notation::typed::clue::{GROUP_MARKS, Sign, Typed};
use crate::notation::typed::scanner::Scanner;
use crate::notation::typed::words;
use crate::notation::{Cause, Letters};

pub(super) enum Item {
    Clue(Typed),
    Cell(CellName),
    /// A semicolon between two cages.
    Break,
}

pub(super) struct Items(Vec<Item>);

impl Items {
    pub(super) fn scan(line: &str, letters: Letters) -> Result<Self, Cause> {
        let mut scanner = after_name(line);
        let mut items = Vec::new();
        loop {
            items.extend(scanner.skip_gap().contains(';').then_some(Item::Break));
            if scanner.is_done() {
                return Ok(Self(items).without_table_breaks());
            }
            let follows_cell = matches!(items.last(), Some(Item::Cell(_)));
            scanner.attempt(|each| skip_joiner(each, follows_cell));
            let start = scanner;
            let starts_clue = scanner.is_at_digit() || Sign::scan(&mut { scanner }).is_some();
            items.push(match CellName::scan(&mut scanner, letters) {
                Some(cell) if cell.place.is_some() => Item::Cell(cell),
                None if starts_clue => {
                    Item::Clue(Typed::scan(&mut scanner, GROUP_MARKS, |_, _, _| true)?)
                }
                _ if items.is_empty() && CellName::scan(&mut { start }, letters).is_none() => {
                    return Err(start.blame(Cause::BadClue));
                }
                _ => return Err(start.blame(Cause::BadCell)),
            });
        }
    }

    /// Whether a line that cannot be read was meant as a cage: some word of it is a cell.
    pub(super) fn is_attempted(line: &str) -> bool {
        let is_cell = |word| {
            let mut scanner = Scanner::new(word);
            CellName::scan(&mut scanner, Letters::Rows).is_some() && scanner.is_done()
        };
        line.split(|each: char| !each.is_alphanumeric()).any(is_cell)
    }

    fn clues(&self) -> impl Iterator<Item = &Typed> {
        self.0.iter().filter_map(|item| if let Item::Clue(clue) = item { Some(clue) } else { None })
    }

    pub(super) fn has_cells(&self) -> bool {
        self.0.iter().any(|item| matches!(item, Item::Cell(_)))
    }

    pub(super) fn has_sign(&self) -> bool {
        self.clues().any(Typed::has_sign)
    }

    pub(super) fn is_only_cells(&self) -> bool {
        self.has_cells() && self.clues().next().is_none()
    }

    /// Whether the line is part of a paragraph of cages, and was wrapped inside one.
    pub(super) fn runs_on(&self) -> bool {
        let is_break = |item: &Item| matches!(item, Item::Break);
        self.0.iter().any(is_break) && !self.0.last().is_some_and(is_break)
    }

    /// In a table, semicolons stand inside each cage too, and part nothing.
    fn without_table_breaks(mut self) -> Self {
        let is_table = self.clues().count() <= 1
            || self.0.windows(4).any(|four| {
                matches!(four, [Item::Clue(_), Item::Break, Item::Cell(_), Item::Break])
            });
        self.0.retain(|item| !(is_table && matches!(item, Item::Break)));
        self
    }
}

impl IntoIterator for Items {
    type Item = Item;
    type IntoIter = std::vec::IntoIter<Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// Passes over what only leads to the next cell: `12x in A1 and A2`, `A1-A2`.
fn skip_joiner(scanner: &mut Scanner, follows_cell: bool) -> Option<()> {
    let is_mark =
        |each| matches!(each, '&' | '@') || (follows_cell && matches!(each, '-' | '–' | '+' | '/'));
    let is_joiner = !scanner.take_while(is_mark).is_empty()
        || words::is_joiner(scanner.take_while(char::is_alphabetic));
    scanner.skip_gap();
    CellName::scan(&mut { *scanner }, Letters::Rows).filter(|_| is_joiner).map(drop)
}

/// Starts after what only names the cage: `3.`, `B:` or `Cage 3:`.
fn after_name(line: &str) -> Scanner<'_> {
    let mut scanner = Scanner::after_numbering(line);
    scanner.attempt(|each| {
        let is_introduced = each.skip_gap().contains(char::is_alphabetic);
        let name = each
            .take_while(|letter| letter.is_alphabetic() || (is_introduced && letter.is_numeric()));
        let is_name =
            (1..=2).contains(&name.len()) && (each.eat(":") || each.eat(")") || each.eat("."));
        is_name.then_some(())
    });
    scanner
}
