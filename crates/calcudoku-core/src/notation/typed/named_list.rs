//! The cage list with named cells: `90× A2 A3 B1 B2`, either way round.

use super::attempt::{Account, Attempt};
use super::cell_name;
use super::clue::{self, GROUP_MARKS, Side, TypedClue, scan_sign};
use super::scanner::Scanner;
use super::words;
use crate::notation::assemble::{self, Listed, Place};
use crate::notation::source::Line;
use crate::notation::{Cause, Letters, Note, ReadError, Reading};

enum Item {
    Clue(TypedClue),
    /// Its place, and whether a letter names a line.
    Cell(Place, bool),
    /// A semicolon or the end of a line, after which cells begin another cage.
    Break,
}

/// A cage's line, clue and cells.
type Entry<'a> = (usize, Option<&'a TypedClue>, Vec<Place>);

pub(super) fn read(lines: &[Line], letters: Letters) -> Attempt {
    let mut scanners: Vec<Scanner> = lines.iter().map(|line| after_name(&line.text)).collect();
    let scanned: Vec<_> = scanners
        .iter_mut()
        .zip(lines)
        .map(|(it, line)| scan_items(it, line.number, letters))
        .collect();
    let (mut used, mut account) = (Vec::new(), Account::default());
    for (at, line) in lines.iter().enumerate() {
        let has_cells_below =
            matches!(scanned.get(at + 1), Some(Ok(next)) if !next.iter().any(is_clue));
        let is_signed = |item: &Item| matches!(item, Item::Clue(clue) if clue.has_sign());
        match &scanned[at] {
            Ok(items)
                if items.iter().any(is_cell)
                    || has_cells_below
                    || (!used.is_empty() && items.iter().any(is_signed)) =>
            {
                account.used(line);
                used.push((line.number, items.as_slice()));
            }
            Err(cause) if has_cell(&line.text) => {
                account.stopped(line, scanners[at].rest, cause.clone())
            }
            _ => account.unused(line),
        }
    }
    let is_lettered =
        used.iter().flat_map(|line| line.1).any(|item| matches!(item, Item::Cell(_, true)));
    if !lines.iter().any(|line| has_cell(&line.text))
        && !used.iter().flat_map(|line| line.1).any(is_cell)
    {
        return Attempt::none();
    }
    // Lines of cells, of which not one has a clue that can be read, are some other form.
    if !used.is_empty()
        && scanned.iter().any(Result::is_err)
        && !used.iter().flat_map(|line| line.1).any(is_clue)
    {
        return Attempt::none();
    }
    account.close(build(&used, is_lettered.then_some(letters)))
}

const fn is_clue(item: &Item) -> bool {
    matches!(item, Item::Clue(_))
}

const fn is_cell(item: &Item) -> bool {
    matches!(item, Item::Cell(..))
}

/// Whether some word of a line that cannot be read is a cell, so that it was meant as a cage.
fn has_cell(line: &str) -> bool {
    let mut words = line.split(|each: char| !each.is_alphanumeric()).map(Scanner::new);
    words.any(|mut word| cell_name::scan(&mut word, Letters::Rows).is_some() && word.is_done())
}

/// Starts after what only names the cage: `3.`, `B:` or `Cage 3:`.
fn after_name(line: &str) -> Scanner<'_> {
    let mut scanner = Scanner::after_numbering(line);
    scanner.attempt(|each| {
        let follows_word = each.skip_gap().contains(char::is_alphabetic);
        let name = each.take_while(|it| it.is_alphabetic() || (follows_word && it.is_numeric()));
        ((1..=2).contains(&name.len()) && [":", ")", "."].iter().any(|mark| each.eat(mark)))
            .then_some(())
    });
    scanner
}

