//! A board drawn for a terminal. Heavy lines go round its boxes, or if it has none, its cages.
//!
//! ```text
//! ┏━━━━━━━━━━━┳━━━━━┓
//! ┃1−   ┊     ┃6×   ┃
//! ┃  2  ┊ [1] ┃  3  ┃
//! ┣━━━━━━━━━━━┫┈┈┈┈┈┃
//! ```

use super::error::excerpt;
use super::source::Line;
use super::typed::read_clue;
use super::{Cause, ReadError, Reading, assemble, walls};
use crate::puzzle::{Cell, Cells, Clue, Grid, Puzzle, Solution, Variant};

/// The marks for an edge, by whether it is a cage's wall (1) and whether it is heavy (2).
const DOWN: [char; 4] = ['┊', '│', '┇', '┃'];
const ACROSS: [char; 4] = ['┈', '─', '┅', '━'];
const WALL: usize = 1;
const HEAVY: usize = 2;
/// Where four cells meet, by which lines leave the point: up 1, right 2, down 4, left 8.
const HEAVY_CORNERS: &str = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
const LIGHT_CORNERS: &str = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
const NARROWEST_CELL: usize = 5;
/// A row takes the border above it, a line of clues and a line of digits.
const LINES_PER_ROW: usize = 3;

/// The board with its clues and givens, and with digits if a solution is given. Every line is ended.
pub fn write(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let side = puzzle.size().get();
    let clue_widths = puzzle.cages().iter().map(|cage| cage.clue().to_string().chars().count());
    let width = clue_widths.fold(NARROWEST_CELL, usize::max);
    let mut canvas = Canvas { puzzle, width, text: String::new() };
    for row in 0..side {
        canvas.border(row);
        canvas.cells(row, |cell| {
            let cage = puzzle.cage_at(cell).filter(|cage| cage.head() == cell);
            cage.map(|cage| format!("{:<width$}", cage.clue().to_string()))
        });
        canvas.cells(row, |cell| {
            let given = puzzle.givens()[cell].map(|digit| format!("[{digit}]"));
            given.or_else(|| Some(solution?[cell].to_string()))
        });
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
    /// The kind of edge between two places. A step back from 0 wraps round to outside the grid.
    fn edge(&self, places: [(usize, usize); 2]) -> usize {
        let cells = places.map(|(row, column)| self.puzzle.size().cell(row, column));
        let cages = cells.map(|cell| cell.map(|cell| self.puzzle.cage_cells(cell)));
        let boxes = cells.map(|cell| self.puzzle.rules().box_of(cell?));
        let is_wall = cages[0] != cages[1];
        let is_heavy = if boxes == [None; 2] { is_wall } else { boxes[0] != boxes[1] };
        WALL * usize::from(is_wall) + HEAVY * usize::from(is_heavy)
    }

    fn edge_above(&self, row: usize, column: usize) -> usize {
        self.edge([(row, column), (row.wrapping_sub(1), column)])
    }

    fn edge_left(&self, row: usize, column: usize) -> usize {
        self.edge([(row, column), (row, column.wrapping_sub(1))])
    }

    fn corner(&self, row: usize, column: usize) -> Option<char> {
        let edges = [
            self.edge_left(row.wrapping_sub(1), column),
            self.edge_above(row, column),
            self.edge_left(row, column),
            self.edge_above(row, column.wrapping_sub(1)),
        ];
        let ways =
            |kind| edges.iter().rfold(0, |bits, edge| bits << 1 | usize::from(edge & kind != 0));
        match ways(HEAVY) {
            0 => LIGHT_CORNERS.chars().nth(ways(WALL)),
            heavy => HEAVY_CORNERS.chars().nth(heavy),
        }
    }

    fn border(&mut self, row: usize) {
        let side = self.puzzle.size().get();
        for column in 0..side {
            self.text.extend(self.corner(row, column));
            self.text.extend(std::iter::repeat_n(ACROSS[self.edge_above(row, column)], self.width));
        }
        self.text.extend(self.corner(row, side).into_iter().chain(['\n']));
    }

    fn cells(&mut self, row: usize, content: impl Fn(Cell) -> Option<String>) {
        for cell in self.puzzle.size().cells().filter(|cell| cell.row() == row) {
            let edge = DOWN[self.edge_left(row, cell.column())];
            self.text += &format!("{edge}{:^1$}", content(cell).unwrap_or_default(), self.width);
        }
        self.text.extend([DOWN[WALL | HEAVY], '\n']);
    }
}

/// Reads the lines if they have a board as [`write`] draws it. Of its digits, only givens count.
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
    let is_open = |row: usize, line: usize, offset: usize, marks: [char; 4]| {
        rows[row][line]
            .text
            .chars()
            .nth(offset)
            .is_some_and(|it| [marks[0], marks[HEAVY]].contains(&it))
    };
    let open = walls::inner_edges(size).filter(|&(first, second)| {
        let (row, left) = (second.row(), second.column() * pitch);
        if first.row() == row {
            is_open(row, 1, left, DOWN)
        } else {
            is_open(row, 0, left + 1, ACROSS)
        }
    });
    let (mut clues, mut numbers) = (Grid::<Option<Clue>>::default(), Vec::new());
    for cell in size.cells() {
        let [clue, digit] = [1, 2].map(|line| {
            rows[cell.row()][line]
                .text
                .split(DOWN)
                .nth(1 + cell.column())
                .unwrap_or_default()
                .trim()
        });
        let bad = || Cause::BadClue(excerpt(clue)).on_line(rows[cell.row()][1].number);
        clues[cell] = (!clue.is_empty()).then(|| read_clue(clue).ok_or_else(bad)).transpose()?;
        let given = digit.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')?.parse().ok());
        numbers.push(given.unwrap_or(0));
    }
    let cages = walls::enclose(size, open);
    let in_order: Vec<Clue> = size.cells().filter_map(|cell| clues[cell]).collect();
    let has_boxes = lines
        .iter()
        .any(|it| it.text.contains([DOWN[WALL], DOWN[HEAVY], ACROSS[WALL], ACROSS[HEAVY]]));
    let is_drawn =
        |it: &Variant| it.has_boxes() == has_boxes && (it.has_cages() != in_order.is_empty());
    let variant = Variant::ALL.into_iter().find(is_drawn).unwrap_or_default();
    let clued = |&cells: &Cells| (cells, cells.into_iter().find_map(|cell| clues[cell]));
    let count = cages.iter().filter(|it| variant.cages_cover() || clued(it).1.is_some()).count();
    if count != in_order.len() {
        return Err(Cause::ClueCount { cages: count, clues: in_order.len() }.into());
    }
    let (rules, givens) =
        (assemble::rules(variant, size.get() as u64)?, assemble::givens(size, numbers)?);
    Ok(assemble::of_regions(rules, givens, cages.iter().map(clued))?)
}
