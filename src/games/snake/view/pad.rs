//! The four buttons that steer on a touch screen.

use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use crate::components::{Icon, icons};
use crate::play::Direction;

#[component]
pub fn ArrowPad(#[prop(into)] on_steer: Callback<Direction>) -> impl IntoView {
    view! { <div class="snake-pad">{Direction::ALL.map(|direction| view! { <Arrow direction on_steer /> })}</div> }
}

/// It steers as the finger lands, where a `Button` would wait for it to lift.
#[component]
fn Arrow(direction: Direction, on_steer: Callback<Direction>) -> impl IntoView {
    let path = match direction {
        Direction::Up => icons::UP,
        Direction::Down => icons::DOWN,
        Direction::Left => icons::LEFT,
        Direction::Right => icons::RIGHT,
    };
    // A key or a screen reader clicks with no pointer.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 {
            on_steer.run(direction);
        }
    };
    view! {
        <button type="button" class="button" on:pointerdown=move |_: PointerEvent| on_steer.run(direction) on:click=click>
            <Icon path /><span>{direction.name()}</span>
        </button>
    }
}
