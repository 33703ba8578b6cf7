//! The properties that hold for every game. Each game's tests call the one for its driver.

use std::fmt::Debug;

use super::recording::Recording;
use super::{History, Notation, Options, Rng, Run, TickGame, TurnGame};

/// Random play over several deals: refusals change nothing, saves load, undo and redo retrace the
/// game, and damaged saves never panic. `any_move` should give illegal moves too.
pub fn check_turn_game<G>(deal: impl Fn(u32) -> String, any_move: impl Fn(&G, &mut Rng) -> G::Move)
where
    G: TurnGame + PartialEq + Debug,
{
    let mut accepted = 0;
    for seed in 0..8 {
        let mut rng = Rng::stream(seed, 99);
        let deal = deal(seed);
        let mut history = History::new(G::start(&deal).unwrap());
        let mut positions = vec![history.game().clone()];
        for _ in 0..400 {
            let step = any_move(history.game(), &mut rng);
            assert!(!step.write().contains(char::is_whitespace));
            if history.play(step).is_ok() {
                positions.truncate(history.moves().len());
                positions.push(history.game().clone());
                accepted += 1;
            }
            if rng.chance(1, 20)
                && let Some(target) = history.undo_target()
            {
                history.seek(target);
                assert_eq!(history.game(), &positions[target], "undo, seed {seed}");
                if rng.chance(1, 2) {
                    while history.redo().is_some() {}
                }
            }
            assert_eq!(history.game(), &positions[history.moves().len()], "seed {seed}");
        }
        let moves = history.moves_text();
        assert_eq!(History::<G>::load(&deal, &moves).unwrap().game(), history.game());
        for _ in 0..40 {
            for (deal, moves) in [(&damaged(&deal, &mut rng), &moves), (&deal, &damaged(&moves, &mut rng))] {
                if let Ok(loaded) = History::<G>::load(deal, moves) {
                    assert_eq!(loaded.moves().len(), moves.split_ascii_whitespace().count());
                }
            }
        }
    }
    assert!(accepted > 8, "`any_move` hardly ever gives a legal move");
}

/// Random input over several seeds: a saved run loads to the same state, a replay winds to any tick, and
/// damaged saves never panic.
pub fn check_tick_game<G>(options: &Options, any_input: impl Fn(&mut Rng) -> G::Move)
where
    G: TickGame + PartialEq + Debug,
{
    for seed in 0..8 {
        let mut rng = Rng::stream(seed, 99);
        let mut run = Run::<G>::new(seed, options);
        while run.ticks() < 4000 && run.step(&mut Vec::new()) {
            while rng.chance(1, 20) {
                run.queue(run.ticks(), any_input(&mut rng));
            }
        }
        let inputs = run.inputs_text();
        let loaded = Run::<G>::load(seed, options, &inputs, run.ticks()).unwrap();
        assert_eq!(loaded.game(), run.game(), "seed {seed}");
        let cued = Run::<G>::cued(seed, options, &inputs).unwrap();
        let mut recording = Recording::new(cued.clone(), run.ticks());
        for tick in [run.ticks() / 2, run.ticks(), rng.below(run.ticks())] {
            assert_eq!(
                recording.at(tick).game(),
                cued.clone().played_to(tick).unwrap().game(),
                "seed {seed}"
            );
        }
        for _ in 0..10 {
            if let Ok(loaded) = Run::<G>::load(seed, options, &damaged(&inputs, &mut rng), run.ticks()) {
                assert_eq!(loaded.ticks(), run.ticks());
            }
        }
    }
}

/// `text` cut short, or with a piece taken out, put in or repeated.
pub fn damaged(text: &str, rng: &mut Rng) -> String {
    const PIECES: [&str; 12] =
        ["0", "9", "-1", "4294967295", " ", ":", "é", "\u{1F600}", "\"", "Z", "%", "255"];
    let mut chars: Vec<char> = text.chars().collect();
    let at = rng.index(chars.len() + 1);
    let end = (at + rng.index(4)).min(chars.len());
    match rng.below(4) {
        0 => chars.truncate(at),
        1 => drop(chars.drain(at..end)),
        2 => drop(chars.splice(at..end, rng.pick(&PIECES).unwrap().chars())),
        _ => drop(chars.splice(at..at, chars[at..end].to_vec())),
    }
    chars.into_iter().collect()
}
