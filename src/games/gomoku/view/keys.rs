//! Aiming, placing and reviewing by keyboard.

use leptos::prelude::*;

use super::controller::Controller;
use super::scene::Aim;
use crate::browser::{Key, notices};
use crate::games::gomoku::board::{Point, SIZE, Stone};
use crate::play::Direction;

pub fn key_down(controller: Controller, key: &Key) -> bool {
    if controller.driver.session.is_over() {
        return key_in_review(controller, key);
    }
    let point = controller.aim.get().point;
    let (x, y, edge) = (point.x(), point.y(), i32::from(SIZE) - 1);
    let (x, y) = match (key.direction(), key.name.as_str()) {
        (Some(Direction::Left), _) => (x - 1, y),
        (Some(Direction::Right), _) => (x + 1, y),
        (Some(Direction::Up), _) => (x, y - 1),
        (Some(Direction::Down), _) => (x, y + 1),
        (_, "Home") => (0, y),
        (_, "End") => (edge, y),
        (_, "PageUp") => (x, 0),
        (_, "PageDown") => (x, edge),
        _ => return command(controller, key, point),
    };
    let point = Point::new(x, y).unwrap_or(point);
    controller.aim.set(Aim { point, shows: true });
    let content = controller.driver.with(|game| game.at(point)).map_or("empty", Stone::name);
    notices::announce(&format!("{}, {}", point.name(), content.to_ascii_lowercase()));
    true
}

fn command(controller: Controller, key: &Key, point: Point) -> bool {
    let is_hint = key.letter() == Some('H');
    if is_hint && !key.repeat {
        controller.hint();
    } else if key.is_space_or_enter() && !key.repeat {
        controller.aim.set(Aim { point, shows: true });
        controller.place(point);
    }
    is_hint || key.is_space_or_enter()
}

fn key_in_review(controller: Controller, key: &Key) -> bool {
    let is_open = controller.scene.read().step.is_some();
    match (key.direction(), key.name.as_str()) {
        _ if key.letter() == Some('R') => controller.open_review(),
        _ if !is_open => return false,
        (Some(Direction::Left), _) => controller.step_by(-1),
        (Some(Direction::Right), _) => controller.step_by(1),
        (_, "Home") => controller.go_to(0),
        (_, "End") => controller.go_to(usize::MAX),
        _ => return false,
    }
    true
}
