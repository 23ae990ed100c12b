//! Each mistake is refused with its cause and its place.

use calcudoku_core::notation::Cause::{self, *};
use calcudoku_core::notation::share::{self, ShareError};
use calcudoku_core::notation::{Expected, Letters, MAX_BYTES, Numbering, ReadError, read};
use calcudoku_core::puzzle::Size;

use crate::samples::{expected, same, typed};

const SIX: Size = Size::clamped(6);

#[track_caller]
fn assert_refused(text: &str, line: impl Into<Option<usize>>, cause: Cause) {
    let found = read(text, Letters::Rows).map(|reading| reading.notes);
    assert_eq!(found, Err(ReadError { line: line.into(), cause }));
}

#[test]
fn in_the_rows_of_a_grid() {
    let with = |old, new| same("letters.txt").replace(old, new);
    assert_refused(&with("ABBCDE", "ABBCD"), 1, RowLength { row: 1, found: 5, expected: 6 });
    assert_refused(&with("KLOOMN", "KLOOMNN"), 6, RowLength { row: 6, found: 7, expected: 6 });
    assert_refused(
        &format!("Calcudoku\n{}", with("GFIIJJ", "GFIJJ")),
        5,
        RowLength { row: 4, found: 5, expected: 6 },
    );
    assert_refused(&with("GFIIJJ\n", ""), 5, RowCount { rows: 5, width: 6 });
    assert_refused(&with("KLOOMN", "KLOOMN\nKLOOMN"), 7, RowCount { rows: 7, width: 6 });
    assert_refused(&with("ABBCDE", "0BBCDE").replace("A 4\n", ""), 1, Zero);
    assert_refused(&"ABCDEFGHIJ\n".repeat(10), None, SizeLimit { side: 10 });
    assert_refused("AB\nAB\nA 3+\nB 3+", None, SizeLimit { side: 2 });
}

#[test]
fn in_the_clues_of_a_grid() {
    let with = |new: &str| same("letters.txt").replace("B 90*", new);
    for bad in ["l0*", "9.5*", "9.0x", "x9.0", "90+*", "9o", "90q"] {
        let refusal = read(&with(&format!("B {bad}")), Letters::Rows).unwrap_err();
        assert!(
            matches!(refusal, ReadError { line: Some(9), cause: BadClue(_) }),
            "{bad}: {refusal:?}"
        );
    }
    for (clue, operation) in [
        ("B 90^", "^"),
        ("B 2 mod", "mod"),
        ("B mod2", "mod"),
        ("B 8**", "**"),
        ("B 2%", "%"),
        ("B 5|", "|"),
    ] {
        assert_refused(&with(clue), 9, UnknownOperation(operation.into()));
    }
    assert_refused(
        &same("letters-clues-first.txt").replace("90x", "9Ox"),
        2,
        BadClue("b=9Ox".into()),
    );
    assert_refused(&with("B 0*"), 9, Zero);
    assert_refused(&with("B 18446744073709551616*"), 9, TargetTooLarge);
    assert_refused(&with("B 90\u{fffd}"), 9, Encoding);
    assert_refused(&with("P 90*"), 9, UnknownCage { cage: "P".into() });
    assert_refused(&with("B"), None, NoClue { cage: "B".into() });
    assert_refused(&format!("Digits 0-5\n{}", same("letters.txt")), 1, Zero);
}

#[test]
fn in_clues_that_go_by_order() {
    let text = same("letters-clues-in-order.txt");
    assert_refused(&text.replace("36*\n", ""), None, ClueCount { cages: 15, clues: 14 });
    assert_refused(&text.replace("90*", "9O*"), 9, BadClue("9O*".into()));
    assert_refused(&text.replace('A', "Z"), None, ClueOrder);
}

#[test]
fn in_a_cage_list() {
    let with = |new: &str| same("list.txt").replace("3- A4 B4", new);
    assert_refused(&with("A4 B4"), 3, NoClue { cage: "A4 B4".into() });
    assert_refused(&with("3-"), 3, NoCells { cage: "3−".into() });
    assert_refused(&with("3- A4 B4 B4"), 3, CellRepeated { cage: "3−".into(), cell: "B4".into() });
    assert_refused(&with("3- A4 B44"), 3, Outside { cell: "B44".into(), size: SIX });
    assert_refused(&with("3- A4 B0"), 3, BadCell("B0".into()));
    assert_refused(&with("3- A4 BB4"), 3, BadCell("BB4".into()));
    assert_refused(&with("1O- A4 B4"), 3, BadClue("1O-".into()));
    assert_refused(&with("3^ A4 B4"), 3, UnknownOperation("^".into()));
    assert_refused(&with("3 mod A4 B4"), 3, UnknownOperation("mod".into()));
    assert_refused(
        &with("3- A4 F4").replace("F3 F4", "F3 B4"),
        3,
        Disconnected { cage: "3−".into() },
    );
    assert_refused(&same("list.txt").replace('\n', ",checked\n"), 2, BadCell("checked".into()));
    assert_refused(&with("3- A4*B4"), 3, BadClue("A4*B4".into()));
    assert_refused(&with("0/ A4 B4"), 3, Zero);
    let stated = Size::clamped(7);
    assert_refused(&format!("7x7\n{}", same("list.txt")), 1, SizeMismatch { stated, filled: SIX });
    assert_refused(
        &same("list-one-line.txt").replace("3 - ", ""),
        1,
        NoClue { cage: "A4 B4".into() },
    );
}

