use serde_json::{Value, json};

use crate::{assert_refused, feed, run};

const UNIQUE: &str = "3:_aba_3a,s1m3a7m3";
const SEVERAL: &str = "4:abbba_12,a3a7a3a7a7a3a7a3";
const LIST: &str = include_str!("../../../calcudoku-core/tests/notation/typed/same/list.txt");

fn expected() -> Value {
    let text = include_str!("../../../calcudoku-core/tests/notation/typed/expected.json");
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_verdict_has_the_solution_and_the_puzzle_as_read() {
    let (run, expected) = (run("solve typed/same/letters.txt --format json"), expected());
    let puzzle = json!({ "size": 6, "cages": expected["cages"] });
    let code = "TkVJhCqoFYIf2OZHpKXHGqFIMXYFY8ux8T6";
    let verdict = json!({ "verdict": "unique", "solutions": [expected["solution"]], "puzzle": puzzle, "code": code });
    assert_eq!((run.code, run.objects()), (0, vec![verdict]));
}

#[test]
fn each_mistyped_file_is_refused_with_its_cause() {
    for (file, cause) in [
        ("short-row", "Row 3 has 5 cells, not 6"),
        ("clue-missing", "Cage G has no clue"),
        ("clue-twice", "Cage B has two clues"),
        ("cage-in-pieces", "Cage B is not connected"),
        ("cell-twice", "A1 is in two cages"),
        ("cage-left-out", "C1 and D1 are in no cage"),
        ("letter-o-for-zero", "Line 9: “9O*” is not a clue"),
        ("keen-cut-short", "15 cages but 14 clues"),
        ("keen-seed", "Paste the game ID"),
        ("too-large", "12×12 is past the limit of 9×9"),
    ] {
        assert_refused(&run(&format!("solve typed/mistyped/{file}.txt")), cause);
    }
}

#[test]
fn the_answer_says_what_the_letters_stood_for() {
    let by_columns = &feed("solve - --letters columns --format json", LIST).objects()[0];
    assert_eq!(by_columns["letters"], "columns");
    assert_eq!(by_columns["solutions"][0][0][1], expected()["solution"][1][0]);
    assert!(feed("solve", LIST).output.contains("Letters were read as rows"));
}

#[test]
fn several_solutions_are_both_drawn() {
    let run = feed("solve", SEVERAL);
    assert_eq!((run.code, run.output.lines().next()), (1, Some("Verdict: several")));
    assert_eq!(run.output.lines().filter(|line| line.starts_with('┏')).count(), 2);
}

#[test]
fn no_solution_comes_with_the_clue_that_mends_it() {
    let run = feed("solve", LIST.replace("90*", "91*"));
    assert_eq!(run.code, 1);
    assert!(run.output.contains("were 90×"), "{}", run.output);
}

#[test]
fn an_explanation_places_every_digit() {
    let verdict = &feed("solve --explain --format json", UNIQUE).objects()[0];
    let steps = verdict["steps"].as_array().unwrap().iter().map(|step| step.as_str().unwrap());
    assert_eq!(steps.filter(|step| step.split(']').next().unwrap().contains(" = ")).count(), 9);
    assert!(feed("solve --explain", UNIQUE).output.contains(verdict["grade"].as_str().unwrap()));
}

#[test]
fn a_batch_keeps_its_order_past_a_bad_line_and_exits_with_its_worst() {
    let json = expected().to_string();
    let lines =
        ["My puzzles", UNIQUE, "", "# hard", SEVERAL, &UNIQUE[..16], &"x".repeat(300_000), &json];
    let run = feed("solve --format json", lines.join("\r\n"));
    let verdicts: Vec<Value> = run.objects().iter().map(|each| each["verdict"].clone()).collect();
    assert_eq!(Value::from(verdicts), json!(["unique", "several", null, null, "unique"]));
    assert_refused(&run, "Line 6: The grid has 4 cages but 3 clues");
    assert_refused(&run, "Line 7: The text is past the limit of 256 KiB");
    assert_eq!(feed("solve", [UNIQUE, "----", SEVERAL].join("\n")).code, 1);
    assert_eq!(feed("solve", format!("[\n  {json},\n  {json}\n]")).code, 0);
}

#[test]
fn a_batch_skips_a_title_with_a_note_but_never_a_damaged_puzzle() {
    const CUT_CODE: &str = "Wa7W6TDBP2";
    for damaged in [CUT_CODE, &UNIQUE[3..], &expected().to_string()[1..]] {
        for others in [&[UNIQUE][..], &[UNIQUE, UNIQUE]] {
            assert_refused(&feed("solve", [&[damaged], others].concat().join("\n")), "Line 1: ");
        }
    }
    let run = feed("solve", ["# mine", "Week 2", "", UNIQUE, UNIQUE].join("\n"));
    assert_eq!((run.code, &*run.errors), (0, "note: Line 2 was skipped as a title.\n"));
    assert!(run.output.starts_with("line 4: unique "), "{}", run.output);
}

#[test]
fn typed_puzzles_in_one_file_each_get_a_verdict_or_their_own_mistake() {
    let run = run("solve typed/elsewhere/several-grids.txt");
    let verdicts: Vec<&str> = run.output.lines().filter(|line| line.starts_with("line")).collect();
    assert!(
        matches!(verdicts[..], [a, b] if a.starts_with("line 1: unique") && b.starts_with("line 14: unique"))
    );
    let run = feed("solve --format json", [LIST, &LIST.replace("90*", "9O*"), LIST].join("\n"));
    assert_eq!(
        run.objects().iter().map(|it| it["error"].is_null()).collect::<Vec<_>>(),
        [true, false, true]
    );
    assert_refused(&run, "Line 18: “9O*” is not a clue");
    let drawn = crate::run("deal --size 4 --count 3").output;
    assert_eq!(feed("solve --format json", drawn).objects().len(), 3);
}

#[test]
fn a_batch_may_be_far_larger_than_one_puzzle() {
    let dealt = run("deal --size 4 --count 1500 --seed 1 --format json").output;
    assert!(dealt.len() > 2 * calcudoku_core::notation::MAX_BYTES);
    let run = feed("solve", dealt);
    assert_eq!(run.code, 0);
    assert!(run.output.lines().last().unwrap().starts_with("line 1500: unique "));
}

#[test]
fn a_file_from_windows_reads_or_says_why_not() {
    let text = format!("\u{feff}{}", LIST.replace('*', "×"));
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(feed("solve", utf_16).output, feed("solve", LIST).output);
    let latin_1: Vec<u8> =
        LIST.bytes().map(|byte| if byte == b'*' { 0xd7 } else { byte }).collect();
    assert_refused(&feed("solve", latin_1), "Line 2: Some characters cannot be read");
}

#[test]
fn no_input_is_refused() {
    assert_refused(&run("solve"), "empty");
    assert_refused(&run("solve missing.txt"), "cannot read missing.txt");
}
