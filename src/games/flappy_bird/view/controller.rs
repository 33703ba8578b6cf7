//! Keys and taps, as flaps.

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::super::rules::{FlappyBird, Input};
use crate::browser::{Key, is_on_open_ground, is_within, listen};
use crate::components::cabinet::{Card, use_card};
use crate::drivers::TickDriver;
use crate::play::{Direction, Status};

#[derive(Clone, Copy)]
pub struct Controller {
    driver: TickDriver<FlappyBird>,
    card: Card,
}

impl Controller {
    /// Made before the `Cabinet`, it sees each tap first.
    pub fn new(driver: TickDriver<FlappyBird>) -> Self {
        let controller = Controller { driver, card: use_card() };
        driver.on_start(move || driver.send(Input::Flap));
        listen(&window(), "pointerdown", move |event: PointerEvent| controller.pointer_down(&event));
        controller
    }

    pub fn key_down(self, key: &Key) -> bool {
        let flaps = key.is_space_or_enter() || key.direction() == Some(Direction::Up);
        if flaps && !key.repeat {
            self.flap();
        }
        flaps
    }

    fn pointer_down(self, event: &PointerEvent) {
        // A thumb need not cover the field: on a touch screen, all that is no control flaps.
        let in_the_open = !is_within(event, ".bar, .figures, .pace-room, .console");
        let counts = in_the_open || event.pointer_type() == "touch";
        if event.button() != 0 || !counts || !is_on_open_ground(event) {
            return;
        }
        if in_the_open && self.card.is_listening() {
            self.driver.session.carry_on();
            // Or the cabinet would take the same tap as the start of the next flight.
            event.stop_immediate_propagation();
        } else {
            self.flap();
        }
    }

    fn flap(self) {
        match self.driver.session.status() {
            Some(Status::Ready) => self.driver.begin(),
            _ => self.driver.send(Input::Flap),
        }
    }
}
