//! The gamepads that have the standard mapping. On any other, nobody knows which button is which.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, Gamepad, GamepadButton, GamepadMappingType};

use super::listen;
use crate::play::gamepad::{Buttons, Make, Reading};

/// On the body, for the stylesheets.
const IN_HAND: &str = "data-gamepad";

/// Calls `handler` when a gamepad comes, and at once if there is one already.
pub fn on_arrival(handler: impl Fn() + 'static) {
    let look = move || connected().take(1).for_each(|_| handler());
    look();
    listen(&window(), "gamepadconnected", move |_: Event| look());
}

/// Fills `readings`, which is the caller's so that a frame allocates nothing.
pub fn read(readings: &mut Vec<Reading>) {
    readings.clear();
    readings.extend(connected().map(|pad| {
        let (buttons, axes) = (pad.buttons(), pad.axes());
        let axis = |index| axes.get(index).as_f64().unwrap_or(0.0);
        let is_down = |index| {
            let button = buttons.get(index);
            button.is_object() && button.unchecked_ref::<GamepadButton>().pressed()
        };
        Reading {
            slot: pad.index(),
            buttons: Buttons::such_that(|button| is_down(button as u32)),
            stick: (axis(0), axis(1)),
        }
    }));
}

pub fn make_of(slot: u32) -> Make {
    connected().find(|pad| pad.index() == slot).map(|pad| Make::of(&pad.id())).unwrap_or_default()
}

/// Whether a gamepad was used more lately than a key or a pointer.
pub fn is_in_hand() -> bool {
    document().body().is_some_and(|body| body.has_attribute(IN_HAND))
}

pub fn mark_in_hand(is_in_hand: bool) {
    if let Some(body) = document().body() {
        let _ = body.toggle_attribute_with_force(IN_HAND, is_in_hand);
    }
}

/// None where the browser lacks the API, or a policy forbids it.
fn connected() -> impl Iterator<Item = Gamepad> {
    let slots = window().navigator().get_gamepads().ok().filter(|slots| slots.is_object());
    let pads = slots.into_iter().flatten().filter(|slot| slot.is_object()).map(Gamepad::unchecked_from_js);
    pads.filter(|pad| pad.connected() && pad.mapping() == GamepadMappingType::Standard)
}
