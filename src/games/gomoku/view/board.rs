//! The board's canvas, and aiming and placing on it by mouse and finger.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::controller::Controller;
use super::draw;
use super::grid::{self, FIELD};
use super::scene::Aim;
use super::stones::Stones;
use crate::browser::{FrameLoop, Surface, effect, is_within, listen};
use crate::components::Field;
use crate::games::gomoku::board::Point;

/// A finger is wider than a crossing, so a second tap this many lines away still means the same one.
const FINGER_REACH: f64 = 0.7;

#[component]
pub fn Board(controller: Controller) -> impl IntoView {
    let frames = FrameLoop::default();
    let stones: Rc<RefCell<Option<Stones>>> = Rc::default();
    let outdated = Rc::clone(&stones);
    let surface = Surface::new((FIELD, FIELD), move || {
        outdated.take();
        frames.wake();
    });
    frames.on_frame(move || {
        let Some(pen) = surface.fresh_pen() else { return false };
        let mut stones = stones.borrow_mut();
        *stones = stones.take().or_else(|| Stones::for_pen(&pen));
        stones.as_ref().is_some_and(|stones| untrack(|| draw::frame(&pen, stones, controller)))
    });
    effect(move || {
        let _ = (
            controller.scene.read(),
            controller.aim.read(),
            controller.preferences.read(),
            controller.analysis.next_stone(),
            controller.driver.session.pointing(),
        );
        frames.wake();
    });
    follow_pointers(controller, surface);
    view! {
        <div class="gomoku-board" translate="no">
            <div class="gomoku-wood" inner_html=grid::svg() />
            <Field surface label="Gomoku board, 15 by 15. Aim with the arrow keys." />
        </div>
    }
}

fn follow_pointers(controller: Controller, surface: Surface) {
    // The pointer that will place a stone if it lifts where it went down.
    let placing: StoredValue<Option<i32>> = StoredValue::new(None);
    let is_mouse = |event: &PointerEvent| event.pointer_type() == "mouse";
    listen(&window(), "pointerdown", move |event: PointerEvent| {
        placing.set_value(None);
        if let Some(point) = pointed_at(controller, surface, &event).filter(|_| event.button() == 0) {
            let aim = Aim { point, shows: true };
            if is_mouse(&event) || controller.aim.get_untracked() == aim {
                placing.set_value(Some(event.pointer_id()));
            }
            controller.aim.set(aim);
        }
    });
    listen(&window(), "pointermove", move |event: PointerEvent| {
        let (old, point) = (controller.aim.get_untracked(), pointed_at(controller, surface, &event));
        let aim = Aim { point: point.unwrap_or(old.point), shows: point.is_some() };
        // A hint stays aimed at while the mouse is elsewhere, and a hovering pen does not aim.
        let is_hint = point.is_none() && controller.scene.read_untracked().hint == Some(old.point);
        let is_sliding = point.is_some() && event.buttons() != 0;
        if aim != old && !is_hint && (is_mouse(&event) || is_sliding) {
            placing.set_value(None);
            controller.aim.set(aim);
        }
    });
    listen(&window(), "pointerup", move |event: PointerEvent| {
        if placing.get_value() == Some(event.pointer_id()) {
            controller.place(controller.aim.get_untracked().point);
        }
        placing.set_value(None);
    });
    listen(&window(), "pointercancel", move |_: PointerEvent| placing.set_value(None));
}

fn pointed_at(controller: Controller, surface: Surface, event: &PointerEvent) -> Option<Point> {
    if !event.is_primary()
        || !is_within(event, ".stage canvas")
        || !untrack(|| controller.driver.session.is_live())
    {
        return None;
    }
    let (x, y) = grid::in_lines(surface.locate(event));
    let Aim { point, shows } = controller.aim.get_untracked();
    let distance = (x - f64::from(point.x())).abs().max((y - f64::from(point.y())).abs());
    let is_free = untrack(|| controller.is_open(point));
    if shows && is_free && distance < FINGER_REACH && event.pointer_type() == "touch" {
        return Some(point);
    }
    Point::new(x.round() as i32, y.round() as i32)
}
