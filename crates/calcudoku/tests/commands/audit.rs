use crate::{assert_refused, run};

#[test]
fn the_first_four_levels_keep_every_promise() {
    let run = run("audit --level easy,medium,hard,expert --seed 1");
    assert_eq!(run.code, 0, "{}", run.output);
    assert!(run.output.contains("In all: 960 puzzles, 0 ambiguous\n0 broken promises, seed 1,"));
}

#[test]
fn there_is_a_row_for_each_pair_that_can_be_dealt() {
    let run = run("audit --size 4,5 --count 2 --seed 1");
    let rows = |start: &str| run.output.lines().filter(|line| line.starts_with(start)).count();
    assert_eq!((run.code, rows("4×4"), rows("5×5")), (0, 5, 6), "{}", run.output);
    let totals = "Levels that the two steps finish: 16 puzzles, 0 ambiguous\n\
        Deeper levels: 6 puzzles, 0 ambiguous\nIn all: 22 puzzles, 0 ambiguous\n";
    assert!(run.output.contains(totals), "{}", run.output);
}

#[test]
fn hidden_operations_keep_their_promises() {
    let run = run("audit --size 5 --count 3 --seed 1 --hide-operations");
    assert_eq!(run.code, 0, "{}", run.output);
    assert!(run.output.contains("In all: 9 puzzles, 0 ambiguous"));
}

#[test]
fn an_audit_of_nothing_is_refused() {
    assert_refused(&run("audit --size 4 --level grandmaster"), "5×5");
    assert_refused(&run("audit --count 0"), "--count");
}
