//! How Snake looks and sounds. The snake is drawn gliding into the cell that it already holds.

use std::f64::consts::{PI, TAU};

use js_sys::Math;

use crate::browser::Pen;
use crate::browser::audio::{self, Tone, scale};
use crate::browser::notices::announce;
use crate::drivers::{Frame, TickScene};
use crate::games::snake::rules::{Cell, Event, SIZE, Snake};
use crate::play::{Game, Status};

const CELL: f64 = 24.0;
/// The wall, or the open border of a field that wraps.
const RIM: f64 = 10.0;
const LAWN: f64 = CELL * SIZE as f64;
pub const FIELD: f64 = LAWN + 2.0 * RIM;
const CRASH_SECONDS: f64 = 0.4;
const BITE_SECONDS: f64 = 0.55;

type Point = (f64, f64);

#[derive(Default)]
pub struct Scene {
    time: f64,
    /// Where the last apple was eaten, and when.
    bite: Option<(Cell, f64)>,
    crashed_at: Option<f64>,
    /// The head's angle, which eases towards its heading.
    angle: f64,
}

impl TickScene<Snake> for Scene {
    fn reset(&mut self, snake: &Snake) {
        *self = Scene { angle: heading_angle(snake), ..Scene::default() };
    }

    fn react(&mut self, snake: &Snake, event: &Event) {
        match *event {
            Event::Turned => audio::play(&[Tone::wood(220.0, 30).volume(0.35)]),
            Event::Ate(cell) => {
                self.bite = Some((cell, self.time));
                let step = 4 + snake.score() / 10 % 5;
                audio::play(&[Tone::wood(scale(step), 70), Tone::wood(scale(step + 2), 120).after(60)]);
                audio::vibrate(10);
                announce(&format!("Score {}.", snake.score()));
            }
            Event::Crashed => {
                self.crashed_at = Some(self.time);
                audio::play(&[Tone::buzz(160.0, 220).glide(55.0), Tone::soft(110.0, 160).glide(50.0)]);
                audio::vibrate(60);
            }
        }
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, Snake>) -> bool {
        self.time += frame.seconds;
        let snake = frame.game;
        let turn = (heading_angle(snake) - self.angle + PI).rem_euclid(TAU) - PI;
        self.angle += turn * (frame.seconds * 28.0).min(1.0);
        let progress = match frame.status {
            Status::Playing => snake.progress(frame.blend),
            Status::Ready => 0.0,
            _ => 1.0,
        };
        let shock = self.crashed_at.map_or(0.0, |at| (1.0 - (self.time - at) / CRASH_SECONDS).max(0.0));
        let shake = if pen.colors.reduced_motion { 0.0 } else { shock * 5.0 * Math::sin(self.time * 70.0) };

        pen.backdrop((FIELD, FIELD), snake.wraps, &|pen| draw_lawn(pen, snake.wraps));
        pen.placed(RIM + shake, RIM, 0.0, 1.0, || {
            self.draw_apples(pen, snake, progress);
            let spine = spine(snake, progress);
            draw_body(pen, &spine);
            for &(_, head) in
                spine.iter().take(if crosses_edge(snake.body[1], snake.body[0]) { 2 } else { 1 })
            {
                self.draw_head(pen, snake, head);
            }
            self.draw_crumbs(pen);
        });
        shock > 0.0
    }
}

impl Scene {
    fn since_bite(&self) -> f64 {
        self.bite.map_or(f64::INFINITY, |(_, at)| self.time - at)
    }

    fn draw_apples(&self, pen: &Pen, snake: &Snake, progress: f64) {
        if let Some((cell, _)) =
            self.bite.filter(|(cell, _)| *cell == snake.body[0] && self.since_bite() < BITE_SECONDS)
        {
            draw_apple(pen, centre(cell), 1.0 - progress * progress);
        }
        if let Some(food) = snake.food {
            let breath = if pen.colors.reduced_motion { 0.0 } else { 0.06 * Math::sin(self.time * 5.0) };
            let grown = if snake.status().is_over() { 1.0 } else { (self.since_bite() / 0.15).min(1.0) };
            draw_apple(pen, centre(food), grown * (1.05 + breath));
        }
    }

    fn draw_head(&self, pen: &Pen, snake: &Snake, (x, y): Point) {
        let colors = &pen.colors;
        let is_dead = snake.status() == Status::Lost;
        let (head_x, head_y) = snake.body[0];
        let is_hungry = snake.food.is_some_and(|(x, y)| (x - head_x).abs() + (y - head_y).abs() <= 2);
        pen.placed(x, y, self.angle, 1.0, || {
            if !is_dead && (is_hungry || self.time % 2.4 > 2.1) {
                pen.polyline(&[(10.0, 0.0), (18.0, 0.0), (21.0, -2.5), (18.0, 0.0), (21.0, 2.5)])
                    .edge(&colors.tomato, 2.0);
            }
            pen.oval(0.5, 0.0, 13.0, 12.0).paint(&colors.leaf).edge(&colors.outline, 2.0);
            for side in [-6.0, 6.0] {
                pen.circle(1.5, side, 5.0).paint("#fffdf7").edge(&colors.outline, 1.5);
                if is_dead {
                    pen.placed(1.5, side, 0.0, 1.0, || pen.shape("M-2-2l4 4M2-2l-4 4", "", 1.6));
                } else {
                    pen.circle(3.0, side, if is_hungry { 2.8 } else { 2.2 }).paint(&colors.outline);
                }
            }
        });
    }

