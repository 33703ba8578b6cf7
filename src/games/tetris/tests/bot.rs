//! A player that looks at one piece at a time, and never holds.

use super::super::finesse::{Key, routes};
use super::super::input::{Held, Input};
use super::super::piece::Piece;
use super::super::round::{Happening, Round};
use super::super::rules::Tetris;
use super::super::well::{WIDTH, Well};
use super::send;
use crate::play::{Rng, Run};

/// Lower is better: a high landing, edges between blocks and gaps, shafts and whatever covers a hole all cost.
fn untidiness(well: &Well, piece: Piece) -> i32 {
    let mut well = well.clone();
    let lines = well.settle(piece).len() as i32;
    let mut cost = 6 * piece.y - 6 * lines;
    for x in 0..WIDTH {
        let (mut cover, mut shaft) = (0, 0);
        for y in (0..24).rev() {
            let [here, left, right, below] =
                [(x, y), (x - 1, y), (x + 1, y), (x, y - 1)].map(|it| well.is_free(it));
            cover += i32::from(!here);
            if here {
                shaft = if left || right || cover > 0 { 0 } else { shaft + 1 };
                cost += 4 * (i32::from(!left) + i32::from(!right)) + 4 * shaft + 10 * cover.min(1) + cover;
            }
            cost += 10 * i32::from(here != below);
        }
    }
    cost
}

/// The inputs that place the piece in play.
fn best_plan(game: &Tetris) -> String {
    let plans = (0..4).flat_map(|turns| {
        (0..6).flat_map(move |cells| ["L l ", "R r "].map(|tap| "X ".repeat(turns) + &tap.repeat(cells)))
    });
    let best = plans.min_by_key(|plan| {
        let mut trial = game.clone();
        send(&mut trial, plan);
        untidiness(&game.well, game.well.landing(trial.piece()))
    });
    best.unwrap() + "H"
}

/// In one tick.
pub fn place_a_piece(round: &mut Round) -> Vec<Happening> {
    let plan = best_plan(&round.field);
    send(round, &plan)
}

/// A whole game at a person's pace, of about a piece a second. Each look, press and gap varies by up to half
/// either way. On half of the pieces it taps where it could have held a key.
pub fn play_by_keys(run: &mut Run<Round>, seed: u32) {
    let mut rng = Rng::new(seed);
    let pass = |run: &mut Run<Round>, ticks: u32, rng: &mut Rng| {
        run.skip_to(run.ticks() + ticks * (50 + rng.below(51) + rng.below(51)) / 100);
    };
    while !run.status().is_over() {
        // Faster pieces leave less time to look.
        pass(run, 50 - 3 * run.game().field.level().min(15), &mut rng);
        let (field, means) = (&run.game().field, &Key::STEERING[..if rng.chance(1, 2) { 4 } else { 6 }]);
        let best = routes(&field.well, field.piece(), means).into_iter();
        let Some(route) = best.min_by_key(|route| untidiness(&field.well, route.landing)) else { return };
        for key in route.keys {
            let side = |dx: i32| if dx < 0 { Held::Left } else { Held::Right };
            match key {
                Key::Tap(dx) | Key::Slide(dx) => {
                    run.queue(run.ticks(), Input::Press(side(dx)).into());
                    run.skip_to(run.ticks() + if key == Key::Slide(dx) { 36 } else { 0 });
                    pass(run, 9, &mut rng);
                    run.queue(run.ticks(), Input::Release(side(dx)).into());
                }
                Key::Turn(turn) => run.queue(run.ticks(), Input::Turn(turn).into()),
                Key::Drag(_) | Key::Lower(_) => {}
            }
            pass(run, 14, &mut rng);
        }
        run.queue(run.ticks(), Input::Drop.into());
        run.step(&mut Vec::new());
    }
}
