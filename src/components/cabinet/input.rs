//! Keys, focus, and the pause that comes when the player looks away.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::ending::Card;
use crate::browser::{Key, effect, is_within, key_caps, listen, on_media_change};
use crate::components::dialog;
use crate::drivers::{Playback, Session};
use crate::play::Status;

/// The way to a game's own handlers, for a keyboard and a gamepad alike.
#[derive(Clone, Copy)]
pub struct GameKeys {
    pub session: Session,
    pub on_key: Callback<Key, bool>,
    pub on_key_up: Option<Callback<Key>>,
}

impl GameKeys {
    /// Says whether the game used the key.
    pub fn down(self, key: Key) -> bool {
        let session = self.session;
        let is_seated = session.has_player() || !(session.is_lesson() || session.is_review());
        session.status().is_some() && !session.is_paused() && is_seated && self.on_key.run(key)
    }

    pub fn up(self, key: Key) {
        if let Some(on_key_up) = self.on_key_up {
            on_key_up.run(key);
        }
    }
}

pub fn play_by_keys(session: Session, card: Card, game: GameKeys) {
    on_keys(
        move |key| {
            cabinet_key(session, card, key)
                || game.down(key.clone())
                || (session.can_pause() && once(key, key.is_pause(), || session.toggle_pause()))
        },
        move |key| undo_key(session, key),
    );
    listen(&window(), "keyup", move |event: KeyboardEvent| {
        if event.has_type::<KeyboardEvent>() {
            game.up(Key::of(&event));
        }
    });
    listen(&window(), "pointerdown", move |event: PointerEvent| {
        if event.button() == 0 && is_on_board(&event) {
            session.start();
        }
    });
    if session.is_real_time() {
        on_looking_away(move || session.set_paused(true));
    }
}

pub fn watch_by_keys(session: Session, playback: Playback) {
    on_keys(move |key| once(key, key.is_space_or_enter() || key.is_pause(), || playback.toggle()), |_| false);
    if session.is_real_time() {
        on_looking_away(move || playback.pause());
    }
}

pub fn keep_focus_on_board(session: Session, card: Card) {
    listen(&window(), "pointerdown", |_: Event| mark_tabbing(false));
    // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
    listen(&window(), "touchmove", |event: Event| {
        if event.cancelable() && is_on_board(&event) {
            event.prevent_default();
        }
    });
    // Ahead of the click, so that a sheet that it opens gives the focus back to the board. A button
    // that a key pressed keeps the focus.
    listen(&window(), "mouseup", move |event: MouseEvent| {
        if is_within(&event, ".button, .mode, .pad button, .side button") && !is_within(&event, "dialog") {
            focus_board();
        }
    });
    // A button that goes away, as `Resume` does, takes the focus with it.
    effect(move || {
        let _ = (session.status(), session.is_paused(), card.is_shown(), dialog::is_open());
        rescue_focus(session);
    });
}

/// Gives the board the focus, if nothing has it once the page has settled.
pub fn rescue_focus(session: Session) {
    session.spawn(async {
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            focus_board();
        }
    });
}

/// Each handler says whether it used the key, which is then not the browser's. `shortcut` gets those
/// that are held with Ctrl or Cmd.
fn on_keys(plain: impl Fn(&Key) -> bool + 'static, shortcut: impl Fn(&Key) -> bool + 'static) {
    let is_ours = move |event: &KeyboardEvent| {
        let key = Key::of(event);
        if key.name == "Tab" {
            mark_tabbing(true);
        }
        if dialog::is_open() || event.default_prevented() || event.alt_key() || is_for_a_field(event, &key) {
            return false;
        }
        if event.ctrl_key() || event.meta_key() {
            return shortcut(&key);
        }
        key_caps::learn(&key);
        if key.is_space_or_enter() && is_within(event, "button, a, summary") {
            return false;
        }
        let would_scroll = key.name == " " || key.arrow().is_some();
        plain(&key) || (would_scroll && !is_within(event, ".result, .findings"))
    };
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        // Autofill sends a bare `Event` under this name.
        if event.has_type::<KeyboardEvent>() && is_ours(&event) {
            event.prevent_default();
        }
    });
}

/// Ahead of the game's keys, as an event reaches the document before the window.
pub fn on_keys_first(handler: impl Fn(&Key) -> bool + 'static) {
    offer_keys(&document(), false, handler);
}

/// For a game that has keys of its own with Ctrl or Cmd. The handler says whether it used the key.
pub fn on_shortcuts(handler: impl Fn(&Key) -> bool + 'static) {
    offer_keys(&window(), true, handler);
}

/// Either the keys that are held with Ctrl or Cmd, or those that are not.
fn offer_keys(target: &EventTarget, shortcuts: bool, handler: impl Fn(&Key) -> bool + 'static) {
    listen(target, "keydown", move |event: KeyboardEvent| {
        let is_wanted = event.has_type::<KeyboardEvent>()
            && (event.ctrl_key() || event.meta_key()) == shortcuts
            && !event.alt_key();
        if is_wanted
            && !dialog::is_open()
            && !is_for_a_field(&event, &Key::of(&event))
            && handler(&Key::of(&event))
        {
            event.prevent_default();
        }
    });
}

/// A slider keeps only the keys that move it.
fn is_for_a_field(event: &KeyboardEvent, key: &Key) -> bool {
    let slides = key.arrow().is_some() || ["Home", "End", "PageUp", "PageDown"].contains(&key.name.as_str());
    is_within(event, if slides { "input, textarea" } else { "input:not([type=range]), textarea" })
}

/// Space and Enter start, resume and retry. The game never sees the press that did so.
fn cabinet_key(session: Session, card: Card, key: &Key) -> bool {
    if key.name == "Escape" && card.is_shown() && card.is_listening() {
        card.dismiss();
        return true;
    }
    let is_ready = session.is_real_time() && session.status() == Some(Status::Ready);
    // Whoever has put the card away to study a board does not want that board gone.
    let offers_retry = card.is_listening() && (card.is_shown() || session.is_real_time());
    once(key, key.is_space_or_enter() && (is_ready || session.is_paused() || session.is_over()), || {
        if session.is_paused() {
            session.set_paused(false);
        } else if is_ready {
            session.start();
        } else if offers_retry {
            session.carry_on();
        }
    })
}

fn undo_key(session: Session, key: &Key) -> bool {
    match (key.letter(), key.shift) {
        (Some('Z'), false) => session.undo(),
        (Some('Z'), true) | (Some('Y'), false) => session.redo(),
        _ => return false,
    }
    true
}

/// Acts on a key that applies, but not on its repeats. Says whether it applies.
fn once(key: &Key, applies: bool, act: impl FnOnce()) -> bool {
    if applies && !key.repeat {
        act();
    }
    applies
}

pub fn on_looking_away(pause: impl Fn() + Copy + 'static) {
    // Turning the phone moves the buttons. A half turn changes no media query.
    on_media_change("(orientation: portrait)", pause);
    for name in ["blur", "orientationchange"] {
        listen(&window(), name, move |_: Event| pause());
    }
    listen(&document(), "visibilitychange", move |_: Event| {
        if document().hidden() {
            pause();
        }
    });
    effect(move || {
        if dialog::is_open() {
            untrack(pause);
        }
    });
}

fn is_on_board(event: &Event) -> bool {
    is_within(event, ".stage") && !is_within(event, "button")
}

/// Focuses the board's own tab stop if it has one, and else the stage.
pub fn focus_board() {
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
