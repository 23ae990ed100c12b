//! One puzzle, as people type and save it.

use calcudoku_core::notation::{Letters, Note, read, share};
use calcudoku_core::puzzle::{Clue, Operation};

use crate::samples::{expected, letters, same, typed};

#[track_caller]
fn assert_same(texts: impl IntoIterator<Item = String>) {
    let misread = texts.into_iter().filter_map(|text| match read(&text, Letters::Rows) {
        Ok(reading) if reading.puzzle == expected() => None,
        other => Some(format!("{:?} from {text:?}", other.map(|reading| reading.notes))),
    });
    let misread: Vec<String> = misread.collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

fn files() -> Vec<String> {
    let entries = std::fs::read_dir(typed().join("same")).unwrap();
    entries.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect()
}

fn notes(text: &str) -> Vec<Note> {
    read(text, Letters::Rows).unwrap().notes
}

#[test]
fn every_sample() {
    assert_eq!((files().len(), expected().cages().len()), (15, 15));
    assert_same(files());
}

#[test]
fn titles_and_comments_above() {
    let titles = [
        "KenKen",
        "Calcudoku",
        "Sunday",
        "PUZZLE",
        "Hard",
        "6x6",
        "6 × 6",
        "Size: 6",
        "N=6",
        "No. 14",
        "2027-01-31",
        "31/01/2027",
        "31 January 2027",
        "A 6x6 from the Times",
        "Puzzle #14: 100% hard",
        "Printed on A4",
        "Gabbie e indizi, più difficile",
        "// from a book",
        "Title\n=====",
        "The Times, 10:30",
        "clue,cells",
        "https://example.org/p/1234/puzzles",
    ];
    let under = |title: &str, file: &str| format!("{title}\n{file}");
    let pairs =
        titles.into_iter().flat_map(|title| files().into_iter().map(move |file| (title, file)));
    // Two links, or a link and an ID, are two puzzles.
    let is_one = |(title, file): &(&str, String)| !(title.contains("/p/") && file.contains('_'));
    assert_same(pairs.filter(is_one).map(|(title, file)| under(title, &file)));
}

#[test]
fn remarks_below() {
    let solution =
        "Solution\n4 3 1 2 6 5\n3 1 2 6 5 4\n1 2 6 5 4 3\n2 6 5 4 3 1\n6 5 4 3 1 2\n5 4 3 1 2 6";
    let remarks = ["Thanks!", "# the end", "Copied from page 14", "-- \nAnna", solution];
    assert_same(files().iter().flat_map(|file| remarks.map(|remark| format!("{file}\n{remark}"))));
}

#[test]
fn what_editors_and_mail_do() {
    let changes: [fn(&str) -> String; 9] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace("\r\n", "\n").replace('\n', "\r"),
        |text| text.replace('\n', "\n\n"),
        |text| text.replace('\n', " \t\n   "),
        |text| text.replace(' ', "\u{a0}"),
        |text| text.replace(' ', "  \u{200b}"),
        |text| text.replace('+', "＋").replace('9', "９"),
        |text| format!("\u{feff}```\n{text}\n```"),
        |text| format!("\n\n{}", text.trim_end()),
    ];
    assert_same(files().iter().flat_map(|file| changes.map(|change| change(file))));
}

#[test]
fn clues_of_a_letter_grid() {
    let (rows, clues) = letters();
    let patterns = [
        "{L} - {T}{S}\n",
        "{L}:{T}{S} ",
        "{L} : {T} {S}\n",
        "{L}) {T}{S}\n",
        "{L}. {T}{S}\n",
        "{L} -> {T}{S}\n",
        "Cage {L}: {T}{S}\n",
        "- {L}: {T}{S}\n",
        "{L}{S}{T};",
        "{l} {T}{S}  # checked\n",
        "{L}\t{T}.0\t{S}\n",
        "({L}, {T}, '{S}'),\n",
        "{L} {T}{S}, ",
        "> {L} {T}{S}\n",
        "{T}{S} {L}\n",
        "{T},{S},{L},,\n",
        "{T}{S},",
        "{T} {S} ",
        "{S} {T}; ",
    ];
    assert_same(patterns.map(|pattern| {
        let fill = |(label, target, sign): &(String, String, String)| {
            let pattern = pattern.replace("{L}", label).replace("{l}", &label.to_lowercase());
            pattern.replace("{T}", target).replace("{S}", sign)
        };
        let clues = clues.iter().map(fill).collect::<String>().replace("4  90", "4, 90");
        format!("Grid\n{rows}\nClues:\n{clues}")
    }));
}

