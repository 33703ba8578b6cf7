//! Damaged saves of every game, played through its rules.

use super::mutate::{fuzz, mutate};
use crate::games::catalog::GAMES;
use crate::play::{Entry, Rng};
use crate::progress::Save;

/// Says whether the save loaded. What loads must load again, from its own moves, to the same end.
fn loads(save: Save, entry: &Entry) -> bool {
    let referee = crate::progress::tests::rules::referee_of(entry);
    let Ok(end) = referee(entry, &save) else { return false };
    let again = referee(entry, &Save { moves: end.moves, ticks: end.ticks, ..save }).unwrap();
    assert_eq!((again.status, again.score, again.count), (end.status, end.score, end.count));
    true
}

/// Most damage goes inside the fields that the rules read, as broken JSON never reaches them.
fn damaged(text: &str, rng: &mut Rng) -> Option<Save> {
    let mut save = Save::decode(text).unwrap();
    match rng.below(4) {
        0 => return Save::decode(&mutate(text, rng)).ok(),
        1 => save.deal = mutate(&save.deal, rng),
        _ => save.moves = mutate(&save.moves, rng),
    }
    Some(save)
}

#[test]
fn saves() {
    let fixture = |entry: &Entry| {
        let path = format!("{}/tests/fixtures/saves/{}.json", env!("CARGO_MANIFEST_DIR"), entry.id);
        std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
    };
    let fixtures: Vec<String> = GAMES.iter().map(fixture).collect();
    fuzz("saves", 3000, |rng| {
        let game = rng.index(GAMES.len());
        damaged(&fixtures[game], rng).is_some_and(|save| loads(save, &GAMES[game]))
    });
}
