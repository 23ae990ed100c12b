//! The forms of Killer and Sudoku.

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::notation::{
    Assumptions, Cause, Letters, Note, OtherHouses as Other, drawing, json, read, read_all, share,
};
use calcudoku_core::puzzle::{
    Axis, Cell, Cells, Direction, Draft, Level, Puzzle, Rules, Size, Variant,
};
use calcudoku_core::search::{Budget, Verdict, solve};

use crate::samples::cage_number;

fn dealt(variant: Variant) -> Vec<Puzzle> {
    let mut dealer = Dealer::default();
    let orders = variant.sizes().flat_map(|size| {
        [Level::Easy, Level::Medium, Level::Expert]
            .map(|level| Order::nearest(Rules::at_least(variant, size), level, false))
    });
    orders.cycle().zip(0..36).map(|(order, seed)| dealer.deal(order, seed).puzzle).collect()
}

/// Killers with no givens, every other one with two cages left out.
fn killers() -> Vec<Puzzle> {
    let bare = dealt(Variant::Killer).into_iter().filter(|it| it.givens().cells().is_empty());
    let thin = |(place, puzzle): (usize, Puzzle)| {
        let mut draft = Draft::from(&puzzle);
        draft.cages.drain(..place % 2 * 2);
        draft.finish().unwrap()
    };
    bare.enumerate().map(thin).collect()
}

#[track_caller]
fn assert_reads_as(text: &str, puzzle: &Puzzle) {
    assert_eq!(read(text, Letters::Rows).map(|it| it.puzzle).as_ref(), Ok(puzzle), "{text}");
}

fn cause(text: &str) -> Cause {
    read(text, Letters::Rows).unwrap_err().cause
}

fn rows(puzzle: &Puzzle, gap: &str, mark: impl Fn(Cell) -> String) -> Vec<String> {
    let size = puzzle.size();
    Axis::Row
        .lines(size)
        .map(|row| row.cells(size).map(&mark).collect::<Vec<_>>().join(gap))
        .collect()
}

fn digits(puzzle: &Puzzle, gap: &str, blank: &str) -> Vec<String> {
    rows(puzzle, gap, |cell| puzzle.givens()[cell].map_or(blank.to_owned(), |it| it.to_string()))
}

#[test]
fn the_forms_that_we_write() {
    let with_givens =
        dealt(Variant::Killer).into_iter().filter_map(|it| it.as_variant(Variant::Calcudoku));
    for puzzle in
        [dealt(Variant::Killer), dealt(Variant::Sudoku), killers(), with_givens.collect()].concat()
    {
        let verdict = solve(&puzzle, Budget::QUICK);
        let json = json::write_verdict(&puzzle.clone().into(), &verdict, &json::Remarks::default());
        let code = share::encode(&puzzle);
        for text in
            [json, drawing::write(&puzzle, verdict.solutions().next()), format!("/p/{code}"), code]
        {
            assert_reads_as(&text, &puzzle);
        }
    }
}

#[test]
fn a_sudoku_as_people_type_it() {
    for puzzle in dealt(Variant::Sudoku) {
        let shape = puzzle.rules().box_shape().unwrap();
        let ruled = |rule: &str| {
            let boxed = |row: &String| {
                let cells: Vec<&str> = row.split(' ').collect();
                cells.chunks(shape.columns).map(|it| it.join(" ")).collect::<Vec<_>>().join(" | ")
            };
            let rows: Vec<String> = digits(&puzzle, " ", ".").iter().map(boxed).collect();
            rows.chunks(shape.rows).map(|band| band.join("\n")).collect::<Vec<_>>().join(rule)
        };
        let commas = ",".repeat(puzzle.size().get() - 1);
        let texts = [
            digits(&puzzle, "", ".").concat(),
            digits(&puzzle, "", "0").concat() + " # rated 7.1",
            format!("Monday’s Sudoku\n{}", digits(&puzzle, "", "0").concat()),
            format!("Grid 01\r\n{}\r\n", digits(&puzzle, "", "0").join("\r\n")),
            digits(&puzzle, " ", "_").join("\n\n"),
            digits(&puzzle, " ", "-").join("\n"),
            digits(&puzzle, ",", "").join("\n"),
            digits(&puzzle, "\t", "0").join("\n"),
            digits(&puzzle, ".0,", "0").join(".0\n") + ".0",
            format!("Sudoku{commas}\n{commas}\n{}", digits(&puzzle, ",", "0").join("\n")),
            format!("[[{}]]", digits(&puzzle, ", ", "0").join("],\n [")),
            format!("[[{}]]", digits(&puzzle, ",", "0").join("],[")),
            ruled("\n------+-------+------\n"),
            format!("+-----+-----+\n{}\n+-----+-----+", ruled("\n+-----+-----+\n")),
            ruled("\n\n"),
        ];
        texts.iter().for_each(|text| assert_reads_as(text, &puzzle));
        let twice = read_all(&texts[3].repeat(2), Letters::Rows);
        assert!(
            twice.len() == 2 && twice.iter().all(|(_, it)| it.as_ref().unwrap().puzzle == puzzle)
        );
    }
}

