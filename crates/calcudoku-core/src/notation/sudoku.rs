//! A Sudoku as its digits, with a mark for each empty cell: on one line, or in rows with or
//! without rules between the boxes.

use super::error::excerpt;
use super::source::Line;
use super::{Cause, ReadError, Reading, assemble, title, typed};
use crate::puzzle::{Puzzle, Rules, Size, Variant};

const BLANKS: &str = "0._-*·?";
/// A shorter word is not taken for a whole grid, even a damaged one.
const SHORTEST_WORD: usize = 14;

fn is_gap(each: char) -> bool {
    each.is_whitespace() || "|,;:[]()\"'".contains(each) || ('─'..='╿').contains(&each)
}

fn cell(mark: char) -> Option<u64> {
    BLANKS.contains(mark).then_some(0).or(mark.to_digit(10).map(u64::from))
}

/// A number for each cell of the line, with 0 for an empty one, if it has nothing but cells.
fn cells(line: &str) -> Option<Vec<u64>> {
    // A spreadsheet writes nothing for an empty cell, and some write 4 as 4.0.
    let fields = line.split([',', ';']).map(|it| it.trim_matches([' ', '"']));
    let fields: Vec<&str> = fields.map(|it| it.strip_suffix(".0").unwrap_or(it)).collect();
    let is_sheet = side_of(fields.len().pow(2)).is_some() && fields.iter().all(|it| it.len() <= 1);
    if is_sheet {
        return fields.iter().map(|field| field.chars().next().map_or(Some(0), cell)).collect();
    }
    line.chars().filter(|&each| !is_gap(each)).map(cell).collect()
}

/// Whether the line only parts two bands of boxes, or frames the grid.
fn is_rule(line: &str) -> bool {
    let is_drawn =
        line.contains(['-', '=', '─', '━', '═']) && !line.contains(char::is_alphanumeric);
    // A row of dashes that are spaced apart is a row of empty cells.
    is_drawn && (line.contains('+') || !line.contains("- -"))
        || cells(line).is_some_and(|it| it.is_empty())
}

/// Whether most of the line is cells, so that it is a damaged row and no remark.
fn is_mostly_cells(line: &str) -> bool {
    let words = || line.split(is_gap).filter(|word| !word.is_empty());
    let single =
        words().filter(|word| word.len() == 1 && word.chars().all(|it| cell(it).is_some()));
    let count = single.count();
    count >= 3 && 4 * count >= 3 * words().count()
}

fn side_of(count: usize) -> Option<Rules> {
    assemble::rules(Variant::Sudoku, count.isqrt() as u64)
        .ok()
        .filter(|it| it.size().area() == count)
}

/// Whether the line could be a row of a Sudoku.
pub(super) fn is_row(line: &str) -> bool {
    !is_rule(line) && cells(line).is_some_and(|row| side_of(row.len().pow(2)).is_some())
}

/// The puzzle, if a word of the line is a whole grid. A solution or a rating may follow it.
pub(super) fn read_line(line: &str) -> Option<Result<Puzzle, Cause>> {
    let is_sparse = |word: &&str| {
        word.len() >= SHORTEST_WORD
            && 5 * word.matches(['0', '.', '_', '*']).count() > word.len()
            && word.contains(|each: char| each.is_ascii_digit())
            && word.chars().filter(|&each| cell(each).is_none()).count() <= 1
    };
    let is_full = |word: &&str| {
        side_of(word.len()).is_some()
            && word.len() > 16
            && cells(word).is_some_and(|it| it.len() == word.len())
    };
    let mut words = line.split(is_gap);
    let word = words.find(is_sparse).or(Some(line).filter(is_full).filter(|it| !is_rule(it)))?;
    let is_near = |size: Size| 16 * size.area().abs_diff(word.len()) <= size.area();
    let is_meant = side_of(word.len()).is_some()
        || word.contains("..")
        || (word == line && Variant::Sudoku.sizes().any(is_near));
    is_meant.then(|| match cells(word) {
        _ if words.any(|other| is_sparse(&other)) => Err(Cause::SeveralPuzzles),
        Some(cells) => puzzle(&cells),
        None => {
            // Escaped, so that a control character is seen and never reaches a terminal.
            let strays = word.chars().filter(|&each| cell(each).is_none());
            Err(Cause::BadGiven(strays.flat_map(char::escape_debug).collect()))
        }
    })
}

fn puzzle(cells: &[u64]) -> Result<Puzzle, Cause> {
    let rules = side_of(cells.len()).ok_or(Cause::CellCount(cells.len()))?;
    assemble::of_regions(rules, assemble::givens(rules.size(), cells.iter().copied())?, [])
}

/// Reads the lines if most are the rows of a Sudoku, and all but one of the others are remarks.
pub(super) fn read_rows(text: &[Line]) -> Option<Result<Reading, ReadError>> {
    let (lines, mut remarks) = typed::prepare(text);
    let (mut rows, mut strays, mut bare) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines.into_iter().filter(|line| !is_rule(&line.text)) {
        match cells(&line.text) {
            Some(row) if row.len() > 2 && !(rows.is_empty() && row.len() < 4) => {
                if !line.text.contains(|it| cell(it).is_some()) {
                    bare.push(line.number);
                }
                rows.push((line.number, row))
            }
            _ if is_mostly_cells(&line.text) => strays.push(line),
            _ if typed::is_remark(&line.text)
                || (rows.is_empty() && typed::is_header(&line.text)) =>
            {
                remarks.push(line)
            }
            _ => strays.push(line),
        }
    }
    // A row of bare commas is an empty row of the grid, unless the grid is whole without it.
    if rows.last().is_some_and(|(_, row)| row.len() + bare.len() == rows.len()) {
        rows.retain(|(number, _)| !bare.contains(number));
    }
    let all: Vec<u64> = rows.iter().flat_map(|(_, row)| row.iter().copied()).collect();
    let even = |side: usize| rows.iter().filter(|(_, row)| row.len() == side).count();
    let side = Variant::Sudoku.sizes().map(|size| size.get()).max_by_key(|&side| even(side))?;
    let is_one_line = rows.len() == 1 && side_of(all.len()).is_some();
    let is_in_rows = even(side) + 1 >= side.max(rows.len() + strays.len());
    if !(is_in_rows || (is_one_line && strays.is_empty()))
        || (!all.contains(&0)
            && title::game_in(remarks.iter().map(|line| line.text.as_str()))
                .is_none_or(|it| it.has_cages()))
    {
        return None;
    }
    let odd = (1..).zip(&rows).find(|(_, (_, row))| row.len() != side && !is_one_line);
    Some(match (strays.first(), odd) {
        (Some(stray), _) => Err(Cause::StrayLine(excerpt(&stray.text)).on_line(stray.number)),
        (_, Some((row, (line, odd)))) => {
            Err(Cause::RowLength { row, found: odd.len(), expected: side }.on_line(*line))
        }
        _ if all.len() != side * side && !is_one_line => {
            Err(Cause::RowCount { rows: rows.len(), width: side }.into())
        }
        _ => puzzle(&all).map(|it| Reading::from(it).skipping(&remarks)).map_err(ReadError::from),
    })
}
