//! `engines gomoku` and its match runner, as other programs see them.

use std::path::Path;
use std::process::{Command, Output};

/// Runs in the binary's own folder, whose path may hold spaces that a match command could not.
fn engines(arguments: &[&str]) -> Output {
    let binary = Path::new(env!("CARGO_BIN_EXE_engines"));
    Command::new(binary).args(arguments).current_dir(binary.parent().unwrap()).output().unwrap()
}

#[test]
fn a_match_swaps_colours_and_scores_the_first_program() {
    let (hard, easy) = ("./engines gomoku --level hard", "./engines gomoku --level easy --verbose");
    let output =
        engines(&["gomoku-match", "--first", hard, "--second", easy, "--games", "2", "--rule", "exact"]);
    let text = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("1 won as black: ") && lines[1].starts_with("2 won as white: "), "{text}");
    assert_eq!(lines[4], "won 2, lost 0, drawn 0: 100.0% (95% interval 34% to 100%)");
}

#[test]
fn bad_arguments_and_broken_programs_are_named() {
    let against = |second| vec!["gomoku-match", "--first", "./engines gomoku", "--second", second];
    for (arguments, cause) in [
        (vec!["gomoku", "--level", "grand"], "'--level <LEVEL>': expected easy, medium, hard or master"),
        (vec!["gomoku-match", "--games", "3"], "'--games <N>': expected an even number"),
        (vec!["gomoku-match"], "not provided:\n  --first"),
        (against("./no-such-program"), "the second program cannot be started"),
        (against("./engines --help"), "the second program has quit"),
    ] {
        let output = engines(&arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
    }
}
