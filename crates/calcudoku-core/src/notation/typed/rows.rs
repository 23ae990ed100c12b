//! Finding the rows of a letter grid among titles and clues.

use std::cmp::Reverse;
use std::ops::Range;

use super::scanner::{Scanner, is_separator};
use crate::notation::source::Line;
use crate::notation::{Cause, ReadError, assemble};
use crate::puzzle::Size;

/// A wider line is not taken for a row, not even of a grid that is too large.
const WIDEST_ROW: usize = 25;
/// The most characters in a label that ends in a digit, such as `box12`. Others have three.
pub(super) const LONGEST_LABEL: usize = 16;
/// A text with more places that could be its grid is no puzzle, and one is enough to say so.
const MOST_GRIDS: usize = 32;

#[derive(Clone)]
pub(super) struct Row<'a> {
    /// Its place among the lines.
    at: usize,
    pub(super) line: usize,
    pub(super) labels: Vec<&'a str>,
}

/// Rows that follow each other, and the width that they should have.
pub(super) struct Block<'a> {
    pub(super) rows: Vec<Row<'a>>,
    width: usize,
    /// The grid's last line, if its cages run on into a further row above or below.
    surplus: Option<usize>,
}

/// The places where the grid may be, likeliest first. There can be several, since
/// a title such as `KenKen` is also a row of six labels.
pub(super) fn find_grids(lines: &[Line]) -> Vec<Block<'_>> {
    let rows: Vec<Row> =
        lines.iter().enumerate().flat_map(|(at, line)| rows_in(at, line)).collect();
    let mut found: Vec<(&[Row], Range<usize>, usize)> = Vec::new();
    for run in rows.chunk_by(|above, below| below.at <= above.at + 1) {
        for start in 0..run.len() {
            let mut widths: Vec<usize> =
                run[start..].iter().take(2).map(|row| row.labels.len()).collect();
            widths.dedup();
            found.extend(
                widths.into_iter().map(|width| (run, start..run.len().min(start + width), width)),
            );
        }
    }
    let evenness = |(run, range, width): &(&[Row], Range<usize>, usize)| {
        even_rows(&run[range.clone()], *width)
    };
    let best = found.iter().map(evenness).max().unwrap_or_default().max(2);
    found.retain(|each| evenness(each) == best);
    if found.len() > MOST_GRIDS {
        found.truncate(1);
    }
    let mut blocks: Vec<Block> =
        found.into_iter().map(|(run, range, width)| Block::new(run, range, width)).collect();
    blocks.sort_by_cached_key(|block| Reverse((block.rows.len(), block.joins())));
    blocks
}

impl<'a> Block<'a> {
    fn new(run: &[Row<'a>], range: Range<usize>, width: usize) -> Self {
        let edges = [(range.start.wrapping_sub(1), range.start), (range.end, range.end - 1)];
        let surplus = edges.into_iter().find_map(|(outside, inside)| {
            let row = run.get(outside).filter(|row| row.labels.len() == width)?;
            let is_heading = row.labels.is_sorted_by(|left, right| left < right);
            (!is_heading && joins(row, &run[inside]) >= 2)
                .then_some(row.line.max(run[range.end - 1].line))
        });
        Self { rows: run[range].to_vec(), width, surplus }
    }

    /// The number of rows with the right width.
    pub(super) fn even_rows(&self) -> usize {
        even_rows(&self.rows, self.width)
    }

    /// How often a label stands above or beside itself.
    fn joins(&self) -> usize {
        let across = self.rows.iter().flat_map(|row| row.labels.windows(2));
        let down = self.rows.windows(2).map(|pair| joins(&pair[0], &pair[1]));
        across.filter(|pair| pair[0] == pair[1]).count() + down.sum::<usize>()
    }

    /// The lines before the grid, and those after it.
    pub(super) fn surroundings<'l>(&self, lines: &'l [Line]) -> (&'l [Line], &'l [Line]) {
        (&lines[..self.rows[0].at], &lines[self.rows[self.rows.len() - 1].at + 1..])
    }

    /// The size, if the rows make a square within the limits.
    pub(super) fn size(&self) -> Result<Size, ReadError> {
        let (rows, width) = (self.rows.len(), self.width);
        if let Some((row, odd)) = (1..).zip(&self.rows).find(|(_, row)| row.labels.len() != width) {
            let found = odd.labels.len();
            return Err(Cause::RowLength { row, found, expected: width }.on_line(odd.line));
        }
        match self.surplus {
            Some(line) => Err(Cause::RowCount { rows: rows + 1, width }.on_line(line)),
            None if rows < width => {
                Err(Cause::RowCount { rows, width }.on_line(self.rows[rows - 1].line))
            }
            None => Ok(assemble::size(width as u64)?),
        }
    }
}

fn even_rows(rows: &[Row], width: usize) -> usize {
    rows.iter().filter(|row| row.labels.len() == width).count()
}

fn joins(above: &Row, below: &Row) -> usize {
    above.labels.iter().zip(&below.labels).filter(|(upper, lower)| upper == lower).count()
}

/// Makes two lines of one that has a whole grid and then its clues.
pub(super) fn part_grid_from_clues(line: Line) -> Vec<Line> {
    let mut scanner = Scanner::new(&line.text);
    let side = { scanner }.take_while(char::is_alphanumeric).chars().count();
    let is_row = |_| {
        let row = scanner.take_while(char::is_alphanumeric);
        scanner.take_while(parts_labels);
        // Mostly letters, unlike a cell such as `r1c2`.
        row.chars().count() == side && 2 * row.matches(char::is_alphabetic).count() > side
    };
    if side < Size::MIN.get() || !(0..side).all(is_row) || scanner.is_done() {
        return vec![line];
    }
    let (grid, clues) = line.text.split_at(line.text.len() - scanner.rest().len());
    [grid, clues].map(|text| Line { number: line.number, text: text.to_owned() }).into()
}

fn parts_labels(each: char) -> bool {
    is_separator(each) || each == '/'
}

/// The line as a row, as a whole grid (`AAB/CCB/CDD`), or as neither.
fn rows_in(at: usize, line: &Line) -> Vec<Row<'_>> {
    let words: Vec<&str> = line.text.split(parts_labels).filter(|word| !word.is_empty()).collect();
    let is_label_char = |each: char| each.is_alphanumeric() || "._@$&".contains(each);
    let is_short = |word: &&str| {
        word.chars().count() <= if word.ends_with(char::is_numeric) { LONGEST_LABEL } else { 3 }
    };
    let is_square = words
        .iter()
        .all(|word| word.chars().count() == words.len() && word.contains(char::is_alphabetic));
    let rows = match words[..] {
        _ if !words.iter().all(|word| word.chars().all(is_label_char)) => Vec::new(),
        [_, _, _, ..] if is_square => words.into_iter().map(characters).collect(),
        _ if line.text.contains('/') => Vec::new(),
        [word] => vec![characters(word)],
        _ if words.iter().all(is_short) => vec![words],
        _ => Vec::new(),
    };
    let rows = rows
        .into_iter()
        .filter(|labels| (Size::MIN.get() - 1..=WIDEST_ROW).contains(&labels.len()));
    rows.filter(|labels| {
        labels.len() >= Size::MIN.get() || !labels.concat().contains(char::is_numeric)
    })
    .map(|labels| Row { at, line: line.number, labels })
    .collect()
}

fn characters(word: &str) -> Vec<&str> {
    word.split_inclusive(|_| true).collect()
}
