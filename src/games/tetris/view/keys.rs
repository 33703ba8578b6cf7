//! The keyboard, and the sheet that rebinds it.

use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::super::bindings::{ACTIONS, Action, Bindings};
use super::super::input::Input;
use super::super::rules::Tetris;
use super::send;
use crate::browser::{effect, listen};
use crate::shell::cabinet::{Cabinet, Ticker};
use crate::shell::controls::{button, group};
use crate::shell::markup::escape;
use crate::shell::notices;

/// It starts a new game, unless the player has given it to an action.
const RESTART_KEY: &str = "KeyR";

fn preference_key(action: &Action) -> String {
    format!("key.{}", action.key)
}

fn bindings(cabinet: Cabinet) -> Bindings {
    let mut bindings = Bindings::default();
    for action in &ACTIONS {
        let keys = cabinet.preference(&preference_key(action));
        if !keys.is_empty() {
            bindings.0.set(action.key, &keys);
        }
    }
    bindings
}

fn keep(cabinet: Cabinet, bindings: &Bindings) {
    for action in &ACTIONS {
        cabinet.set_preference(&preference_key(action), bindings.0.get(action.key));
    }
}

pub fn follow(ticker: Ticker<Tetris>) {
    let cabinet = ticker.cabinet;
    cabinet.on_key(move |key| {
        let input = bindings(cabinet).input(&key.code);
        match input {
            None if key.code != RESTART_KEY => return false,
            _ if key.repeat => {}
            Some(input) => send(ticker, input),
            None => cabinet.new_game(),
        }
        true
    });
    cabinet.on_key_up(move |key| {
        if let Some(Input::Press(control)) = bindings(cabinet).input(&key.code) {
            ticker.send(Input::Release(control));
        }
    });
    // The key hints beside the board name the standard keys, so the stylesheet hides them once those change.
    effect(move || {
        let is_rebound = bindings(cabinet) != Bindings::default();
        if let Some(canvas) = ticker.surface.node.get() {
            let _ = canvas.toggle_attribute_with_force("data-rebound", is_rebound);
        }
    });
}

pub fn editor(cabinet: Cabinet) -> AnyView {
    // The action that waits for its key, and what it says meanwhile.
    let waiting = RwSignal::new(None::<(usize, String)>);
    listen(&document(), "keydown", move |event: KeyboardEvent| {
        let Some((index, _)) = waiting.get_untracked() else { return };
        if event.code() == "Tab" {
            return waiting.set(None);
        }
        event.prevent_default();
        let mut bindings = bindings(cabinet);
        match bindings.bind(&ACTIONS[index], &event.code()) {
            _ if event.repeat() => {}
            Err(reason) if event.code() != "Escape" => {
                notices::announce(&reason.0);
                waiting.set(Some((index, reason.0)));
            }
            _ => {
                keep(cabinet, &bindings);
                waiting.set(None);
            }
        }
    });
    let row = |(index, action): (usize, &'static Action)| {
        let content = move || {
            let keys = match waiting.get().filter(|(at, _)| *at == index) {
                Some((_, prompt)) => format!("<em>{prompt}</em>"),
                None => bindings(cabinet)
                    .caps(action)
                    .iter()
                    .map(|cap| format!("<kbd>{}</kbd>", escape(cap)))
                    .collect(),
            };
            format!("<span>{}</span> {keys}", action.label)
        };
        let wait = move |_: MouseEvent| waiting.set(Some((index, "Press a key".to_owned())));
        view! { <button type="button" class="button" on:click=wait inner_html=content /> }.into_any()
    };
    let mut rows: Vec<AnyView> = ACTIONS.iter().enumerate().map(row).collect();
    rows.push(button("", "", "Reset keys", move || {
        waiting.set(None);
        keep(cabinet, &Bindings::default());
    }));
    group("tetris-keys", rows)
}