fn scan_items(scanner: &mut Scanner, line: usize, letters: Letters) -> Result<Vec<Item>, Cause> {
    let mut items = Vec::new();
    loop {
        items.extend(scanner.skip_gap().contains(';').then_some(Item::Break));
        if scanner.is_done() {
            break;
        }
        // What only leads to the next cell: `12x in A1 and A2`, `A1-A2`.
        let marks = if items.last().is_some_and(is_cell) { "&@-–+/" } else { "&@" };
        scanner.attempt(|each| {
            let is_joiner = !each.take_while(|it| marks.contains(it)).is_empty()
                || words::is_joiner(each.take_while(char::is_alphabetic));
            cell_name::scan(&mut { *each.after_gap() }, letters).filter(|_| is_joiner)
        });
        let start = *scanner;
        items.push(match cell_name::scan(scanner, letters) {
            // In `r2c3 3c3`, the second is a damaged cell, and no clue with a cell `c3`.
            Some((_, true))
                if start.passed().ends_with(char::is_numeric)
                    && items.iter().any(|it| matches!(it, Item::Cell(_, false))) =>
            {
                return Err(start.blame(Cause::BadCell));
            }
            Some((Some(place), is_lettered)) => Item::Cell(place, is_lettered),
            None if start.is_at_digit() || scan_sign(&mut { start }).is_some() => {
                Item::Clue(TypedClue::scan(scanner, line, GROUP_MARKS, |_, _, _| true)?)
            }
            None if items.is_empty() => return Err(start.blame(Cause::BadClue)),
            _ => return Err(start.blame(Cause::BadCell)),
        });
    }
    // In a table, semicolons stand inside each cage too, and part nothing.
    let is_table = items.iter().filter(|item| is_clue(item)).count() <= 1
        || items
            .windows(4)
            .any(|it| matches!(it, [Item::Clue(_), Item::Break, Item::Cell(..), Item::Break]));
    items.retain(|item| !is_table || !matches!(item, Item::Break));
    // A line of cages that are parted by semicolons may be wrapped in the middle of one.
    items.extend((!items.iter().any(|item| matches!(item, Item::Break))).then_some(Item::Break));
    Ok(items)
}

/// Gathers the items into cages. After a break, only the half that a cage lacks can still join it,
/// so that a lost clue never merges two cages.
fn entries<'a>(lines: &[(usize, &'a [Item])], cells_side: Side) -> Vec<Entry<'a>> {
    let (mut entries, mut is_parted) = (Vec::<Entry>::new(), true);
    for (line, item) in
        lines.iter().flat_map(|&(line, items)| items.iter().map(move |item| (line, item)))
    {
        let joins = entries.last().is_some_and(|(_, clue, places)| match (cells_side, item) {
            (_, Item::Break) => true,
            (Side::Right, _) => is_cell(item) && (!is_parted || places.is_empty()),
            _ => clue.is_none() && (is_clue(item) || !is_parted),
        });
        is_parted = matches!(item, Item::Break);
        entries.extend((!joins && !is_parted).then_some((line, None, Vec::new())));
        match (entries.last_mut(), item) {
            (Some((_, clue, _)), Item::Clue(typed)) => *clue = Some(typed),
            (Some((_, _, places)), Item::Cell(place, _)) => places.push(*place),
            _ => {}
        }
    }
    entries
}

fn build(lines: &[(usize, &[Item])], letters: Option<Letters>) -> Result<Reading, ReadError> {
    // Most lines that have both halves say which comes first. Without any, the first line does.
    let whole =
        lines.iter().filter(|(_, items)| items.iter().any(is_clue) && items.iter().any(is_cell));
    let votes = whole
        .chain(lines.first())
        .map(|(_, items)| if items.first().is_some_and(is_cell) { -1 } else { 1 });
    let side = if votes.sum::<i64>() >= 0 { Side::Right } else { Side::Left };
    let entries = entries(lines, side);
    let typed: Vec<&TypedClue> = entries.iter().filter_map(|entry| entry.1).collect();
    let mut clues = clue::settle(&typed, side)?.into_iter();
    let name_of = |place| cell_name::write(place, letters);
    let listed = |(line, typed, places): &Entry| {
        let clue = typed.and_then(|_| clues.next());
        let cells = || places.iter().take(9).copied().map(name_of).collect::<Vec<_>>().join(" ");
        Listed {
            name: clue.map_or_else(cells, |it| it.to_string()),
            line: Some(*line),
            places: places.clone(),
            clue,
        }
    };
    let cages: Vec<Listed> = entries.iter().map(listed).collect();
    let puzzle = assemble::puzzle(assemble::size_reached(&cages)?, &cages, &name_of)?;
    Ok(clue::noting(Reading::from(puzzle).noting(letters.map(Note::Letters)), &typed))
}
