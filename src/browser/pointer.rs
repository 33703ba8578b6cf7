//! Pointer input as intents.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::listen;
use crate::play::Direction;

#[derive(Clone, Copy)]
struct Drag {
    pointer: i32,
    from: (f64, f64),
    last: Option<Direction>,
}

/// Whether the event happened on, or inside, an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Reports swipes by finger or mouse anywhere but on a control, before the pointer lifts.
/// With `chain`, a drag that turns a corner swipes again.
pub fn on_swipe(chain: bool, swipe: impl Fn(Direction) + 'static) {
    let place = |event: &PointerEvent| (f64::from(event.client_x()), f64::from(event.client_y()));
    let drag: Rc<Cell<Option<Drag>>> = Rc::default();

    let begun = Rc::clone(&drag);
    listen(&window(), "pointerdown", move |event: PointerEvent| {
        if event.button() == 0 && !is_within(&event, "button, a, input, dialog, .result") {
            begun.set(Some(Drag { pointer: event.pointer_id(), from: place(&event), last: None }));
        }
    });
    for name in ["pointerup", "pointercancel"] {
        let ended = Rc::clone(&drag);
        listen(&window(), name, move |event: PointerEvent| {
            ended.set(ended.get().filter(|drag| drag.pointer != event.pointer_id()));
        });
    }
    listen(&window(), "pointermove", move |event: PointerEvent| {
        let Some(current) = drag.get().filter(|drag| drag.pointer == event.pointer_id()) else { return };
        let at = place(&event);
        if let Some(direction) = Direction::of_swipe(at.0 - current.from.0, at.1 - current.from.1) {
            drag.set(chain.then_some(Drag { from: at, last: Some(direction), ..current }));
            if current.last != Some(direction) {
                swipe(direction);
            }
        }
    });
}
