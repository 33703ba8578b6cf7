//! What lies on the board, on its canvas.

use leptos::prelude::*;

use super::controller::Controller;
use super::grid::{Line, centre, lines_through};
use super::stones::{RADIUS, Stones};
use crate::browser::{Pen, clock};
use crate::games::gomoku::board::{Point, Stone};
use crate::games::gomoku::contest::{Contest, Step};
use crate::games::gomoku::course::Mark;
use crate::games::gomoku::forbidden::Ruling;
use crate::games::gomoku::rules::Gomoku;
use crate::play::Notation;

const CREAM: &str = "#fffdf7";
const DROP_MS: f64 = 140.0;
const STRIKE_MS: f64 = 320.0;
const SIGHTS: &str = "M-22-12v-10h10M12-22h10v10M22 12v10h-10M-12 22h-10v-10";
const SPARKLE: &str = "M0-12Q2-2 12 0 2 2 0 12-2 2-12 0-2-2 0-12z";

/// Says whether anything is still moving.
pub fn frame(pen: &Pen, stones: &Stones, controller: Controller) -> bool {
    let (scene, game) = (controller.scene.get(), controller.game(Gomoku::clone));
    let (count, pointing) = (game.stones().len(), controller.driver.session.pointing());
    let aim = Some(controller.aim.get())
        .filter(|aim| aim.shows && controller.driver.session.is_live())
        .map(|aim| aim.point);
    let is_still = pen.colors.reduced_motion;
    let ages = scene.landings.map(|landing| if is_still { f64::MAX } else { clock::now() - landing });
    // A variation is numbered from its own first stone.
    let stones_after = |moves| controller.driver.history(|it| it.position_after(moves).game().stones().len());
    let set_up = controller.analysis.set_up();
    let unnumbered =
        pointing.branch.map(stones_after).or(controller.preferences.get().numbers_stones.then_some(set_up));

    if let Some(point) = aim.filter(|&point| controller.is_open(point)) {
        crosshairs(pen, point);
    }
    if controller.analysis.is_setting_up() {
        for (point, colour) in Point::all().filter_map(|point| Some((point, controller.at(point)?))) {
            let (x, y) = centre(point);
            pen.placed(x, y, 0.0, 1.0, || stones.stamp(pen, colour));
        }
    }
    let struck = ((ages[0] - DROP_MS) / STRIKE_MS).min(1.0);
    let fives = if struck > 0.0 { game.fives() } else { &[] };
    fives.iter().for_each(|&five| ribbon(pen, five, struck));
    for (number, &point) in (1..=count).zip(game.stones()) {
        let age = ages.get(count - number).copied().unwrap_or(f64::MAX);
        if age < 0.0 {
            continue;
        }
        let height = 1.0 - (age / DROP_MS).min(1.0);
        let is_last = number > set_up && (number == count || (number + 1 == count && ages[0] < 0.0));
        let label = unnumbered.map(|stones| number.saturating_sub(stones)).filter(|&label| label > 0);
        let ((x, y), colour) = (centre(point), Stone::after(number - 1));
        pen.placed(x, y, 0.0, 1.0 + 0.45 * height * height, || {
            stones.stamp(pen, colour);
            if let Some(label) = label {
                stone_number(pen, label, colour, is_last);
            } else if is_last {
                pen.circle(0.0, 0.0, 7.5).paint(&pen.colors.tomato).edge(&pen.colors.outline, 2.0);
            } else if fives.iter().any(|&five| is_on(five, point)) {
                pen.placed(0.0, 0.0, 0.0, struck, || pen.shape(SPARKLE, &pen.colors.amber, 1.5));
            }
        });
    }
    for point in Point::all().filter(|_| !pointing.marks.is_empty()) {
        match (Mark::at(point, &pointing.marks), game.at(point)) {
            (Some(Mark::Line), Some(_)) if !game.is_over() => ring(pen, point, &pen.colors.teal),
            (Some(Mark::Answer), None) => tick(pen, point),
            (Some(Mark::Needed), None) => diamond(pen, point, &pen.colors.teal),
            _ => {}
        }
    }
    // They follow from the last stone, so they wait for it.
    let rulings = if ages[0] >= 0.0 { controller.rulings() } else { Vec::new() };
    rulings.iter().for_each(|ruling| ruling_mark(pen, ruling.point, ruling.is_forbidden));
    if let Some(Ruling { point, stones, fours, .. }) = controller.explained().filter(|_| ages[0] >= 0.0) {
        stones
            .into_iter()
            .filter(|&stone| stone != point)
            .for_each(|stone| ring(pen, stone, &pen.colors.tomato));
        fours.into_iter().for_each(|four| diamond(pen, four, &pen.colors.tomato));
    }
    if let Some((x, y)) = Step::read(&pointing.played).and_then(Step::point).map(centre) {
        let colors = &pen.colors;
        pen.circle(x, y, 12.0).paint(&colors.tomato).edge(&colors.outline, 2.5);
        pen.placed(x, y, 0.0, 1.0, || pen.shape("M-4-4l8 8M4-4l-8 8", "", 2.5));
    }
    if let Some(point) = Point::read(&pointing.better).or(scene.hint) {
        tick(pen, point);
    }
    if let Some(point) = aim {
        let colour = controller.analysis.next_stone().unwrap_or(game.mover());
        let is_marked =
            scene.hint == aim || rulings.iter().any(|ruling| ruling.point == point && colour == Stone::Black);
        let may_place =
            controller.obstacle().is_none() && controller.driver.with(Contest::stage).choices().is_empty();
        let (x, y) = centre(point);
        pen.placed(x, y, 0.0, 1.0, || {
            pen.shape(SIGHTS, "", 3.0);
            if may_place && controller.at(point).is_none() && !is_marked {
                pen.set_global_alpha(0.6);
                stones.stamp(pen, colour);
            }
        });
    }
    ages[0] < DROP_MS + if game.fives().is_empty() { 0.0 } else { STRIKE_MS }
}

