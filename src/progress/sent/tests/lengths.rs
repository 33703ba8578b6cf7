//! How long links are. With `--nocapture` it prints the table of `docs/formats.md`.

use super::{address_of, checked, claim_of, players, sent, smoother_of};
use crate::games::catalog::GAMES;
use crate::play::clock_text;
use crate::progress::sent::Carried;

/// The game, its options, and where its player stops.
const TYPICAL: [(&str, &str, u32); 20] = [
    ("2048", "", 1000),
    ("2048", "", 2000),
    ("bubble-2048", "", 1000),
    ("sudoku", "&level=hard", 0),
    ("minesweeper", "&level=intermediate", 0),
    ("minesweeper", "&level=expert", 0),
    ("wordle", "", 0),
    ("hangman", "", 0),
    ("solitaire", "", 0),
    ("gomoku", "", 0),
    ("snake", "", 600),
    ("flappy-bird", "", 100),
    ("whack-a-mole", "", 0),
    ("tetris", "&mode=sprint", 0),
    ("tetris", "&mode=ultra", 0),
    ("tetris", "&mode=versus&bot=steady", 0),
    ("tetris", "&mode=marathon", 0),
    ("brick-breaker", "", 60),
    ("brick-breaker", "", 180),
    ("brick-breaker", "", 300),
];

#[test]
fn a_typical_game_fits_in_a_link_and_is_checked_at_the_other_end() {
    assert!(GAMES.iter().all(|entry| TYPICAL.iter().any(|(id, ..)| *id == entry.id)));
    let seeds: u32 = std::env::var("LINK_SEEDS").map_or(1, |seeds| seeds.parse().unwrap());
    let mut misfits = Vec::new();
    for (id, options, goal) in TYPICAL {
        let mut rows = Vec::new();
        for seed in 1..=seeds {
            let (entry, save) = players::play(&format!("{id}/?seed={}{options}", 3_000_000_000 + seed), goal);
            let (address, smoother) = (address_of(entry, &save), smoother_of(entry));
            let mut sent = sent(&save);
            let fitted = sent.fit(&address, &save.setup(entry), smoother);
            let file = sent.file(&address).unwrap();
            let link = file.lines().last().unwrap();
            let theirs = checked(link).unwrap();
            assert_eq!((claim_of(entry, &theirs), theirs.score), (claim_of(entry, &save), save.score));
            assert_eq!((theirs.ticks, theirs.tally, &theirs.deal), (save.ticks, save.tally, &save.deal));
            assert!(smoother.is_some() || theirs.moves == save.moves);
            let time = if save.ticks > 0 { clock_text(save.tally.ms) } else { String::new() };
            let fits = fitted == (link.to_owned(), Carried::Run);
            rows.push((link.len(), save.moves.split(' ').count(), time, fits));
        }
        rows.sort_unstable();
        let ((median, moves, time, fits), longest) = (&rows[rows.len() / 2], rows[rows.len() - 1].0);
        println!("| {id}{options} | {moves} | {time} | {median} | {longest} |");
        misfits.extend((!fits).then_some((id, options, goal)));
    }
    assert_eq!(misfits, []);
}
