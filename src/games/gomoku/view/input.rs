//! Aiming and placing by mouse, finger and keyboard.

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::{Aim, Page, draw};
use crate::browser::{Key, is_within, listen};
use crate::games::gomoku::board::{Point, SIZE, Stone};
use crate::play::Direction;
use crate::shell::notices;

/// A finger is wider than a crossing, so a second tap this many lines away still means the same one.
const FINGER_REACH: f64 = 0.7;

impl Page {
    pub(super) fn take_input(self) {
        // The pointer that will place a stone if it lifts where it went down.
        let placing: StoredValue<Option<i32>> = StoredValue::new(None);
        let is_mouse = |event: &PointerEvent| event.pointer_type() == "mouse";
        listen(&window(), "pointerdown", move |event: PointerEvent| {
            placing.set_value(None);
            if let Some(point) = self.pointed_at(&event).filter(|_| event.button() == 0) {
                let aim = Aim { point, shows: true };
                if is_mouse(&event) || self.aim.get_untracked() == aim {
                    placing.set_value(Some(event.pointer_id()));
                }
                self.aim.set(aim);
            }
        });
        listen(&window(), "pointermove", move |event: PointerEvent| {
            let (old, point) = (self.aim.get_untracked(), self.pointed_at(&event));
            let aim = Aim { point: point.unwrap_or(old.point), shows: point.is_some() };
            // A hint stays aimed at while the mouse is elsewhere, and a hovering pen does not aim.
            let is_hint = point.is_none() && self.thoughts.read_untracked().hint == Some(old.point);
            let is_sliding = point.is_some() && event.buttons() != 0;
            if aim != old && !is_hint && (is_mouse(&event) || is_sliding) {
                placing.set_value(None);
                self.aim.set(aim);
            }
        });
        listen(&window(), "pointerup", move |event: PointerEvent| {
            if placing.get_value() == Some(event.pointer_id()) {
                self.place(self.aim.get_untracked().point);
            }
            placing.set_value(None);
        });
        listen(&window(), "pointercancel", move |_: PointerEvent| placing.set_value(None));
        self.table.cabinet.on_key(move |key| untrack(|| self.press(key)));
    }

    fn pointed_at(self, event: &PointerEvent) -> Option<Point> {
        if !event.is_primary()
            || !is_within(event, ".stage canvas")
            || !untrack(|| self.table.cabinet.is_live())
        {
            return None;
        }
        let (x, y) = draw::in_lines(self.surface.locate(event));
        let Aim { point, shows } = self.aim.get_untracked();
        let distance = (x - f64::from(point.x())).abs().max((y - f64::from(point.y())).abs());
        let is_free = untrack(|| self.table.with(|game| game.at(point).is_none()));
        if shows && is_free && distance < FINGER_REACH && event.pointer_type() == "touch" {
            return Some(point);
        }
        Point::new(x.round() as i32, y.round() as i32)
    }

    fn press(self, key: &Key) -> bool {
        if self.table.cabinet.is_over() {
            return self.press_in_review(key);
        }
        let point = self.aim.get().point;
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
            _ => return self.command(key, point),
        };
        let point = Point::new(x, y).unwrap_or(point);
        self.aim.set(Aim { point, shows: true });
        let content = self.table.with(|game| game.at(point)).map_or("empty", Stone::name);
        notices::announce(&format!("{}, {}", point.name(), content.to_ascii_lowercase()));
        true
    }

    fn command(self, key: &Key, point: Point) -> bool {
        let is_hint = key.letter() == Some('H');
        if is_hint && !key.repeat {
            self.hint();
        } else if key.is_space_or_enter() && !key.repeat {
            self.aim.set(Aim { point, shows: true });
            self.place(point);
        }
        is_hint || key.is_space_or_enter()
    }
}