/// The two lines through `aim` stand out, since a finger hides the crossing itself.
fn crosshairs(pen: &Pen, aim: Point) {
    let (ink, place) = (&pen.colors.outline, |(x, y): (i32, i32)| (f64::from(x), f64::from(y)));
    for Line { ends, name, name_at } in lines_through(aim.x(), aim.y()) {
        let (x, y) = place(name_at);
        pen.polyline(&ends.map(place)).edge(ink, 2.5);
        pen.circle(x, y, 16.0).paint(ink);
        pen.label(&name, x, y, 23, CREAM);
    }
}

/// Drawn around the origin.
fn stone_number(pen: &Pen, number: usize, colour: Stone, is_last: bool) {
    let is_light = colour == Stone::Black && !is_last;
    if is_last {
        pen.circle(0.0, 0.0, 13.5).paint(&pen.colors.tomato);
    } else if is_light {
        // Over the shine, which would run into the digits.
        pen.circle(0.0, 0.0, 15.5).paint("#22201cb8");
    }
    let size = if number < 100 { 22 } else { 16 };
    pen.label(&number.to_string(), 0.0, 0.0, size, if is_light { CREAM } else { &pen.colors.outline });
}

fn is_on((from, to): (Point, Point), point: Point) -> bool {
    let [(ax, ay), (bx, by)] = [from, to].map(|end| (end.x() - point.x(), end.y() - point.y()));
    ax * by == ay * bx && ax * bx + ay * by <= 0
}

/// Under the stones of the winning line, drawn out to `progress`.
fn ribbon(pen: &Pen, (from, to): (Point, Point), progress: f64) {
    let ((x, y), (to_x, to_y)) = (centre(from), centre(to));
    pen.polyline(&[(x, y), (x + (to_x - x) * progress, y + (to_y - y) * progress)])
        .edge(&pen.colors.outline, 2.0 * RADIUS + 19.0)
        .edge(&pen.colors.tomato, 2.0 * RADIUS + 14.0);
}

fn tick(pen: &Pen, point: Point) {
    let (x, y) = centre(point);
    let colors = &pen.colors;
    pen.circle(x, y, 12.0).paint(&colors.teal).edge(&colors.outline, 2.5);
    pen.polyline(&[(x - 5.0, y), (x - 1.5, y + 4.0), (x + 5.0, y - 4.0)]).edge(&colors.outline, 2.5);
}

/// A cross, or a small ring for a point that only seems to be forbidden.
fn ruling_mark(pen: &Pen, point: Point, is_forbidden: bool) {
    let ((x, y), colors) = (centre(point), &pen.colors);
    if is_forbidden {
        let cross = "M0-4.5 7-11.5 11.5-7 4.5 0 11.5 7 7 11.5 0 4.5-7 11.5-11.5 7-4.5 0-11.5-7-7-11.5z";
        pen.placed(x, y, 0.0, 1.15, || pen.shape(cross, &colors.tomato, 2.0));
    } else {
        pen.circle(x, y, 8.0).paint(CREAM).edge(&colors.outline, 6.5).edge(&colors.tomato, 3.5);
    }
}

fn ring(pen: &Pen, point: Point, colour: &str) {
    let (x, y) = centre(point);
    pen.circle(x, y, RADIUS).edge(&pen.colors.outline, 9.0).edge(colour, 5.5);
}

fn diamond(pen: &Pen, point: Point, colour: &str) {
    let (x, y) = centre(point);
    pen.placed(x, y, 0.0, 1.0, || pen.shape("M0-12 12 0 0 12-12 0z", colour, 2.5));
}
