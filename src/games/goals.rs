//! Tests, over the catalog, that a challenge asks only for what can be done.

use super::catalog::{GAMES, find};
use crate::play::challenge::Challenge;
use crate::play::{Day, Link, Options, Ranking, Values, Wanted};

/// `(game, options, the sender's result, the goal)`, with each game's best and next best.
const GOALS: &[(&str, &str, &str, &str)] = &[
    ("2048", "", "won-20180", "Beat 20180"),
    ("bubble-2048", "", "won-20180", "Beat 20180"),
    ("sudoku", "", "won-61000", "Beat 1:01.0"),
    ("minesweeper", "", "won-9", "Match 0:00.00"),
    ("minesweeper", "", "won-10", "Beat 0:00.01"),
    ("wordle", "", "won-1", "Match 1 guess"),
    ("wordle", "", "won-2", "Beat 2 guesses"),
    ("hangman", "", "won-0", "Match 0 misses"),
    ("hangman", "", "won-0-assisted", "Match 0 misses (assisted)"),
    ("hangman", "", "won-1", "Beat 1 miss"),
    ("solitaire", "", "won-95400", "Beat 1:35.4"),
    ("solitaire", "scoring=vegas", "won-260", "Match $208"),
    ("solitaire", "scoring=vegas", "lost-255", "Beat $203"),
    ("solitaire", "scoring=vegas", "lost-0", "Beat −$52"),
    ("gomoku", "", "won-5", "Match 5 stones"),
    ("gomoku", "opening=balanced", "won-4", "Match 4 stones"),
    ("gomoku", "", "won-6", "Beat 6 stones"),
    ("gomoku", "", "drawn-0", "Win where your friend did not"),
    ("tetris", "mode=ultra", "won-12000", "Beat 12000"),
    ("tetris", "mode=zen", "won-0", "Score where your friend did not"),
    ("tetris", "mode=sprint", "won-41000", "Beat 0:41.0"),
    ("snake", "size=small", "won-970", "Match 970"),
    ("snake", "mode=maze", "won-1970", "Match 1970"),
    ("snake", "size=small", "lost-960", "Beat 960"),
    ("brick-breaker", "", "won-54000", "Beat 54000"),
    ("flappy-bird", "", "lost-1", "Beat 1"),
    ("whack-a-mole", "", "lost-480", "Beat 480"),
];

fn goal(id: &str, options: &str, result: &str) -> String {
    let entry = find(id).unwrap();
    let link = Link::read(entry, &format!("seed=1&{options}&beat={result}"), Day(20_521));
    assert_eq!(link.notices, [""; 0], "{id} {options}");
    let Wanted::Fixed(setup) = link.wanted else { panic!("{id} {options} fixes no deal") };
    link.beat.unwrap().goal(entry.scale((entry.ranking)(&setup.options)))
}

#[test]
fn a_perfect_result_is_to_be_matched_and_any_other_beaten() {
    for &(id, options, result, expected) in GOALS {
        assert_eq!(goal(id, options, result), expected, "{id} {options} {result}");
    }
    for entry in GAMES {
        assert!(GOALS.iter().any(|row| row.0 == entry.id), "{} has no row", entry.id);
    }
}

#[test]
fn in_no_mode_is_a_loss_or_a_nought_something_to_beat() {
    for entry in GAMES {
        let choices = entry.options.iter().flat_map(|spec| match spec.values {
            Values::OneOf(values) => Vec::from_iter(values.iter().map(|(value, _)| (spec.key, *value))),
            Values::Between(..) => Vec::new(),
        });
        for choice in choices.chain([("", "")]) {
            let ranking = (entry.ranking)(&Options::from_pairs(&[choice]).completed(entry.options));
            let goal = |result| Challenge::read(result).unwrap().goal(entry.scale(ranking));
            let after_a_loss = match ranking {
                Ranking::Unranked => continue,
                Ranking::HighScore => "Score where your friend did not",
                Ranking::Winnings { .. } => "Beat −$52",
                Ranking::FastestWin | Ranking::Fewest(..) => "Win where your friend did not",
            };
            assert_eq!(goal("lost-0"), after_a_loss, "{} {choice:?}", entry.id);
            assert!(!goal("won-0").starts_with("Beat"), "{} {choice:?}", entry.id);
        }
    }
}
