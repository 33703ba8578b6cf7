//! Drawing the paddle, the balls, the capsules and the tray of lives and timers below them.

use super::super::ball::RADIUS;
use super::super::paddle::{PADDLE_HEIGHT, PADDLE_TOP, Paddle};
use super::super::powers::Power;
use super::super::rules::laser::GUN_INSET;
use super::super::rules::{BrickBreaker, CAPSULE_HALF_HEIGHT, CAPSULE_HALF_WIDTH};
use super::super::{HEIGHT, Point, WIDTH};
use crate::browser::Pen;
use crate::browser::effects::tint_of;
use crate::play::{Accent, TICKS_PER_SECOND};

pub const CREAM: &str = "#fffdf7";
/// About 20 across.
pub const STAR: &str = "M0-10l3.1 6 6.7 1.1-4.8 4.8 1.1 6.7L0 5.5l-6.1 3.1 1.1-6.7-4.8-4.8 6.7-1.1z";
const GUN: &str = "M-3.5 3V-4h1.5v-4h4v4h1.5V3z";
const HEART: &str = "M0 6C-9 0-7-6-3-6q2 0 3 2 1-2 3-2c4 0 6 6-3 12z";

pub struct Look {
    pub name: &'static str,
    pub accent: Accent,
    icon: &'static str,
}

pub fn look(power: Power) -> Look {
    let (name, accent, icon) = match power {
        Power::Wide => ("Wide", Accent::Sky, "M-11 0l6-5v3.5H5V-5l6 5-6 5V1.5H-5V5z"),
        Power::Slow => ("Slow", Accent::Violet, "M-5-6H5v2L1.5 0 5 4v2H-5V4l3.5-4L-5-4z"),
        Power::Sticky => {
            ("Sticky", Accent::Leaf, "M-8-5H8v5a2 2 0 0 1-4 0V-1H2v5a2 2 0 0 1-4 0V-1h-2v2a2 2 0 0 1-4 0z")
        }
        Power::Fireball => {
            ("Fireball", Accent::Tomato, "M0-7C1-3 5.5-2 5.5 2a5.5 5 0 0 1-11 0q0-3 2-5 .5 2 2 2-.5-3 1.5-6z")
        }
        Power::Laser => ("Laser", Accent::Teal, "M-8 6V-2l2.5-5L-3-2v5h6v-5l2.5-5L8-2v8z"),
        Power::MultiBall => (
            "Multi-ball",
            Accent::Amber,
            "M-8-3.2a3.2 3.2 0 1 0 .01 0zM0-3.2a3.2 3.2 0 1 0 .01 0zM8-3.2a3.2 3.2 0 1 0 .01 0z",
        ),
        Power::ExtraLife => ("Extra life", Accent::Rose, HEART),
    };
    Look { name, accent, icon }
}

pub fn capsule(pen: &Pen, at: Point, power: Power, tilt: f64) {
    let Look { accent, icon, .. } = look(power);
    let (width, height) = (CAPSULE_HALF_WIDTH, CAPSULE_HALF_HEIGHT);
    pen.placed(at.x, at.y, tilt, 1.0, || {
        pen.rounded(-width, -height, 2.0 * width, 2.0 * height, height);
        pen.edge(CREAM, 6.0).paint(tint_of(accent)(&pen.colors)).edge(&pen.colors.outline, 2.0);
        pen.shape(icon, &pen.colors.outline, 0.0);
    });
}

/// `dip` is how far a return has pushed it down. Its eyes follow `watched`.
pub fn paddle(pen: &Pen, game: &BrickBreaker, x: f64, dip: f64, watched: Option<Point>) {
    let colors = &pen.colors;
    let (half, top) = (game.paddle.half_width + dip / 2.0, PADDLE_TOP + dip);
    let shadow = if colors.is_dark { "#0006" } else { &colors.line };
    if game.timers.is_on(Power::Laser) {
        for gun in [x - half + GUN_INSET, x + half - GUN_INSET] {
            pen.placed(gun, top, 0.0, 1.0, || pen.shape(GUN, &colors.teal, 1.5));
        }
    }
    pen.rounded(x - half + 2.0, top + 4.0, 2.0 * half, PADDLE_HEIGHT, 7.0).paint(shadow);
    pen.rounded(x - half, top, 2.0 * half, PADDLE_HEIGHT, 7.0).paint(&colors.rose).edge(&colors.outline, 2.0);
    if game.timers.is_on(Power::Sticky) {
        pen.rounded(x - half + 3.0, top - 3.0, 2.0 * half - 6.0, 6.0, 3.0);
        pen.paint(&colors.leaf).edge(&colors.outline, 1.5);
    } else {
        pen.polyline(&[(x - half + 8.0, top + 4.5), (x - half + 20.0, top + 4.5)]).edge("#fff8", 2.5);
    }
    for eye in [x - 6.5, x + 6.5] {
        let y = top + 7.5;
        match watched {
            Some(Point { x: ball_x, y: ball_y }) => {
                let (dx, dy) = (ball_x - eye, ball_y - y);
                let reach = 1.7 / (dx * dx + dy * dy).sqrt().max(1.0);
                pen.circle(eye, y, 4.0).paint(CREAM);
                pen.circle(eye + dx * reach, y + dy * reach, 2.1).paint(&colors.outline);
            }
            None => drop(pen.polyline(&[(eye - 3.0, y), (eye + 3.0, y)]).edge(&colors.outline, 2.0)),
        }
    }
}