#[test]
fn rows_of_a_letter_grid() {
    let (text, (rows, _)) = (same("letters.txt"), letters());
    let spaced = |gap: &str| {
        rows.lines().map(|row| row.split("").collect::<Vec<_>>().join(gap)).collect::<Vec<_>>()
    };
    let grids = [
        rows.replace('\n', "/"),
        rows.replace('\n', " "),
        spaced(" | ").join("\n|---|---|\n"),
        format!("1 2 3 4 5 6\n{}", spaced(" ").join("\n")),
        format!("A,B,C,D,E,F\n{}", spaced(",").join("\n")),
        rows.lines().map(|row| format!("\"{row}\",,")).collect::<Vec<_>>().join("\n"),
    ];
    assert_same(grids.map(|grid| text.replace(&rows, &grid)));
    let clues = text[rows.len()..].trim().replace(' ', "\": \"").replace('\n', "\", \"");
    assert_same([
        text.replace('\n', ";"),
        text.replace('\n', " "),
        format!("{rows}\n{{\"{clues}\"}}"),
    ]);
}

#[test]
fn lines_of_a_cage_list() {
    let list = same("list.txt");
    let each = |change: fn(usize, &str) -> String| {
        (1..).zip(list.lines()).map(|(n, line)| change(n, line) + "\n").collect()
    };
    assert_same([
        each(|n, line| format!("{n}. {line}")),
        each(|n, line| format!("Cage {n}: {line}")),
        each(|n, line| format!("{}: {line}", char::from(b'I' + n as u8))),
        each(|_, line| format!("- {line}")),
        each(|_, line| line.replace(' ', " and ").replacen("and", "in", 1)),
        each(|_, line| line.replacen(' ', "\t@", 1).replace(' ', "-")),
        each(|_, line| format!("* {line}.")),
        each(|_, line| line.replacen(' ', " - ", 1)),
        each(|_, line| {
            line.replacen(' ', " cells ", 1).replace('*', " times").replace('+', " plus")
        }),
        each(|_, line| format!("{line} // checked")),
        same("list-one-line.txt").replace("A3 B1", "A3\nB1").replace("11 + ", "11 +\n"),
    ]);
}

#[test]
fn ids_and_links() {
    let (id, code) = (same("keen.txt").trim().to_owned(), share::encode(&expected()));
    assert_same([
        format!("Game ID: {id}."),
        format!("\"{id}\""),
        id.to_uppercase(),
        id.replace(',', ", "),
        id.replace(',', "\t"),
        format!("\"{}\",hard", id.replace(',', "\",\"")),
        id.replace('_', "\\_"),
        format!("https://example.org/js/keen.html#{}", id.replace(':', "%3A").replace(',', "%2C")),
        format!("Try this: <http://localhost:3000/it/p/{code}/>, it is hard"),
        format!("[a puzzle](https://example.org/p/{code}?utm_source=chat)"),
        format!("code {code}."),
    ]);
}

#[test]
fn json_from_other_programs() {
    let json = include_str!("typed/expected.json");
    assert_same([
        format!("[{json}]"),
        format!("{{\"verdict\":\"unique\",\"puzzle\":{json}}}"),
        json.replace(":90,", ":90.0,").replace(":36,", ":\"36\","),
        json.replace("\"*\"", "\"×\"").replace("\"op\":\"=\",", ""),
    ]);
}

#[test]
fn thousands() {
    for target in ["1,080", "1.080", "1 080", "1\u{202f}080", "1'080"] {
        let texts = [
            same("letters.txt").replace("90*", &format!("{target}*")),
            same("letters-clues-in-order.txt").replace("90*", &format!("{target}*")),
            same("list-operation-first.txt").replace("90", target),
        ];
        for text in texts {
            let reading = read(&text, Letters::Rows).unwrap();
            assert_eq!(reading.puzzle.cages()[1].clue(), Clue::new(1080, Operation::Multiply));
            assert!(reading.notes.contains(&Note::Thousands(1080)));
        }
    }
}

#[test]
fn every_assumption_is_noted() {
    assert_eq!(notes(&same("letters.txt")), []);
    assert_eq!(notes("AAA\nAAA\nBBB\nA:12 B:6"), [Note::Hidden(2)]);
    assert_eq!(notes(&same("list-row-column.txt")), []);
    assert_eq!(notes(&same("list.txt")), [Note::Letters(Letters::Rows)]);
    assert_eq!(notes(&same("letters-windows.txt")), [Note::Skipped(vec![1])]);
    assert_eq!(notes(&same("letters-clues-in-order.txt")), [Note::CluesInOrder]);
    assert_eq!(
        notes(&same("letters.txt").replace("90*", "90").replace("13+", "13?")),
        [Note::Hidden(1)]
    );
    assert_eq!(notes(&same("keen.txt").replace("m90", "m9\n0")), [Note::Wrapped(2)]);
}
