//! The on-screen buttons, and gestures on the field.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::super::gesture::Stroke;
use super::super::input::Input;
use super::super::rules::Tetris;
use super::draw::{CELL, FIELD};
use super::send;
use crate::browser::{clock, is_within, listen};
use crate::play::{Notation, Status};
use crate::shell::cabinet::Ticker;
use crate::shell::controls::html;
use crate::shell::icons;

/// `(the input in its notation, icon, label)`. The stylesheet places them by the first.
const BUTTONS: [(&str, &str, &str); 7] = [
    ("L", icons::LEFT, "Left"),
    ("R", icons::RIGHT, "Right"),
    ("D", icons::DOWN, "Down"),
    ("C", "M5 8.5h14L15.5 5M19 15.5H5L8.5 19", "Hold"),
    ("Z", "M4.5 13A7.5 7.5 0 1 0 6.5 7M5.5 3.5V8H10", "Turn left"),
    ("X", icons::RESTART, "Turn right"),
    ("H", "M12 4v11.5M6.5 10l5.5 5.5 5.5-5.5M5 20h14", "Drop"),
];

fn button_of(event: &Event) -> Option<(Element, Input)> {
    let button = event.target()?.dyn_into::<Element>().ok()?.closest("[data-input]").ok()??;
    let input = Input::read(&button.get_attribute("data-input")?)?;
    Some((button, input))
}

pub fn pad(ticker: Ticker<Tetris>) -> AnyView {
    let held = StoredValue::new_local(Vec::<(i32, Element, Input)>::new());
    let press = move |input| match ticker.cabinet.status() {
        Some(Status::Ready) => ticker.begin(),
        _ => send(ticker, input),
    };
    listen(&window(), "pointerdown", move |event: PointerEvent| {
        if let Some((button, input)) = button_of(&event).filter(|_| event.button() == 0) {
            press(input);
            // `:active` follows one finger only.
            let _ = button.set_attribute("data-held", "");
            held.write_value().push((event.pointer_id(), button, input));
        }
    });
    for name in ["pointerup", "pointercancel"] {
        listen(&window(), name, move |event: PointerEvent| {
            for (_, button, input) in held.write_value().extract_if(.., |(id, ..)| *id == event.pointer_id())
            {
                let _ = button.remove_attribute("data-held");
                if let Input::Press(control) = input {
                    ticker.send(Input::Release(control));
                }
            }
        });
    }
    // A key or assistive technology clicks without pressing.
    listen(&window(), "click", move |event: MouseEvent| {
        match button_of(&event).filter(|_| event.detail() == 0) {
            Some((_, Input::Press(control))) => press(Input::Step(control)),
            Some((_, input)) => press(input),
            None => {}
        }
    });
    listen(&window(), "contextmenu", move |event: Event| {
        if button_of(&event).is_some() {
            event.prevent_default();
        }
    });
    let buttons = BUTTONS.map(|(input, icon, label)| {
        let icon = icons::svg(icon);
        format!(
            r#"<button type="button" class="button" data-input="{input}">{icon}<span>{label}</span></button>"#
        )
    });
    html("tetris-pad", buttons.concat())
}

/// Call it before `Cabinet::show`, so that it sees the tap that starts the game while that is still ready.
pub fn follow_gestures(ticker: Ticker<Tetris>) {
    let stroke = StoredValue::new(None::<(i32, Stroke)>);
    let locate = move |event: &PointerEvent| {
        let (x, y) = ticker.surface.locate(event);
        ((x - FIELD.0 / 2.0) / CELL, y / CELL)
    };
    listen(&window(), "pointerdown", move |event: PointerEvent| {
        let is_running = ticker.cabinet.is_live() && ticker.cabinet.status() == Some(Status::Playing);
        if is_running && event.button() == 0 && is_within(&event, ".stage") {
            stroke.set_value(Some((event.pointer_id(), Stroke::new(locate(&event), clock::now()))));
        }
    });
    listen(&window(), "pointermove", move |event: PointerEvent| {
        if let Some((_, stroke)) = stroke.write_value().as_mut().filter(|(id, _)| *id == event.pointer_id()) {
            stroke.moved(locate(&event), clock::now()).into_iter().for_each(|input| send(ticker, input));
        }
    });
    for name in ["pointerup", "pointercancel"] {
        listen(&window(), name, move |event: PointerEvent| {
            let ended = stroke.write_value().take_if(|(id, _)| *id == event.pointer_id());
            let input = ended.and_then(|(_, stroke)| stroke.lifted(locate(&event), clock::now()));
            if let Some(input) = input.filter(|_| name == "pointerup") {
                send(ticker, input);
            }
        });
    }
}
