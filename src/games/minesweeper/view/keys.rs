//! Play by keyboard.

use leptos::prelude::*;

use super::{Intent, Page};
use crate::browser::Key;

impl Page {
    pub(super) fn press_key(self, key: &Key) -> bool {
        if let Some((by, camera)) = step_of(key).zip(self.camera()) {
            self.by_keys.set(true);
            self.go_to(camera.step(self.cursor(), by));
            return true;
        }
        let hovered = self.state.read_value().hovered;
        let act = |intent| {
            self.by_keys.set(hovered.is_none());
            self.act(intent, hovered.unwrap_or_else(|| self.cursor()));
        };
        match (key.name.as_str(), key.letter()) {
            ("+" | "=", _) => self.zoom_on_cursor(1.25),
            ("-", _) => self.zoom_on_cursor(0.8),
            (" " | "Enter", _) | (_, Some('F' | 'H' | 'M' | 'Z')) if key.repeat => {}
            (" " | "Enter", _) => act(if key.shift { Intent::Flag } else { Intent::Open }),
            (_, Some('F')) => act(Intent::Flag),
            (_, Some('H')) => self.hint(),
            (_, Some('M')) => self.toggle_flag_mode(),
            (_, Some('Z')) => self.toggle_zoom(),
            _ => return false,
        }
        true
    }

    fn zoom_on_cursor(self, factor: f64) {
        self.aim(&|camera| camera.zoom_by(factor, (0.0, 0.0)));
        self.go_to(self.cursor());
    }
}

fn step_of(key: &Key) -> Option<(i32, i32)> {
    const TO_THE_EDGE: i32 = 99;
    match key.name.as_str() {
        "Home" => Some((-TO_THE_EDGE, 0)),
        "End" => Some((TO_THE_EDGE, 0)),
        "PageUp" => Some((0, -TO_THE_EDGE)),
        "PageDown" => Some((0, TO_THE_EDGE)),
        _ => {
            let ((dx, dy), cells) = (key.direction()?.step(), if key.shift { 5 } else { 1 });
            Some((dx * cells, dy * cells))
        }
    }
}