/// A rival's: pale, with no colour and no shadow. `presence` is from 0 to 1.
pub fn ghost_paddle(pen: &Pen, paddle: &Paddle, presence: f64) {
    let (Paddle { x, half_width, .. }, color) = (paddle, &pen.colors.muted);
    pen.set_global_alpha(0.14 * presence);
    pen.rounded(x - half_width, PADDLE_TOP, 2.0 * half_width, PADDLE_HEIGHT, 7.0).paint(color);
    pen.set_global_alpha(0.45 * presence);
    pen.edge(color, 1.5);
    let eye = |side: f64| (Point { x: x + side, y: PADDLE_TOP + 7.0 }, 2.1);
    dots(pen, &mut [-6.5, 6.5].into_iter().map(eye)).paint(color);
    pen.set_global_alpha(1.0);
}

pub fn balls(pen: &Pen, places: &[Point], on_fire: bool) {
    let colors = &pen.colors;
    dots(pen, &mut places.iter().map(|&at| (at, RADIUS)));
    if on_fire {
        pen.paint(&colors.amber).edge(&colors.outline, 1.5);
    } else {
        pen.edge(&colors.surface, 2.5).paint(&colors.ink);
    }
    dots(pen, &mut places.iter().map(|at| (Point { x: at.x - 2.0, y: at.y - 2.0 }, 1.6))).paint("#fff9");
}

/// `behind` is how far below its place each is drawn.
pub fn bolts(pen: &Pen, tips: &[Point], behind: f64) {
    if tips.is_empty() {
        return;
    }
    pen.begin_path();
    for tip in tips {
        pen.move_to(tip.x, tip.y + behind);
        pen.line_to(tip.x, (tip.y + behind + 14.0).min(PADDLE_TOP));
    }
    pen.edge(&pen.colors.outline, 6.0).edge(&pen.colors.teal, 3.5);
}

/// One path of many circles, each a centre and a radius.
pub fn dots<'a>(pen: &'a Pen, circles: &mut dyn Iterator<Item = (Point, f64)>) -> &'a Pen {
    pen.begin_path();
    for (at, radius) in circles {
        pen.move_to(at.x + radius, at.y);
        let _ = pen.arc(at.x, at.y, radius.max(0.0), 0.0, std::f64::consts::TAU);
    }
    pen
}

/// The lives on the left, and from the right a draining bar for each power-up in force.
pub fn tray(pen: &Pen, game: &BrickBreaker) {
    let (colors, y) = (&pen.colors, HEIGHT - 19.0);
    for life in 0..game.lives {
        pen.placed(20.0 + 18.0 * f64::from(life), y, 0.0, 1.2, || pen.shape(HEART, &colors.rose, 1.3));
    }
    let running = Power::TIMED.into_iter().filter(|&power| game.timers.is_on(power));
    // All five at once would reach the lives.
    let bar = if running.clone().count() == Power::TIMED.len() { 52.0 } else { 66.0 };
    for (power, place) in running.zip(1..) {
        let (Look { accent, icon, .. }, left) = (look(power), game.timers.left(power));
        let x = WIDTH - 4.0 - (bar + 6.0) * f64::from(place);
        let filled = 20.0 + (bar - 20.0) * f64::from(left) / f64::from(power.duration());
        pen.rounded(x, y - 10.0, bar, 20.0, 10.0).paint(CREAM);
        pen.rounded(x, y - 10.0, filled, 20.0, 10.0).paint(tint_of(accent)(colors));
        pen.rounded(x, y - 10.0, bar, 20.0, 10.0).edge(&colors.outline, 1.5);
        pen.placed(x + 0.27 * bar, y, 0.0, 0.95, || pen.shape(icon, &colors.outline, 0.0));
        pen.label(&left.div_ceil(TICKS_PER_SECOND).to_string(), x + 0.72 * bar, y, 15, &colors.outline);
    }
}
