//! A written puzzle, damaged by one character or one line, is refused or read as what it then says.
//!
//! What it says is judged without the reader: the puzzle that was read is written again, and must
//! have the same numbers and signs as the damaged text.

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::notation::{Letters, Note, keen, read, share};
use calcudoku_core::puzzle::{Axis, Cage, Cell, Level, Operation, Puzzle, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

type Writer = fn(&Puzzle) -> String;

fn clue(cage: &Cage) -> String {
    cage.clue().to_string().replace('×', "*").replace('÷', "/").replace('−', "-").replace('?', "")
}

fn grid(puzzle: &Puzzle, gap: &str, text: impl Fn(Cell) -> String) -> String {
    let size = puzzle.size();
    Axis::Row
        .lines(size)
        .map(|row| row.cells(size).map(&text).collect::<Vec<_>>().join(gap) + "\n")
        .collect()
}

fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).to_string()
}

fn letters(puzzle: &Puzzle) -> String {
    grid(puzzle, "", |cell| letter(crate::samples::cage_number(puzzle, cell)))
}

fn lines(puzzle: &Puzzle, line: impl Fn(usize, &Cage) -> String) -> String {
    puzzle.cages().iter().enumerate().map(|(place, cage)| line(place, cage) + "\n").collect()
}

fn list(puzzle: &Puzzle, name: impl Fn(Cell) -> String) -> String {
    lines(puzzle, |_, cage| cage.cells().fold(clue(cage), |line, cell| line + " " + &name(cell)))
}

const FORMS: [Writer; 9] = [
    |it| letters(it) + &lines(it, |place, cage| format!("{} {}", letter(place), clue(cage))),
    |it| letters(it) + &lines(it, |_, cage| clue(cage)),
    |it| list(it, |cell| format!("{}{}", letter(cell.row()), cell.column() + 1)),
    |it| list(it, |cell| format!("r{}c{}", cell.row() + 1, cell.column() + 1)),
    |it| list(it, |cell| format!("{},{}", cell.row(), cell.column())),
    |it| list(it, |cell| (cell.row() * it.size().get() + cell.column() + 1).to_string()),
    |it| {
        let clue_at =
            |cell| it.cage_at(cell).filter(|cage| cage.head() == cell).map_or(".".into(), clue);
        grid(it, " ", clue_at)
            + &grid(it, " ", |cell| letter(crate::samples::cage_number(it, cell)))
    },
    |it| keen::write(it).unwrap_or_default(),
    share::encode,
];

fn damaged(text: &str, random: &mut Xoshiro256PlusPlus) -> String {
    let (mut chars, mut lines): (Vec<char>, Vec<&str>) =
        (text.chars().collect(), text.lines().collect());
    let (at, line) = (random.random_range(0..chars.len()), random.random_range(0..lines.len()));
    let stray = *"0123456789ABCDOlq+-*/.,# \n".chars().collect::<Vec<_>>().choose(random).unwrap();
    match random.random_range(0..8) {
        0 => _ = lines.remove(line),
        1 => lines.insert(line, lines[line]),
        kind => {
            chars.splice(at..at + usize::from(kind > 3), (kind < 6).then_some(stray));
            return chars.into_iter().collect();
        }
    }
    lines.join("\n")
}

/// The numbers of a text in order, and its signs in any order. A line that comes again says nothing new.
fn substance(text: &str) -> (Vec<u64>, String) {
    let mut lines: Vec<&str> = text.lines().map(|line| line.split('#').next().unwrap()).collect();
    lines.dedup_by(|one, other| one == other && one.contains(' '));
    let text = lines.join("\n");
    let numbers = text.split(|each: char| !each.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let mut signs: Vec<&str> = text.matches(['+', '-', '*', '/']).collect();
    signs.sort_unstable();
    (numbers.collect(), signs.concat())
}

/// The walls of a puzzle whose rows of labels these are, whatever the labels.
fn has_walls_of(puzzle: &Puzzle, text: &str) -> bool {
    let side = puzzle.size().get();
    let rows = text.lines().map(|row| {
        row.split('#').next().unwrap().matches(char::is_alphanumeric).collect::<Vec<_>>()
    });
    let rows: Vec<_> = rows
        .filter(|row| row.len() == side && row.iter().any(|it| it.contains(char::is_alphabetic)))
        .collect();
    rows.windows(side).any(|rows| {
        let label = |cell: Cell| rows[cell.row()][cell.column()];
        let is_same = |a: Cell, b: Cell| {
            a == b || (label(a) == label(b) && label(a).contains(char::is_alphabetic))
        };
        puzzle.size().cells().all(|a| {
            puzzle.size().cells().all(|b| {
                is_same(a, b)
                    == (crate::samples::cage_number(puzzle, a)
                        == crate::samples::cage_number(puzzle, b))
            })
        })
    })
}

#[test]
fn a_damaged_text_is_refused_or_read_as_what_it_says() {
    let (mut dealer, mut changed, mut refused, mut misread) = (Dealer::default(), 0, 0, Vec::new());
    for seed in 0..40 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let order = Order::nearest(Size::clamped(4 + seed as usize % 3), Level::Expert, false);
        let meant = dealer.deal(order, seed).puzzle;
        for (form, write) in FORMS.iter().enumerate() {
            for _ in 0..60 {
                let text = damaged(&write(&meant), random);
                let Ok(reading) = read(&text, Letters::Rows) else {
                    refused += 1;
                    continue;
                };
                let puzzle = &reading.puzzle;
                let drops_line = reading.notes.iter().any(|note| match note {
                    Note::Skipped(lines) => lines
                        .iter()
                        .any(|&at| text.lines().nth(at - 1).unwrap().contains(char::is_numeric)),
                    _ => false,
                });
                let is_faithful = *puzzle == meant || {
                    changed += 1;
                    // Keen's own writer refuses a `d` on three cells, which its reader takes as said.
                    if write(puzzle).is_empty() {
                        let targets = puzzle.cages().iter().map(|cage| cage.clue().target);
                        assert!(
                            substance(&text).0.ends_with(&targets.collect::<Vec<_>>()),
                            "{text}"
                        );
                        continue;
                    }
                    let has_rows = [0, 1, 6].contains(&form);
                    let ((mut numbers, signs), (mut own, own_signs)) =
                        (substance(&text), substance(&write(puzzle)));
                    [&mut numbers, &mut own].into_iter().for_each(|all| all.sort_unstable());
                    // A sign on one cell means nothing, and so is not written again.
                    let givens =
                        puzzle.cages().iter().filter(|it| it.clue().operation == Operation::Given);
                    let is_signed_alike = signs == own_signs
                        || (signs.len() == own_signs.len() + 1 && givens.count() > 0);
                    numbers == own
                        && is_signed_alike
                        && !drops_line
                        && (!has_rows || has_walls_of(puzzle, &text))
                };
                misread.extend(
                    (!is_faithful).then(|| format!("{text}\nwas read as\n{}", write(puzzle))),
                );
            }
        }
    }
    assert!(misread.is_empty(), "{} misread:\n{}", misread.len(), misread.join("\n====\n"));
    assert!(changed > 1000 && refused > 10_000, "{changed} changed, {refused} refused");
}