#[test]
fn cells_are_named_as_the_text_names_them() {
    let without = |file, line| same(file).replace(line, "");
    let uncovered = |cells: [&str; 2]| Uncovered { cells: cells.map(String::from).into() };
    assert_refused(
        &without("list-row-column.txt", "8+ r3c1, r4c1"),
        None,
        uncovered(["r3c1", "r4c1"]),
    );
    let by_columns = read(&without("list.txt", "8+ C1 D1"), Letters::Columns);
    assert_eq!(by_columns, Err(uncovered(["C1", "D1"]).into()));
}

#[test]
fn in_an_id_or_a_link() {
    let (id, code) = (same("keen.txt"), share::encode(&expected()));
    assert_refused(&id[..20], 1, KeenWalls { size: SIX });
    assert_refused(&id.replacen('6', "5", 1), 1, KeenWalls { size: Size::clamped(5) });
    assert_refused(&id.replace("m90", "q90"), 1, BadClue("q90".into()));
    assert_refused("12:_264_,a1", 1, SizeLimit { side: 12 });
    assert_refused("https://example.org/keen.html#6dh%23482910375", 1, KeenSeed);
    assert_refused("6#1", 1, KeenSeed);
    assert_refused(&format!("{id}{id}"), 2, SeveralPuzzles);
    assert_refused(&code[..30], 1, Link(ShareError::Damaged));
    assert_refused(&format!("example.org/p/{}", &code[..5]), 1, Link(ShareError::Damaged));
}

#[test]
fn in_json() {
    let json = include_str!("typed/expected.json").trim();
    let with = |old, new| json.replacen(old, new, 1);
    let value = |path: &str, expected| JsonValue { path: path.into(), expected };
    assert_refused(&json[..100], 1, JsonCutOff);
    assert_refused("Title\n\n{\"size\": 6,\n\n\"cages\" []}", 5, JsonSyntax { column: 9 });
    assert_refused(&with("size", "side"), None, JsonMissing { path: "size".into() });
    assert_refused(&with("90", "-90"), None, value("cages[1].target", Expected::Number));
    assert_refused(&with("90", "18446744073709551616"), None, TargetTooLarge);
    assert_refused(&with("*", "="), None, value("cages[1].op", Expected::Operation));
    assert_refused(&with("*", "^"), None, UnknownOperation("^".into()));
    assert_refused(&with("[0,2]", "[0]"), None, value("cages[1].cells[1]", Expected::Cell));
    assert_refused(&with("[0,2]", "[0,6]"), None, Outside { cell: "[0, 6]".into(), size: SIX });
    assert_refused(&format!("[{json},{json}]"), None, SeveralPuzzles);
    assert_refused(&format!("{json}\n{json}"), None, SeveralPuzzles);
}

#[test]
fn a_line_that_could_be_part_of_the_puzzle_is_never_dropped() {
    let file = |name: &str| std::fs::read_to_string(typed().join(name)).unwrap();
    assert_refused(&file("slips/clue-without-cage.txt"), 8, UnknownCage { cage: "C".into() });
    assert_refused(&file("slips/first-clue-missing.txt"), 1, NoClue { cage: "A1 A2".into() });
    assert_refused(&file("rare/misread-hash-label.txt"), 1, HashLabel);
    assert_refused(&file("rare/grid-hash-label.txt"), 2, HashLabel);
    assert_refused("aab#\nccb#\ncdd#\n####\na 3+ b 3x c 7+ d 3+", 1, HashLabel);
    assert_refused(&(same("letters.txt") + "7+ 5"), 23, UnknownCage { cage: "7".into() });
}

#[test]
fn in_a_list_of_numbered_cells() {
    let file = |name: &str| std::fs::read_to_string(typed().join("elsewhere").join(name)).unwrap();
    let (pairs, places) = (file("pairs-from-0.txt"), file("index-from-1.txt"));
    let numbering = Numbering { is_paired: true, first: 0 };
    assert_refused(&pairs.replace("2,0 3,0", "2,0 3"), 7, CellNumbers(numbering));
    assert_refused(&pairs.replace("2,0 3,0", "2,0 2,1"), 7, CellShared { cell: "(2, 1)".into() });
    assert_refused(&pairs.replace("4\n7", "4\n8"), 2, CageCount { stated: 8, found: 7 });
    assert_refused(&places.replace("4 10\n", ""), None, Uncovered { cells: vec!["10".into()] });
}

#[test]
fn no_puzzle_at_all() {
    assert_refused(" \n\n", None, Empty);
    assert_refused(" \n# nothing\n", None, OnlyComments);
    assert_refused("Dear Anna, how are you?", None, Unrecognised);
    assert_refused("hello", None, Unrecognised);
    assert_refused(&" ".repeat(MAX_BYTES + 1), None, TooLong);
}

#[test]
fn no_lost_line_goes_unnoticed() {
    for file in ["letters.txt", "letters-givens.txt", "list.txt", "list-row-column.txt"] {
        let text = same(file);
        for lost in text.lines().filter(|line| !line.is_empty()) {
            let rest: Vec<&str> = text.lines().filter(|&line| line != lost).collect();
            assert!(read(&rest.join("\n"), Letters::Rows).is_err(), "{file} without {lost}");
        }
    }
}

#[test]
fn long_repetitive_texts_are_refused() {
    use calcudoku_core::notation::{Letters, MAX_BYTES, read};

    use crate::long_texts::{LONG_TEXTS, MOST_REPEATS};

    for text in LONG_TEXTS.map(|text| text(MOST_REPEATS)) {
        assert!(text.len() <= MAX_BYTES);
        assert!(read(&text, Letters::Rows).is_err());
    }
}
