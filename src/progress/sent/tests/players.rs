//! Whole games of every kind, played about as a person would.

use super::opened;
use crate::games::brick_breaker::rules::BrickBreaker;
use crate::games::gomoku::contest::{self, Contest};
use crate::games::minesweeper::generator::Order;
use crate::games::minesweeper::rules::Minesweeper;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::solution_of;
use crate::games::twenty48::engine::{Engine, Position};
use crate::games::twenty48::{Board, Move, Variant};
use crate::games::{
    brick_breaker, flappy_bird, hangman, minesweeper, snake, solitaire, sudoku, tetris, whack_a_mole, wordle,
};
use crate::play::{Entry, Game, History, Notation, Rng, Run, Setup, TICKS_PER_SECOND, TickGame, TurnGame};
use crate::progress::sent::SentRun;
use crate::progress::tests::rules::{line, referee_of};
use crate::progress::{Save, Tally};

/// As each game's page deals. Empty in real time.
pub fn deal(entry: &Entry, setup: &Setup) -> String {
    let Setup { seed, options, .. } = setup;
    match entry.id {
        "2048" => Variant::Classic.deal(options, *seed),
        "bubble-2048" => Variant::Bubble.deal(options, *seed),
        "gomoku" => contest::deal(*seed, options),
        "hangman" => hangman::dealer::deal_for(setup).unwrap(),
        "minesweeper" => minesweeper::worker::answer(&Order::of(options).request(*seed)),
        "solitaire" => solitaire::answer(&format!("deal {} {seed}", options.get("draw"))),
        "sudoku" => sudoku::worker::answer(&sudoku::worker::request(options.get("level"), *seed)),
        "wordle" => wordle::dealer::answer_for(setup).unwrap().to_string(),
        _ => String::new(),
    }
}

/// The game at `address`. A player who could go on for ever stops at `goal`: a score, or in Brick Breaker
/// and 2048 the seconds and the moves played.
pub fn play(address: &str, goal: u32) -> (&'static Entry, Save) {
    let (entry, setup, _) = opened(address);
    let (deal, seed) = (deal(entry, &setup), setup.seed);
    let rng = &mut Rng::new(seed);
    let (rules, moves, ticks) = match entry.id {
        "2048" | "bubble-2048" => (1, slides(&deal, goal), 0),
        "gomoku" => (1, stones(&deal, rng), 0),
        "hangman" => (1, turns::<hangman::rules::Hangman>(&deal, "ETAOINSHRDLUCMFWYPGBVKXJQZ".chars()), 0),
        "minesweeper" => (1, clicks(&deal), 0),
        "solitaire" => (2, cards(&deal), 0),
        "sudoku" => (2, pencilled(&deal, rng), 0),
        "wordle" => (1, format!("BOOKS CARDS HINTS {}", line(entry, &deal, true)[1]), 0),
        "brick-breaker" => in_real_time::<BrickBreaker>(&setup, |run| {
            brick_breaker::bot::play_by_mouse(
                run,
                brick_breaker::bot::PRACTISED,
                seed,
                goal * TICKS_PER_SECOND,
            );
        }),
        "flappy-bird" => in_real_time(&setup, |run| {
            flappy_bird::bot::play(run, goal);
            run.skip_to(u32::MAX);
        }),
        "snake" => in_real_time(&setup, |run| snake::bot::play_loosely(run, seed, goal)),
        "tetris" => in_real_time(&setup, |run| tetris::tests::bot::play_by_keys(run, seed)),
        _ => in_real_time(&setup, |run| *run = whack_a_mole::bot::QUICK.play(seed, &setup.options)),
    };
    let run = SentRun { rules, moves, ticks, tally: Tally { ms: 312_450, ..Tally::default() } };
    (
        entry,
        run.played(entry, &setup, &deal, referee_of(entry)).unwrap_or_else(|why| panic!("{address}: {why}")),
    )
}

fn in_real_time<G: TickGame>(setup: &Setup, play: impl FnOnce(&mut Run<G>)) -> (u32, String, u32) {
    let mut run = Run::new(setup.seed, &setup.options);
    play(&mut run);
    (G::RULES, run.inputs_text(), run.ticks())
}

/// Those of `tokens` that can be played.
fn turns<G: TurnGame>(deal: &str, tokens: impl Iterator<Item = impl ToString>) -> String {
    let mut history = History::<G>::load(deal, "").unwrap();
    tokens.for_each(|token| _ = history.play(G::Move::read(&token.to_string()).unwrap()));
    history.moves_text()
}

fn slides(deal: &str, most: u32) -> String {
    let (mut history, mut engine) = (History::<Board>::load(deal, "").unwrap(), Engine::default());
    while history.length() < most as usize && !history.game().is_stuck() {
        let slide = || Move::Slide(engine.analyse(&Position::of(history.game()), 300)[0].direction);
        let step = history.game().go_on().unwrap_or_else(slide);
        history.play(step).unwrap();
    }
    history.moves_text()
}

fn stones(deal: &str, rng: &mut Rng) -> String {
    let point = |_| format!("{}{}", char::from(b'd' + rng.below(9) as u8), 4 + rng.below(9));
    turns::<Contest>(deal, (0..80).map(point))
}

/// It flags every mine that it can prove, and never chords.
fn clicks(deal: &str) -> String {
    let (mut history, mut near) = (History::<Minesweeper>::load(deal, "").unwrap(), 0);
    while !history.game().status().is_over() {
        let hint = minesweeper::hint::hint(history.game(), near).unwrap();
        near = hint.cell;
        hint.moves(history.game()).into_iter().for_each(|step| drop(history.play(step).unwrap()));
    }
    history.moves_text()
}

fn cards(deal: &str) -> String {
    let game = solitaire::Solitaire::start(deal).unwrap();
    let solitaire::Verdict::Won(line) = solitaire::solve(game.table(), &mut |_| true) else {
        panic!("{deal}")
    };
    solitaire::write_moves(&line)
}

/// It notes three digits in every empty cell, one by one and in no order, before it fills them in.
fn pencilled(deal: &str, rng: &mut Rng) -> String {
    let solution = solution_of(&Grid::read(deal).unwrap()).unwrap();
    let mut cells: Vec<usize> = deal.match_indices('.').map(|(cell, _)| cell).collect();
    let mut tokens = Vec::new();
    for (sign, offset) in [('+', 0), ('+', 3), ('+', 7), ('=', 0)] {
        rng.shuffle(&mut cells);
        for &cell in &cells {
            let digit = (solution.digit(cell) - 1 + offset) % 9 + 1;
            tokens.push(format!("{sign}{}{}{digit}", cell / 9 + 1, cell % 9 + 1));
        }
    }
    turns::<sudoku::sheet::Sheet>(deal, tokens.iter())
}
