//! `engines tetris`, run as a user runs it.

use std::process::{Command, Output};

fn play(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_engines"));
    command.args(["tetris", "match"]).args(arguments.split(' ')).output().unwrap()
}

#[test]
fn prints_each_match_with_its_inputs_and_then_the_totals() {
    let output = play("--player Sharp --bot KIND --count 2 --seed 7 --inputs");
    let text = String::from_utf8(output.stdout).unwrap();
    let starts =
        ["seed 7: won in ", "0:167/33/0 ", "seed 8: won in ", "0:", "won 2 of 2", "player: 1.", "bot: 0."];
    assert_eq!(text.lines().count(), starts.len());
    for (line, start) in text.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, cause) in [
        ("--player fast --bot beginner", "expected kind, steady, sharp or fast"),
        ("--player me --bot kind", "expected beginner, kind"),
        ("--player fast", "--bot"),
    ] {
        let output = play(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}");
    }
}
