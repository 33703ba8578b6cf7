//! Keys, focus, and the pause that comes when the player looks away.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::Cabinet;
use crate::browser::{Key, effect, is_within, listen};
use crate::play::Status;
use crate::shell::dialog;

impl Cabinet {
    pub(super) fn take_input(self) {
        listen(&window(), "keydown", move |event: KeyboardEvent| {
            // Autofill sends a bare `Event` under this name.
            if event.has_type::<KeyboardEvent>() && self.key_down(&event) {
                event.prevent_default();
            }
        });
        listen(&window(), "keyup", move |event: KeyboardEvent| {
            if let Some(key_up) = self.hooks().key_up.filter(|_| event.has_type::<KeyboardEvent>()) {
                key_up(&Key::of(&event));
            }
        });
        listen(&window(), "pointerdown", move |event: PointerEvent| {
            mark_tabbing(false);
            if event.button() == 0 && is_within(&event, ".stage") && !is_within(&event, "button") {
                self.drive(|driver| driver.start());
            }
        });
        // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
        listen(&window(), "touchmove", |event: Event| {
            if event.cancelable() && is_within(&event, ".stage") && !is_within(&event, "button") {
                event.prevent_default();
            }
        });
        // Ahead of the click, so that a sheet that it opens gives the focus back to the board. A button
        // that a key pressed keeps the focus.
        listen(&window(), "mouseup", move |event: MouseEvent| {
            if is_within(&event, ".button, .pad button, .side button") && !is_within(&event, "dialog") {
                focus_board();
            }
        });

        let look_away = move || {
            if self.hooks().is_real_time {
                self.set_paused(true);
            }
        };
        listen(&window(), "blur", move |_: Event| look_away());
        listen(&document(), "visibilitychange", move |_: Event| {
            self.wind_clock();
            if document().hidden() {
                look_away();
                self.step_away();
            }
        });
        effect(move || {
            if dialog::is_open() {
                untrack(look_away);
            }
        });
        // A button that goes away, as `Resume` does, takes the focus with it.
        effect(move || {
            let _ = (self.status(), self.is_paused(), self.inner().result.is_shown(), dialog::is_open());
            self.spawn(async {
                if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
                    focus_board();
                }
            });
        });
    }

    /// Says whether the key was ours, and so not the browser's.
    fn key_down(self, event: &KeyboardEvent) -> bool {
        let key = Key::of(event);
        if key.name == "Tab" {
            mark_tabbing(true);
        }
        if dialog::is_open()
            || event.default_prevented()
            || event.alt_key()
            || is_within(event, "input, textarea")
        {
            return false;
        }
        if event.ctrl_key() || event.meta_key() {
            return self.shortcut(&key);
        }
        if key.is_space_or_enter() && is_within(event, "button, a, summary") {
            return false;
        }
        let would_scroll = key.name == " " || key.arrow().is_some();
        self.cabinet_key(&key)
            || self.game_key(&key)
            || self.pause_key(&key)
            || (would_scroll && !is_within(event, ".result"))
    }

    fn shortcut(self, key: &Key) -> bool {
        match (key.letter(), key.shift) {
            (Some('Z'), false) => self.drive(|driver| driver.undo()),
            (Some('Z'), true) | (Some('Y'), false) => self.drive(|driver| driver.redo()),
            _ => return false,
        }
        true
    }

    /// Space and Enter start, resume and retry. The game never sees the press that did so.
    fn cabinet_key(self, key: &Key) -> bool {
        let card = self.inner().result;
        if key.name == "Escape" && card.is_shown() && card.is_listening() {
            card.dismiss();
            return true;
        }
        let is_ready = self.hooks().is_real_time && self.status() == Some(Status::Ready);
        if !key.is_space_or_enter() || !(is_ready || self.is_paused() || self.is_over() || self.is_watching())
        {
            return false;
        }
        if key.repeat {
            return true;
        }
        if self.is_paused() || self.is_watching() {
            self.toggle_pause();
        } else if is_ready {
            self.drive(|driver| driver.start());
        } else if card.is_listening() {
            self.carry_on();
        }
        true
    }

    fn game_key(self, key: &Key) -> bool {
        let listens = self.status().is_some() && !self.is_paused() && !self.is_watching();
        self.hooks().key_down.is_some_and(|key_down| listens && key_down(key))
    }

    fn pause_key(self, key: &Key) -> bool {
        let is_pause = self.can_pause() && (key.name == "Escape" || key.letter() == Some('P'));
        if is_pause && !key.repeat {
            self.toggle_pause();
        }
        is_pause
    }
}

/// Focuses the board's own tab stop if it has one, and else the stage.
fn focus_board() {
    let find = |selector| document().query_selector(selector).ok().flatten();
    if let Some(board) = find(".stage [tabindex='0']").or_else(|| find(".stage")) {
        let _ = board.unchecked_into::<HtmlElement>().focus();
    }
}

/// The stage shows its focus ring only to a player who is moving about by Tab.
fn mark_tabbing(is_tabbing: bool) {
    if let Some(body) = document().body() {
        let _ = body.toggle_attribute_with_force("data-tabbing", is_tabbing);
    }
}
