//! The picture of a round, and the passing effects that its events leave on it.

use super::super::round::{Loss, Round};
use super::super::rules::{BOMB_COST, DAZED_TICKS, Event, MISS_COST, Occupant};
use super::super::schedule::{HOLES, Pace, Visitor};
use super::garden::{self, CREAM, HEIGHT, WIDTH, mouth};
use super::meters;
use super::visitors::{self, STATURE};
use crate::browser::Pen;
use crate::browser::effects::{Effects, pop, tint_of};
use crate::play::{Accent, TICKS_PER_SECOND};

/// In ticks. A visitor sinks before its deadline, so whatever can be seen can be hit.
const RISING: f64 = 17.0;
const SINKING: f64 = 14.0;
/// In seconds.
const SWING_LIFE: f64 = 0.22;

/// What shows the player how to reach a hole.
#[derive(Clone, Copy)]
pub struct Guides<'a> {
    /// A letter for each hole.
    pub keys: Option<&'a [String]>,
    /// The hole that a gamepad points at.
    pub aim: Option<usize>,
}

#[derive(Default)]
pub struct Painter {
    effects: Effects,
    /// For each hole, the height at which a mallet has just landed, and the time that it has left.
    mallets: [(f64, f64); HOLES],
    swell: f64,
}

impl Painter {
    pub fn react(&mut self, event: Event, pace: Pace) {
        let effects = &mut self.effects;
        let above = |hole: usize, height: f64| (mouth(hole).0, mouth(hole).1 - height);
        let (amber, tomato) = (tint_of(Accent::Amber), tint_of(Accent::Tomato));
        let cost = |points: u32| if pace == Pace::Gentle { "Oops".to_owned() } else { format!("-{points}") };
        match event {
            Event::Hit { hole, visitor, points } => {
                self.mallets[hole] = (-50.0, SWING_LIFE);
                let (chips, size) = if visitor == Visitor::Golden { (24, 34) } else { (7, 26) };
                effects.ring(above(hole, 50.0), 76.0, |_| "#fffdf799");
                effects.burst(above(hole, 56.0), chips, 300.0, amber);
                effects.note(
                    (mouth(hole).0 - 30.0, mouth(hole).1 - 92.0),
                    format!("+{points}"),
                    size,
                    if chips > 7 { amber } else { |_| CREAM },
                );
            }
            Event::Missed(hole) => {
                self.mallets[hole] = (0.0, SWING_LIFE);
                effects.burst(mouth(hole), 6, 170.0, |_| "#8a6544");
                effects.note(above(hole, 56.0), cost(MISS_COST), 24, tomato);
            }
            Event::Bombed(hole) => {
                effects.shake(11.0);
                effects.ring(above(hole, 30.0), 130.0, tomato);
                effects.ring(above(hole, 30.0), 80.0, amber);
                effects.burst(above(hole, 30.0), 18, 460.0, |_| "#3f3b4a");
                effects.burst(above(hole, 30.0), 14, 340.0, tomato);
                effects.note(above(hole, 60.0), cost(BOMB_COST), 36, tomato);
            }
            Event::Combo(_) => self.swell = 0.7,
            Event::Faster => effects.note((WIDTH / 2.0, 104.0), "Faster!".to_owned(), 36, amber),
            Event::Appeared(_) | Event::Countdown | Event::TimeUp => {}
        }
    }

    pub fn is_busy(&self) -> bool {
        self.effects.is_busy()
    }

    /// `lag` is how far the picture is behind the rules, in ticks; `seconds` have passed since the last.
    pub fn draw(&mut self, pen: &Pen, round: &Round, guides: Guides, lag: f64, seconds: f64) {
        let (game, Guides { keys, aim }) = (&round.lawn, guides);
        self.effects.advance(seconds);
        self.swell = (self.swell - 2.5 * seconds).max(0.0);
        self.mallets.iter_mut().for_each(|(_, left)| *left -= seconds);
        let calm = pen.colors.reduced_motion;
        let now = f64::from(game.ticks) - lag;
        self.effects.shaken(pen, || {
            pen.backdrop((WIDTH, HEIGHT), keys.is_some(), &|pen| garden::holes_and_signs(pen, keys));
            meters::draw(pen, round, if calm { 0.0 } else { self.swell });
            if let Some(hole) = aim {
                garden::sights(pen, hole);
            }
            for (hole, (occupant, (strike_y, left))) in game.holes.iter().zip(self.mallets).enumerate() {
                let is_introduced = game.ticks == 0 && hole < 3;
                if occupant.is_none() && !is_introduced && left <= 0.0 {
                    continue;
                }
                pen.placed(mouth(hole).0, mouth(hole).1, 0.0, 1.0, || {
                    match *occupant {
                        Some(occupant) => garden::in_hole(pen, &|| emerge(pen, occupant, now)),
                        None if is_introduced => introduce(pen, round, hole, keys.is_some()),
                        None => {}
                    }
                    if left > 0.0 {
                        visitors::mallet(pen, strike_y, if calm { 0.0 } else { 1.0 - left / SWING_LIFE });
                    }
                });
            }
            self.effects.draw(pen);
            if let Some(loss) = round.fresh_loss() {
                mourn(pen, loss);
            }
        });
    }
}

/// Before the round, the top row shows who is who, and what costs a life.
fn introduce(pen: &Pen, round: &Round, hole: usize, has_key: bool) {
    let (visitor, advice, stake) = [
        (Visitor::Mole, "Hit", "or lose a life"),
        (Visitor::Golden, "Hit fast", "for a bonus"),
        (Visitor::Bomb, "Leave", "or lose a life"),
    ][hole];
    garden::in_hole(pen, &|| visitors::draw(pen, visitor, false, 0.0));
    let y = if has_key { 56.0 } else { 40.0 };
    pen.outlined_label(advice, 0.0, y, 20, CREAM);
    if round.lives().is_some() {
        pen.outlined_label(stake, 0.0, y + 21.0, 15, CREAM);
    }
}

/// Over the hole where a life was lost, for as long as the lawn stays empty.
fn mourn(pen: &Pen, Loss { hole, visitor, .. }: Loss) {
    let (x, y) = mouth(hole);
    pen.placed(x, y - 8.0, 0.0, 2.4, || meters::broken_heart(pen));
    pen.outlined_label(if visitor == Visitor::Bomb { "Bomb!" } else { "Got away!" }, x, y + 40.0, 24, CREAM);
}

fn emerge(pen: &Pen, Occupant { visit, hit_at }: Occupant, now: f64) {
    if visit.visitor == Visitor::Bomb && hit_at.is_some() {
        return;
    }
    let calm = pen.colors.reduced_motion;
    let leaves = f64::from(hit_at.map_or(visit.deadline, |at| at + DAZED_TICKS));
    let risen = if hit_at.is_some() { 1.0 } else { pop(0.15 + (now - f64::from(visit.arrives)) / RISING) };
    let sunk = (1.0 - (leaves - now) / SINKING).max(0.0);
    let squash = hit_at.filter(|_| !calm).map_or(0.0, |at| 0.4 - 0.28 * pop((now - f64::from(at)) / 24.0));
    let _ = pen.translate(0.0, STATURE * (1.0 - if calm { risen.min(1.0) } else { risen } + sunk * sunk));
    let _ = pen.scale(1.0 + squash / 2.0, 1.0 - squash);
    let clock = if calm { 0.0 } else { now / f64::from(TICKS_PER_SECOND) };
    visitors::draw(pen, visit.visitor, hit_at.is_some(), clock);
}
