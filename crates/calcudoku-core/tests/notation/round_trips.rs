//! Seeded puzzles, written in each form and in many styles, read back as themselves.

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::notation::{Letters, drawing, json, keen, read, share};
use calcudoku_core::puzzle::{Axis, Cage, Cell, Level, Operation, Puzzle, Size};
use calcudoku_core::search::{Budget, Verdict, solve};

use crate::samples::puzzles;

#[track_caller]
fn assert_reads_as(text: &str, letters: Letters, puzzle: &Puzzle) {
    let found = read(text, letters).map(|reading| reading.puzzle);
    assert!(found.as_ref() == Ok(puzzle), "{text}\ngave {:?}", found.map(|each| as_json(&each)));
}

/// A verdict is the one JSON that is written of any puzzle.
fn as_json(puzzle: &Puzzle) -> String {
    json::write_verdict(&puzzle.clone().into(), &Verdict::Undecided, &json::Remarks::default())
}

fn dealt() -> impl Iterator<Item = Puzzle> {
    let mut dealer = Dealer::default();
    let orders = Size::all().flat_map(|size| {
        [(Level::Easy, false), (Level::Expert, false), (Level::Expert, true)]
            .map(|(level, hide)| Order::nearest(size, level, hide))
    });
    orders.cycle().zip(0..63).map(move |(order, seed)| dealer.deal(order, seed).puzzle)
}

/// With nothing but quotients, a colon before every clue is no sign: it ties clue to cage.
fn all() -> Vec<Puzzle> {
    let divides = |cage: &Cage| cage.clue().operation == Operation::Divide;
    puzzles(100).filter(|puzzle| !puzzle.cages().iter().all(divides)).chain(dealt()).collect()
}

/// Fills in `{target}` and `{sign}`. A hidden operation has no sign.
fn spell(pattern: &str, cage: &Cage, signs: [&str; 4]) -> String {
    let place = Operation::ARITHMETIC.iter().position(|&each| each == cage.clue().operation);
    let pattern = pattern.replace("{target}", &cage.clue().target.to_string());
    pattern.replace("{sign}", place.map_or("", |place| signs[place]))
}

const SIGNS: [[&str; 4]; 3] = [["+", "-", "*", "/"], ["+", "–", "x", "÷"], ["+", "−", "X", ":"]];

#[test]
fn the_forms_that_we_write() {
    for puzzle in puzzles(300).chain(dealt()) {
        let link = format!("https://example.org/it/p/{}?from=chat#top", share::encode(&puzzle));
        let forms = [as_json(&puzzle), drawing::write(&puzzle, None), share::encode(&puzzle), link];
        for text in forms.into_iter().chain(keen::write(&puzzle)) {
            assert_reads_as(&text, Letters::Rows, &puzzle);
        }
    }
}

#[test]
fn wrapped_ids_and_links() {
    for puzzle in dealt() {
        let link = format!("/p/{}", share::encode(&puzzle));
        for text in [link, share::encode(&puzzle)].into_iter().chain(keen::write(&puzzle)) {
            let lines: Vec<&[u8]> = text.as_bytes().chunks(20).collect();
            assert_reads_as(
                &String::from_utf8(lines.join(&b'\n')).unwrap(),
                Letters::Rows,
                &puzzle,
            );
        }
    }
}

