//! The on-screen buttons.

use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use super::super::input::{Held, Input};
use super::super::piece::Turn;
use super::controller::Controller;
use crate::browser::listen;
use crate::components::{Icon, icons};

const HOLD: &str = "M5 8.5h14L15.5 5M19 15.5H5L8.5 19";
pub const TURN_LEFT: &str = "M4.5 13A7.5 7.5 0 1 0 6.5 7M5.5 3.5V8H10";
pub const DROP: &str = "M12 4v11.5M6.5 10l5.5 5.5 5.5-5.5M5 20h14";

/// What a button does as it goes down, and as it comes up.
#[derive(Clone, Copy)]
pub struct Hands {
    pub press: Callback<Input>,
    pub release: Callback<Input>,
}

/// Its children stand between the thumbs.
#[component]
pub fn TouchPad(controller: Controller, children: Children) -> impl IntoView {
    let hands = Hands {
        press: Callback::new(move |input| controller.press(input)),
        release: Callback::new(move |input| controller.release(input)),
    };
    let (left, right) = (Input::Turn(Turn::Anticlockwise), Input::Turn(Turn::Clockwise));
    view! {
        <div class="tetris-pad">
            <PadButton hands input=Input::Press(Held::Left) place="L" icon=icons::LEFT label="Left" />
            <PadButton hands input=Input::Press(Held::Right) place="R" icon=icons::RIGHT label="Right" />
            <PadButton hands input=Input::Press(Held::Down) place="D" icon=icons::DOWN label="Down" />
            <PadButton hands input=Input::Hold place="C" icon=HOLD label="Hold" />
            <PadButton hands input=left place="Z" icon=TURN_LEFT label="Turn left" />
            <PadButton hands input=right place="X" icon=icons::RESTART label="Turn right" />
            <PadButton hands input=Input::Drop place="H" icon=DROP label="Drop" />
            {children()}
        </div>
    }
}

/// It acts as the finger lands, and is held until that lifts, wherever it is by then.
#[component]
pub fn PadButton(
    hands: Hands,
    input: Input,
    /// The stylesheet places it by this.
    place: &'static str,
    icon: &'static str,
    label: &'static str,
) -> impl IntoView {
    // The ids of the pointers that hold it. `:active` follows one finger only.
    let holders = RwSignal::new(Vec::new());
    let press = move |event: PointerEvent| {
        if event.button() == 0 {
            hands.press.run(input);
            holders.write().push(event.pointer_id());
        }
    };
    for name in ["pointerup", "pointercancel"] {
        listen(&window(), name, move |event: PointerEvent| {
            if holders.read_untracked().contains(&event.pointer_id()) {
                holders.write().retain(|&id| id != event.pointer_id());
                hands.release.run(input);
            }
        });
    }
    // A key or assistive technology clicks without pressing.
    let click = move |event: MouseEvent| match input {
        _ if event.detail() != 0 => {}
        Input::Press(control) => hands.press.run(Input::Step(control)),
        _ => hands.press.run(input),
    };
    view! {
        <button
            type="button"
            class="button"
            data-input=place
            data-held=move || !holders.read().is_empty()
            on:pointerdown=press
            on:click=click
            on:contextmenu=|event| event.prevent_default()
        >
            <Icon path=icon /><span>{label}</span>
        </button>
    }
}
