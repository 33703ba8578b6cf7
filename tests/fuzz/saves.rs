//! Damaged saves of every game, played through its rules.

use freeplay::games::catalog::GAMES;
use freeplay::games::*;
use freeplay::play::{Entry, History, Notation, Rng, Run, Save, TickGame, TurnGame, stored};

use crate::mutate::{fuzz, mutate};

/// Says whether the save loaded.
type Load = fn(&Save, &Entry) -> bool;

fn loader(id: &str) -> Load {
    match id {
        "2048" | "bubble-2048" => turns::<twenty48::Board>,
        "gomoku" => turns::<gomoku::rules::Gomoku>,
        "hangman" => turns::<hangman::rules::Hangman>,
        "minesweeper" => turns::<minesweeper::rules::Minesweeper>,
        "solitaire" => turns::<solitaire::Solitaire>,
        "sudoku" => turns::<sudoku::rules::Sudoku>,
        "wordle" => turns::<wordle::rules::Wordle>,
        "brick-breaker" => ticks::<brick_breaker::rules::BrickBreaker>,
        "flappy-bird" => ticks::<flappy_bird::rules::FlappyBird>,
        "snake" => ticks::<snake::Snake>,
        "tetris" => ticks::<tetris::rules::Tetris>,
        "whack-a-mole" => ticks::<whack_a_mole::rules::WhackAMole>,
        _ => panic!("name the rules of {id} here"),
    }
}

fn turns<G: TurnGame>(save: &Save, _: &Entry) -> bool {
    let Ok(mut history) = History::<G>::load(&save.deal, &save.moves) else { return false };
    let end = (history.game().status(), history.game().score(), history.game().count());
    let again = History::<G>::load(&save.deal, &history.moves_text()).unwrap();
    assert_eq!((again.game().status(), again.game().score(), again.game().count()), end);
    // A token of the save, played out of its place.
    history.seek(history.length() / 2);
    if let Some(step) = save.moves.split(' ').next_back().and_then(G::Move::read) {
        let _ = history.play(step);
    }
    true
}

fn ticks<G: TickGame>(save: &Save, entry: &Entry) -> bool {
    let options = save.options.completed(entry.options);
    let Ok(run) = Run::<G>::load(save.seed, &options, &save.moves, save.ticks) else { return false };
    let again = Run::<G>::load(save.seed, &options, &run.inputs_text(), run.ticks()).unwrap();
    assert_eq!((again.game().status(), again.game().score()), (run.game().status(), run.game().score()));
    true
}

/// Most damage goes inside the fields that the rules read, as broken JSON never reaches them.
fn damaged(text: &str, rng: &mut Rng) -> Option<Save> {
    let mut save: Save = stored::decode(text).unwrap();
    match rng.below(4) {
        0 => return stored::decode(&mutate(text, rng)).ok(),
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
        damaged(&fixtures[game], rng).is_some_and(|save| loader(GAMES[game].id)(&save, &GAMES[game]))
    });
}
