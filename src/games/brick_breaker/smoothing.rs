//! A pointer's path in far fewer turns, for a link. The paddle is exactly where it was whenever that
//! matters, so every ball, brick and point is the same.

use super::input::Input;
use super::rules::{BrickBreaker, Event};
use crate::play::{Notation, Setup, TICKS_PER_SECOND, TickGame};

/// The paddle glides in steps of this many ticks.
const STEP: u32 = 4;
/// How far it may stray from its path, in px. The second is for where the first brushes something.
const LEEWAYS: [i32; 2] = [12, 3];
const LONGEST_STRETCH: usize = 5 * TICKS_PER_SECOND as usize;

/// Each with its tick.
type Inputs = Vec<(u32, Input)>;

/// `inputs` are spelt as in a save, and so is the answer.
pub(crate) fn smoothed(setup: &Setup, inputs: &str, ticks: u32) -> Option<String> {
    let (inputs, mut game) = (read(inputs)?, BrickBreaker::start(setup.seed, &setup.options));
    let mut kept = Inputs::new();
    while game.ticks < ticks {
        let before = game.clone();
        let path = play_to_a_touch(&mut game, &inputs, ticks);
        let own = between(&inputs, before.ticks, game.ticks);
        let plays_alike = |inputs: &Inputs| {
            let mut trial = before.clone();
            play_to_a_touch(&mut trial, inputs, game.ticks);
            trial == game
        };
        let mut tries = LEEWAYS.into_iter().map(|leeway| {
            let mut inputs = glides(&before, &path, leeway);
            for &(tick, input) in own.iter().filter(|(_, input)| !matches!(input, Input::Aim(_))) {
                inputs.insert(inputs.partition_point(|&(other, _)| other <= tick), (tick, input));
            }
            inputs
        });
        let has_aims = own.iter().any(|(_, input)| matches!(input, Input::Aim(_)));
        kept.extend(has_aims.then(|| tries.find(plays_alike)).flatten().unwrap_or_else(|| own.to_vec()));
    }
    Some(write(&kept))
}

/// Plays until the paddle meets or sends something. Gives where it stood after each tick.
fn play_to_a_touch(game: &mut BrickBreaker, inputs: &[(u32, Input)], last_tick: u32) -> Vec<i32> {
    let (mut path, mut events) = (Vec::new(), Vec::new());
    let is_touch = |event: &Event| matches!(event, Event::Launched | Event::Returned(_) | Event::Caught(_));
    while game.ticks < last_tick && path.len() < LONGEST_STRETCH && !events.iter().any(is_touch) {
        let due = between(inputs, game.ticks, game.ticks + 1);
        game.tick(&due.iter().map(|&(_, input)| input).collect::<Vec<_>>(), &mut events);
        path.push(game.paddle.x as i32);
    }
    path
}

/// Aims that keep near `path` at steady speeds, each held for as long as can be, and end exactly on it.
fn glides(start: &BrickBreaker, path: &[i32], leeway: i32) -> Inputs {
    let on_the_beat = (start.ticks..).zip(path.iter().copied()).filter(|(tick, _)| tick.is_multiple_of(STEP));
    let mut marks: Vec<(u32, i32)> = on_the_beat.collect();
    let last = marks.pop().zip(path.last()).map(|((tick, _), &x)| (tick, x));
    let (mut aims, mut x, mut rest) = (Inputs::new(), start.paddle.x as i32, marks.as_slice());
    let mut aim = |x: &mut i32, tick: u32, to: i32| {
        if std::mem::replace(x, to) != to {
            aims.push((tick, Input::Aim(to as u16)));
        }
    };
    while let Some(&(_, next)) = rest.first() {
        let steady = |steps: usize| {
            let stride = (rest[steps - 1].1 - x) / steps as i32;
            let stays_near =
                (1..).zip(&rest[..steps]).all(|(step, mark)| (x + step * stride - mark.1).abs() <= leeway);
            stays_near.then_some((steps, stride))
        };
        let glide = if (next - x).abs() > leeway { (1..=rest.len()).rev().find_map(steady) } else { None };
        let (steps, stride) = glide.unwrap_or((1, 0));
        for &(tick, _) in &rest[..steps] {
            let to = x + stride;
            aim(&mut x, tick, to);
        }
        rest = &rest[steps..];
    }
    if let Some((tick, to)) = last {
        aim(&mut x, tick, to);
    }
    aims
}

fn between(inputs: &[(u32, Input)], from: u32, to: u32) -> &[(u32, Input)] {
    let before = |end: u32| inputs.partition_point(|&(tick, _)| tick < end);
    &inputs[before(from)..before(to)]
}

fn read(text: &str) -> Option<Inputs> {
    let mut tick = 0_u32;
    let timed = |token: &str| {
        let (wait, input) = token.split_once(':')?;
        tick = tick.saturating_add(wait.parse().ok()?);
        Some((tick, Input::read(input)?))
    };
    text.split_ascii_whitespace().map(timed).collect()
}

fn write(inputs: &Inputs) -> String {
    let mut last = 0;
    let spelt = |&(tick, input): &(u32, Input)| {
        format!("{}:{}", tick - std::mem::replace(&mut last, tick), input.write())
    };
    inputs.iter().map(spelt).collect::<Vec<_>>().join(" ")
}
