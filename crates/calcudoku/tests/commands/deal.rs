use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::notation::json;
use calcudoku_core::puzzle::{Level, Size};

use crate::{assert_refused, feed, run};

#[test]
fn the_default_is_the_6_by_6_medium_that_the_library_deals() {
    let dealt = Dealer::default().deal(Order::new(Size::clamped(6), Level::Medium).unwrap(), 7);
    assert_eq!(run("deal --seed 7 --format json").output, json::write_dealt(&dealt) + "\n");
    assert_ne!(run("deal").output, run("deal").output);
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let on = |threads| {
        run(&format!("deal --level HARD --count 300 --seed 1 --format keen --threads {threads}"))
    };
    assert_eq!(on(1).output, on(5).output);
    assert_eq!(on(2).output.lines().collect::<BTreeSet<_>>().len(), 300);
    assert_eq!(on(2).errors, "");
}

#[test]
fn a_drawn_board_names_the_seed_that_deals_it_again() {
    let batch = run("deal --size 4x4 --count 3 --seed 1").output;
    let last = &batch[batch.rfind("4×4 Medium, seed ").unwrap()..];
    let seed = last.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(run(&format!("deal --size 4 --seed {seed}")).output, last);
}

#[test]
fn solve_reads_every_format() {
    let dealt = &run("deal --level expert --seed 2 --format json").objects()[0];
    for format in ["text", "json", "keen", "code"] {
        let text = run(&format!("deal --level expert --seed 2 --format {format}")).output;
        let verdict = &feed("solve --format json", text).objects()[0];
        assert_eq!(verdict["solutions"][0], dealt["solution"]);
        assert_eq!(verdict["puzzle"]["cages"], dealt["cages"]);
    }
}

#[test]
fn operations_can_be_chosen_or_hidden() {
    let signs = |options| {
        let puzzles =
            run(&format!("deal --level expert --count 9 --seed 1 --format json {options}"))
                .objects();
        let cages = puzzles.iter().flat_map(|puzzle| puzzle["cages"].as_array().unwrap());
        let signs: BTreeSet<&str> = cages.map(|cage| cage["op"].as_str().unwrap()).collect();
        signs.into_iter().collect::<String>().replace('=', "")
    };
    assert_eq!(signs("--operations -+"), "+-");
    assert_eq!(signs("--operations x,÷"), "*/");
    assert_eq!(signs("--hide-operations"), "?");
}

#[test]
fn what_cannot_be_dealt_is_refused_with_the_reason() {
    assert_refused(&run("deal --size 10"), "the sizes are 3 to 9");
    assert_refused(&run("deal --level tough"), "easy, medium, hard, expert, master, grandmaster");
    assert_refused(&run("deal --size 4 --level grandmaster"), "5×5");
    assert_refused(&run("deal --hide-operations"), "Expert");
    assert_refused(&run("deal --level expert --hide-operations --format keen"), "hidden");
    assert_refused(&run("deal --operations /"), "÷ alone");
    assert_refused(&run("deal --operations +^"), "takes the signs");
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_calcudoku"));
    command.args(["deal", "--count", &u64::MAX.to_string()]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_killer_or_a_sudoku_is_dealt_solved_and_audited() {
    for game in ["killer", "sudoku"] {
        for format in ["text", "json", "code"] {
            let dealt = run(&format!(
                "deal --game {game} --size 9 --level hard --seed 1 --format {format}"
            ));
            let verdict = crate::feed("solve --format json", dealt.output).objects().remove(0);
            assert_eq!(
                (&verdict["verdict"], &verdict["puzzle"]["game"]),
                (&"unique".into(), &game.into())
            );
        }
        assert!(
            run(&format!("audit --game {game} --count 2")).output.contains("\n0 broken promises")
        );
        assert_refused(&run(&format!("deal --game {game} --size 5")), "is 4×4, 6×6 or 9×9");
        assert_refused(&run(&format!("deal --game {game} --format keen")), "cannot hold boxes");
    }
    let batch = crate::feed("solve", "12....1..1....21\n12....1..1....2\n2x2:a1d2b3d3a\n");
    assert_eq!((batch.code, batch.output.lines().count()), (2, 2));
    assert!(batch.errors.contains("Line 2: There are 15 cells"), "{}", batch.errors);
}
