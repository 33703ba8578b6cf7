//! Keys and taps, as swings.

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::super::round::Round;
use super::super::rules::Swing;
use super::garden;
use crate::browser::{Key, is_on_open_ground, key_caps, listen};
use crate::drivers::TickDriver;

/// The keys of the holes in reading order, by their places on the keyboard.
const BLOCK: &str = "QWEASDZXC";
const NUMBER_PAD: &str = "789456123";

#[derive(Clone, Copy)]
pub struct Controller {
    driver: TickDriver<Round>,
}

impl Controller {
    /// Made before the `Cabinet`, it sees the tap that starts a round too early for that to be a swing.
    pub fn new(driver: TickDriver<Round>) -> Self {
        let controller = Controller { driver };
        listen(&window(), "pointerdown", move |event: PointerEvent| controller.pointer_down(&event));
        controller
    }

    pub fn key_down(self, key: &Key) -> bool {
        let Some(hole) = hole_of(key) else { return false };
        if !key.repeat {
            self.driver.send(Swing(hole));
        }
        true
    }

    fn pointer_down(self, event: &PointerEvent) {
        if event.button() == 0
            && is_on_open_ground(event)
            && let Some(hole) = garden::hole_at(self.driver.surface.locate(event))
        {
            self.driver.send(Swing(hole));
            // The lawn reaches beyond the stage, where the cabinet starts nothing.
            self.driver.begin();
        }
    }
}

/// What is printed on the key of each hole. Reactive.
pub fn caps() -> Vec<String> {
    BLOCK.chars().map(|place| key_caps::cap(&format!("Key{place}"))).collect()
}

fn hole_of(key: &Key) -> Option<usize> {
    [("Key", BLOCK), ("Numpad", NUMBER_PAD)].into_iter().find_map(|(prefix, keys)| {
        let name = key.code.strip_prefix(prefix)?.as_bytes();
        keys.bytes().position(|letter| name == [letter])
    })
}
