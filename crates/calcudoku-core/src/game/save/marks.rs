//! Boards and histories as short strings.
//!
//! An entry is `.` when empty, `5` for a digit and `(256)` for notes. A change is a row,
//! a column, the entry before and the entry after, and a space follows each move.
//! Every number is one hexadecimal character, which leaves room for 12×12.

use std::str::Chars;

use crate::game::history::Change;
use crate::puzzle::{Digit, Digits, Entry, Grid, Size};

const RADIX: u32 = 16;

pub fn write_board(entries: impl Iterator<Item = Entry>) -> String {
    let mut text = String::new();
    entries.for_each(|entry| write_entry(&mut text, entry));
    text
}

pub fn write_moves(moves: &[Vec<Change>]) -> String {
    let mut text = String::new();
    for changes in moves {
        for change in changes {
            write_number(&mut text, change.cell.row());
            write_number(&mut text, change.cell.column());
            write_entry(&mut text, change.before);
            write_entry(&mut text, change.after);
        }
        text.push(' ');
    }
    text
}

fn write_entry(text: &mut String, entry: Entry) {
    match entry {
        Entry::EMPTY => text.push('.'),
        Entry::Digit(digit) => write_number(text, digit.index() + 1),
        Entry::Notes(notes) => {
            text.push('(');
            notes.for_each(|digit| write_number(text, digit.index() + 1));
            text.push(')');
        }
    }
}

fn write_number(text: &mut String, number: usize) {
    text.extend(char::from_digit(number as u32, RADIX));
}

pub fn read_board(text: &str, size: Size) -> Option<Grid<Entry>> {
    let mut chars = text.chars();
    let mut board = Grid::default();
    for cell in size.cells() {
        board[cell] = read_entry(&mut chars, size)?;
    }
    chars.as_str().is_empty().then_some(board)
}

pub fn read_moves(text: &str, size: Size) -> Option<Vec<Vec<Change>>> {
    text.split_ascii_whitespace().map(|word| read_move(word, size)).collect()
}

fn read_move(word: &str, size: Size) -> Option<Vec<Change>> {
    let mut chars = word.chars();
    let mut changes = Vec::new();
    while let Some(row) = chars.next() {
        let cell =
            size.cell(row.to_digit(RADIX)? as usize, chars.next()?.to_digit(RADIX)? as usize)?;
        changes.push(Change {
            cell,
            before: read_entry(&mut chars, size)?,
            after: read_entry(&mut chars, size)?,
        });
    }
    Some(changes)
}

fn read_entry(chars: &mut Chars<'_>, size: Size) -> Option<Entry> {
    let digit = |mark: char| {
        Digit::new(mark.to_digit(RADIX)?.into()).filter(|&digit| size.digits().contains(digit))
    };
    match chars.next()? {
        '.' => Some(Entry::EMPTY),
        '(' => {
            let (notes, rest) = chars.as_str().split_once(')')?;
            *chars = rest.chars();
            notes.chars().map(digit).collect::<Option<Digits>>().map(Entry::Notes)
        }
        mark => digit(mark).map(Entry::Digit),
    }
}