#[test]
fn a_killer_as_the_forums_post_it() {
    for puzzle in killers().into_iter().filter(|it| it.size() == Size::MAX) {
        let number = |cell| {
            puzzle
                .cage_at(cell)
                .map_or(0, |cage| 256 * cage.clue().target + cage_number(&puzzle, cell) as u64)
        };
        let long = rows(&puzzle, ":", |cell| number(cell).to_string());
        let mark = |cell: Cell| {
            let Some(cage) = puzzle.cage_at(cell) else { return "0".to_owned() };
            let mut nearer = Cells::only(cage.head());
            while cell != cage.head() && !nearer.neighbours().contains(cell) {
                nearer |= nearer.neighbours() & cage.cells();
            }
            let way = Direction::ALL
                .iter()
                .position(|&way| cell.step(way, Size::MAX).is_some_and(|it| nearer.contains(it)));
            let sums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
            way.map_or(&sums[cage.clue().target as usize..], |way| &"^>v<"[way..])[..1].to_owned()
        };
        let short = rows(&puzzle, "", mark);
        for text in [
            format!("3x3::k:{}:", long.join(":")),
            format!("Assassin 12\n3x3::k:{}", long.join(":\n")),
            short.concat(),
            short.join("\n"),
        ] {
            assert_reads_as(&text, &puzzle);
        }
    }
}

#[test]
fn typed_cages_are_a_killer_by_their_title_or_by_assumption() {
    for puzzle in killers().into_iter().step_by(2) {
        let label = |place: usize| ('A'..='Z').chain('a'..='z').nth(place).unwrap().to_string();
        let grid = rows(&puzzle, " ", |cell| label(cage_number(&puzzle, cell))).join("\n");
        for sign in ["", "+"] {
            let clues = puzzle
                .cages()
                .iter()
                .enumerate()
                .map(|(at, it)| format!("\n{} {}{sign}", label(at), it.clue()));
            let text = grid.clone() + &clues.collect::<String>();
            for title in ["Killer", "# killer sudoku no. 4", "The Times KILLER Su Doku"] {
                assert_reads_as(&format!("{title}\n{text}"), &puzzle);
            }
            let assumed =
                read(&text, Assumptions { variant: Variant::Killer, ..Default::default() })
                    .unwrap();
            assert_eq!((assumed.puzzle, assumed.notes), (puzzle.clone(), Vec::<Note>::new()));
            assert_eq!(
                read(&text, Letters::Rows).unwrap().puzzle.rules().variant(),
                Variant::Calcudoku
            );
        }
    }
}

#[test]
fn a_title_does_not_make_a_killer_of_products() {
    let text = "A killer puzzle\nAABB\nCCDD\nEEFF\nGGHH\nA 2x B 7+ C 7+ D 3+ E 3+ F 7+ G 7+ H 3+";
    assert_eq!(read(text, Letters::Rows).unwrap().puzzle.rules().variant(), Variant::Calcudoku);
    let assumed = read(text, Assumptions { variant: Variant::Killer, ..Default::default() });
    assert!(matches!(assumed.unwrap_err().cause, Cause::ForeignCage { .. }));
}

#[test]
fn ids_that_solo_dealt_are_unique() {
    let ids = include_str!("../logic/solo.txt").lines().filter_map(|line| line.split_once(' '));
    let small =
        [("", "2x3:a5d4_6a5g4_2g5a3_6d2a"), ("k", "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a")];
    for (level, id) in ids.chain(small) {
        let puzzle =
            read(&format!("https://example.org/solo.html#{id}"), Letters::Rows).unwrap().puzzle;
        assert_eq!(puzzle.rules().variant().has_cages(), level.starts_with('k'));
        assert!(matches!(solve(&puzzle, Budget::DEFAULT), Verdict::Unique(_)), "{id}");
    }
}

#[test]
fn each_mistake_has_its_cause() {
    use Cause::*;
    let (size, five) = (Size::clamped(4), Size::clamped(5));
    let cases = [
        ("1..2.3..4...1..", CellCount(15)),
        ("1..2.3..4...1..x", BadGiven("x".into())),
        ("1..2.3..4...1..\u{1a}.", BadGiven("\\u{1a}".into())),
        ("1..2.3..7...1...", StrayGiven { cell: "r3c1".into(), given: 7, size }),
        ("1..2\n.3.\n4...\n1...", RowLength { row: 2, found: 3, expected: 4 }),
        ("NaN,0,0,2\n0,3,0,0\n4,0,0,0\n1,0,0,0", StrayLine("NaN,0,0,2".into())),
        ("1..2\n.3..\n4...", RowCount { rows: 3, width: 4 }),
        ("1..2.3..4...1...\n1..2.3..4...2...", SeveralPuzzles),
        ("2x2:a1d2b3d3", SoloId { size }),
        ("2x2x:a1d2b3d3a", OtherHouses(Other::Diagonals)),
        ("4j:a1d2b3d3a,b_ab_a_", OtherHouses(Other::Jigsaw)),
        ("3x2:a5d4_6a5g4_2g5a3_6d2a", OtherHouses(Other::Boxes(3, 2))),
        ("3x3:d:k:2305:2305", OtherHouses(Other::Diagonals)),
        ("3x3::k:2305:2305:", CellCount(2)),
        ("><3<7<7<3<7<7<3<", LostArrow { cell: "r1c1".into() }),
        (r#"{"game":"kakuro","size":4,"cages":[]}"#, UnknownGame("kakuro".into())),
        (
            r#"{"game":"sudoku","size":5,"givens":[]}"#,
            NoSuchSize { variant: Variant::Sudoku, size: five },
        ),
        (r#"{"game":"sudoku","size":4}"#, JsonMissing { path: "givens".into() }),
    ];
    for (text, expected) in cases {
        assert_eq!(cause(text), expected, "{text}");
    }
    let product =
        r#"{"game":"Killer","size":4,"cages":[{"op":"*","target":2,"cells":[[0,0],[0,1]]}]}"#;
    assert!(matches!(cause(product), ForeignCage { .. }));
}
