//! A board drawn for a terminal, with heavy walls round its cages.
//!
//! ```text
//! ┏━━━━━━━━━━━┳━━━━━┓
//! ┃1−   ┊     ┃6×   ┃
//! ┃  2  ┊  1  ┃  3  ┃
//! ┣━━━━━━━━━━━┫┈┈┈┈┈┃
//! ```

use super::error::excerpt;
use super::source::Line;
use super::typed::read_clue;
use super::{Cause, ReadError, Reading, assemble, walls};
use crate::puzzle::{Cell, Puzzle, Solution};

const WALL_DOWN: char = '┃';
const OPEN_DOWN: char = '┊';
const WALL_ACROSS: char = '━';
const OPEN_ACROSS: char = '┈';
/// Where four cells meet, by which walls leave the point: up 1, right 2, down 4, left 8.
const CORNERS: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
const NARROWEST_CELL: usize = 5;
/// A row takes the border above it, a line of clues and a line of digits.
const LINES_PER_ROW: usize = 3;

/// The board with its clues, and with digits if a solution is given. Every line is ended.
pub fn write(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let side = puzzle.size().get();
    let clue_widths = puzzle.cages().iter().map(|cage| cage.clue().to_string().chars().count());
    let width = clue_widths.fold(NARROWEST_CELL, usize::max);
    let mut canvas = Canvas { puzzle, width, text: String::new() };
    for row in 0..side {
        canvas.border(row);
        canvas.cells(row, |cell| {
            let cage = puzzle.cage_at(cell);
            if cage.head() == cell {
                format!("{:<width$}", cage.clue().to_string())
            } else {
                String::new()
            }
        });
        canvas.cells(row, |cell| solution.map(|each| each[cell].to_string()).unwrap_or_default());
    }
    canvas.border(side);
    canvas.text
}

struct Canvas<'a> {
    puzzle: &'a Puzzle,
    width: usize,
    text: String,
}

impl Canvas<'_> {
    /// Outside the grid, which a step back from 0 wraps round to, there is no cage.
    fn cage(&self, row: usize, column: usize) -> Option<usize> {
        self.puzzle.size().cell(row, column).map(|cell| self.puzzle.cage_index(cell))
    }

    fn has_wall_above(&self, row: usize, column: usize) -> bool {
        self.cage(row, column) != self.cage(row.wrapping_sub(1), column)
    }

    fn has_wall_left(&self, row: usize, column: usize) -> bool {
        self.cage(row, column) != self.cage(row, column.wrapping_sub(1))
    }

    fn corner(&self, row: usize, column: usize) -> char {
        let walls = [
            self.has_wall_left(row.wrapping_sub(1), column),
            self.has_wall_above(row, column),
            self.has_wall_left(row, column),
            self.has_wall_above(row, column.wrapping_sub(1)),
        ];
        CORNERS[walls.iter().rfold(0, |bits, &is_wall| bits << 1 | usize::from(is_wall))]
    }

    fn border(&mut self, row: usize) {
        let side = self.puzzle.size().get();
        for column in 0..side {
            let edge = if self.has_wall_above(row, column) { WALL_ACROSS } else { OPEN_ACROSS };
            self.text.push(self.corner(row, column));
            self.text.extend(std::iter::repeat_n(edge, self.width));
        }
        self.text.extend([self.corner(row, side), '\n']);
    }

    fn cells(&mut self, row: usize, content: impl Fn(Cell) -> String) {
        for cell in self.puzzle.size().cells().filter(|cell| cell.row() == row) {
            let edge = if self.has_wall_left(row, cell.column()) { WALL_DOWN } else { OPEN_DOWN };
            self.text += &format!("{edge}{:^1$}", content(cell), self.width);
        }
        self.text.extend([WALL_DOWN, '\n']);
    }
}

/// Reads the lines if they have a board as [`write`] draws it. Its digits play no part.
pub(super) fn read(lines: &[Line]) -> Option<Result<Reading, ReadError>> {
    let mut tops = (0..lines.len()).filter(|&at| lines[at].text.starts_with('┏'));
    let (before, rest) = lines.split_at(tops.next()?);
    if let Some(second) = tops.next() {
        return Some(Err(Cause::SeveralPuzzles.on_line(lines[second].number)));
    }
    let (board, after) = rest.split_at(rest.iter().position(|line| line.text.starts_with('┗'))?);
    let others = before.iter().chain(&after[1..]);
    Some(read_board(board).map(|puzzle| Reading::from(puzzle).skipping(others)))
}

fn read_board(lines: &[Line]) -> Result<Puzzle, ReadError> {
    let rows: Vec<&[Line]> = lines.chunks_exact(LINES_PER_ROW).collect();
    let size = assemble::size(rows.len() as u64)?;
    let pitch = lines[0].text.chars().count() / size.get();
    let is_at = |row: usize, line: usize, offset: usize, mark: char| {
        rows[row][line].text.chars().nth(offset) == Some(mark)
    };
    let open = walls::inner_edges(size).filter(|&(first, second)| {
        let (row, left) = (second.row(), second.column() * pitch);
        if first.row() == row {
            is_at(row, 1, left, OPEN_DOWN)
        } else {
            is_at(row, 0, left + 1, OPEN_ACROSS)
        }
    });
    let mut clues = Vec::new();
    for line in rows.iter().map(|row| &row[1]) {
        let cells = line.text.split([WALL_DOWN, OPEN_DOWN]).map(str::trim);
        for text in cells.filter(|text| !text.is_empty()) {
            let bad = || Cause::BadClue(excerpt(text)).on_line(line.number);
            clues.push(read_clue(text).ok_or_else(bad)?);
        }
    }
    Ok(assemble::in_order(size, &walls::enclose(size, open), &clues)?)
}
