//! `deal`, `solve` and `audit`, through the real binary.

#![expect(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod audit;
mod deal;
mod solve;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

struct Run {
    code: i32,
    output: String,
    errors: String,
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn run(arguments: &str) -> Run {
    feed(arguments, "")
}

fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = cargo_bin_cmd!("calcudoku");
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../calcudoku-core/tests/notation"));
    let done = command.args(arguments.split(' ')).write_stdin(input).output().unwrap();
    Run {
        code: done.status.code().unwrap(),
        output: String::from_utf8(done.stdout).unwrap(),
        errors: String::from_utf8(done.stderr).unwrap(),
    }
}

#[track_caller]
fn assert_refused(run: &Run, cause: &str) {
    assert_eq!(run.code, 2, "{}", run.output);
    assert!(run.errors.contains(cause), "{}", run.errors);
}

#[test]
fn a_variable_that_is_empty_or_not_the_commands_own_is_ignored() {
    let with = |value: &str, arguments: &[&str]| {
        let names = ["CALCUDOKU_PUBLIC_URL", "CALCUDOKU_ADDR", "CALCUDOKU_LOG"];
        let mut command = cargo_bin_cmd!("calcudoku");
        command.envs(names.map(|name| (name, value))).args(arguments).output().unwrap()
    };
    assert!(with("nonsense", &["deal"]).status.success());
    // An address that is in use ends the server, but only once it has taken its settings.
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let addr = taken.local_addr().unwrap().to_string();
    for serve in [&["serve", "--addr", &addr][..], &["--addr", &addr]] {
        assert!(String::from_utf8_lossy(&with("", serve).stderr).contains("cannot listen"));
        assert!(String::from_utf8_lossy(&with("nonsense", serve).stderr).contains("invalid value"));
    }
}