    fn draw_crumbs(&self, pen: &Pen) {
        let age = self.since_bite() / BITE_SECONDS;
        let Some((x, y)) =
            self.bite.filter(|_| age < 1.0 && self.crashed_at.is_none()).map(|(cell, _)| centre(cell))
        else {
            return;
        };
        let flown = if pen.colors.reduced_motion { 0.0 } else { 1.0 - (1.0 - age) * (1.0 - age) };
        for crumb in (0..7).filter(|_| flown > 0.0) {
            let angle = f64::from(crumb) * TAU / 7.0 + x;
            let (sin, cos) = (Math::sin(angle), Math::cos(angle));
            pen.circle(x + cos * 30.0 * flown, y + sin * 30.0 * flown, 3.5 * (1.0 - age))
                .paint(&pen.colors.tomato);
        }
        pen.set_global_alpha((3.0 - 3.0 * age).min(1.0));
        pen.outlined_label(
            "+10",
            x.clamp(18.0, LAWN - 18.0),
            (y - 20.0 - 14.0 * flown).max(10.0),
            20,
            &pen.colors.amber,
        );
    }
}

fn heading_angle(snake: &Snake) -> f64 {
    let (dx, dy) = snake.heading.step();
    f64::from(if dy == 0 { 1 - dx } else { dy }) * PI / 2.0
}

fn centre((x, y): Cell) -> Point {
    ((f64::from(x) + 0.5) * CELL, (f64::from(y) + 0.5) * CELL)
}

fn crosses_edge(from: Cell, to: Cell) -> bool {
    (to.0 - from.0).abs() + (to.1 - from.1).abs() > 1
}

/// The body as lines from tail side to head side, head first. A line across an edge is there twice.
fn spine(snake: &Snake, progress: f64) -> Vec<(Point, Point)> {
    let cells: Vec<Cell> = snake.body.iter().copied().chain([snake.last_tail]).collect();
    let mut lines = Vec::new();
    for (place, pair) in cells.windows(2).enumerate() {
        let (to, from) = (pair[0], pair[1]);
        let unit = |gap: i32| if gap.abs() > 1 { -gap.signum() } else { gap };
        let (dx, dy) = (unit(to.0 - from.0), unit(to.1 - from.1));
        let start = if place == cells.len() - 2 { progress } else { 0.0 };
        let end = if place == 0 { progress } else { 1.0 };
        for origin in
            [from, (to.0 - dx, to.1 - dy)].into_iter().take(if crosses_edge(from, to) { 2 } else { 1 })
        {
            let (x, y) = centre(origin);
            let along = |part: f64| (x + f64::from(dx) * CELL * part, y + f64::from(dy) * CELL * part);
            lines.push((along(start), along(end)));
        }
    }
    lines
}

fn draw_lawn(pen: &Pen, wraps: bool) {
    let colors = &pen.colors;
    let (light, dark, wall) =
        if colors.is_dark { ("#26302a", "#212a25", "#55493c") } else { ("#f1f5dc", "#e6eecb", "#c99d66") };
    pen.block(0.0, 0.0, FIELD, FIELD, if wraps { light } else { wall });
    pen.block(RIM, RIM, LAWN, LAWN, light);
    pen.begin_path();
    for cell in (0..SIZE * SIZE).filter(|cell| (cell % SIZE + cell / SIZE) % 2 == 0) {
        pen.rect(RIM + f64::from(cell % SIZE) * CELL, RIM + f64::from(cell / SIZE) * CELL, CELL, CELL);
    }
    pen.paint(dark);
    if !wraps {
        pen.rounded(RIM - 1.0, RIM - 1.0, LAWN + 2.0, LAWN + 2.0, 4.0).edge(&colors.outline, 2.0);
    }
}

fn draw_body(pen: &Pen, spine: &[(Point, Point)]) {
    pen.begin_path();
    for &((from_x, from_y), (to_x, to_y)) in spine {
        pen.move_to(from_x, from_y);
        pen.line_to(to_x, to_y);
    }
    pen.edge(&pen.colors.outline, 21.0).edge(&pen.colors.leaf, 17.0).edge("#a5dc94", 5.0);
}

fn draw_apple(pen: &Pen, (x, y): Point, size: f64) {
    pen.placed(x, y, 0.0, size, || {
        pen.shape("M0-6C-12-13-14 8-4 10L0 9.5 4 10C14 8 12-13 0-6Z", &pen.colors.tomato, 2.0);
        pen.shape("M0-7C0-12 4-14 8-13 7-9 4-7 0-7Z", &pen.colors.leaf, 1.5);
        pen.oval(-4.5, -1.5, 1.5, 2.5).paint("#fffdf7b0");
    });
}
