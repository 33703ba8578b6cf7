//! A pointer's path in far fewer turns, for a link. The paddle is exactly where it was whenever that
//! matters, so every ball, brick and point is the same.

use super::input::Input;
use super::rules::{BrickBreaker, Event};
use crate::play::TICKS_PER_SECOND;
use crate::play::smoothing::{Inputs, Smooth, Stretch};

/// The paddle glides in steps of this many ticks.
const STEP: u32 = 4;
/// How far it may stray from its path, in px. Each is tried where the one before brushes something.
const LEEWAYS: [i32; 3] = [40, 12, 3];
/// A shorter run fits without the widest leeway.
const LONG_RUN: u32 = 210 * TICKS_PER_SECOND;

impl Smooth for BrickBreaker {
    fn ends_stretch(event: &Event) -> bool {
        matches!(event, Event::Launched | Event::Returned(_) | Event::Caught(_))
    }

    fn rewrites(stretch: &Stretch<BrickBreaker>) -> Vec<Inputs<BrickBreaker>> {
        let is_aim = |(_, input): &&(u32, Input)| matches!(input, Input::Aim(_));
        if !stretch.inputs.iter().any(|input| is_aim(&input)) {
            return Vec::new();
        }
        let mut path = Vec::new();
        stretch.play(&mut |game| path.push(game.paddle.x as i32));
        let rewrite = |&leeway: &i32| {
            let mut inputs = glides(&stretch.start, &path, leeway);
            for &(tick, input) in stretch.inputs.iter().filter(|input| !is_aim(input)) {
                inputs.insert(inputs.partition_point(|&(other, _)| other <= tick), (tick, input));
            }
            inputs
        };
        LEEWAYS[usize::from(stretch.run_ticks < LONG_RUN)..].iter().map(rewrite).collect()
    }
}

/// Aims that keep near `path` at steady speeds, each held for as long as can be, and end exactly on it.
fn glides(start: &BrickBreaker, path: &[i32], leeway: i32) -> Inputs<BrickBreaker> {
    let on_the_beat = (start.ticks..).zip(path.iter().copied()).filter(|(tick, _)| tick.is_multiple_of(STEP));
    let mut marks: Vec<(u32, i32)> = on_the_beat.collect();
    let last = marks.pop().zip(path.last()).map(|((tick, _), &x)| (tick, x));
    let (mut aims, mut x, mut rest) = (Vec::new(), start.paddle.x as i32, marks.as_slice());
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