#[test]
fn letter_grids() {
    type Labeller = fn(usize) -> String;
    let alphabet: Labeller =
        |n| ('A'..='Z').chain('a'..='z').chain('α'..='ω').chain('а'..='я').nth(n).unwrap().into();
    let spreadsheet: Labeller = |n| {
        [n / 26, n % 26 + 1]
            .into_iter()
            .filter(|&place| place > 0)
            .map(|place| char::from(b'@' + place as u8))
            .collect()
    };
    let numbers: Labeller = |n| (n + 1).to_string();
    let styles = [
        (alphabet, "", "{label} {target}{sign}", "\n"),
        (alphabet, "", "{label}={target}{sign}", " "),
        (alphabet, " ", "{label}: {sign}{target}", ", "),
        (alphabet, " ", "{label} {target} {sign}", " "),
        (alphabet, "", "{label}{target}{sign}", "\n"),
        (alphabet, "", "{label} {sign} {target}", "\r\n"),
        (alphabet, ",", "{label},{target},{sign}", "\n"),
        (spreadsheet, ";", "\"{label}\";\"{target}{sign}\";;", "\n"),
        (spreadsheet, " | ", "| {label} | {sign} | {target} |", "\n"),
        (spreadsheet, "\t", "{target}{sign}", " "),
        (spreadsheet, "\t", "{sign}{target}", ", "),
        (numbers, " ", "{label}: {target}{sign}", "\n"),
        (numbers, ",", "{label},{target}{sign}", "\n"),
        (numbers, "  ", "{target} {sign}", "\n"),
    ];
    for (puzzle, signs) in all().iter().zip(SIGNS.into_iter().cycle()) {
        for (label, gap, pattern, between) in styles {
            let row = |row: calcudoku_core::puzzle::Line| {
                let labels = row
                    .cells(puzzle.size())
                    .map(|cell| label(crate::samples::cage_number(puzzle, cell)));
                labels.collect::<Vec<_>>().join(gap)
            };
            let rows: Vec<String> = Axis::Row.lines(puzzle.size()).map(row).collect();
            let clue = |(n, cage)| spell(&pattern.replace("{label}", &label(n)), cage, signs);
            let clues: Vec<String> = puzzle.cages().iter().enumerate().map(clue).collect();
            let text = format!("{}\n{}", rows.join("\n"), clues.join(between));
            assert_reads_as(&text, Letters::Rows, puzzle);
        }
    }
}

#[test]
fn cage_lists() {
    type Namer = fn(Cell) -> String;
    let by_row: Namer =
        |cell| format!("{}{}", char::from(b'A' + cell.row() as u8), cell.column() + 1);
    let by_column: Namer =
        |cell| format!("{}{}", char::from(b'a' + cell.column() as u8), cell.row() + 1);
    let numbered: Namer = |cell| format!("R{}C{}", cell.row() + 1, cell.column() + 1);
    let namers =
        [(by_row, Letters::Rows), (by_column, Letters::Columns), (numbered, Letters::Columns)];
    let styles = [
        ("{target}{sign} {cells}", " ", "\n"),
        ("{sign} {target} {cells}", " ", "\r"),
        ("{target} {sign} {cells}", ", ", "; "),
        ("{target}{sign} {cells}", " ", " "),
        ("{target}{sign}: {cells}", ",", "\n"),
        ("{target}{sign}{cells}", "", "\n"),
        ("{target};{sign};{cells};;", ";", "\n"),
        ("{target}{sign},\"{cells}\"", ",", "\n"),
        ("{target}{sign} ({cells})", " ", ", "),
        ("{target}{sign}\n{cells}", " ", "\n\n"),
        ("{cells} = {target}{sign}", " ", "\n"),
        ("{cells}: {target}{sign}", " ", "; "),
    ];
    for (puzzle, signs) in all().iter().zip(SIGNS.into_iter().cycle()) {
        for (name, letters) in namers {
            for (pattern, gap, between) in styles {
                let entry = |cage: &Cage| {
                    let cells: Vec<String> = cage.cells().map(name).collect();
                    spell(&pattern.replace("{cells}", &cells.join(gap)), cage, signs)
                };
                let entries: Vec<String> = puzzle.cages().iter().map(entry).collect();
                assert_reads_as(&entries.join(between), letters, puzzle);
            }
        }
    }
}

#[test]
fn ids_that_keen_dealt_are_unique_and_written_back_to_the_letter() {
    let ids: Vec<&str> = include_str!("keen-ids.txt").lines().skip(1).collect();
    assert_eq!(ids.len(), 7 * 5);
    for id in ids {
        let puzzle = read(id, Letters::Rows).unwrap().puzzle;
        assert!(matches!(solve(&puzzle, Budget::DEFAULT), Verdict::Unique(_)), "{id}");
        assert_eq!(keen::write(&puzzle).unwrap(), id);
    }
}
