//! The rocker that steers on a touch screen. It answers as a thumb lands, and as it slides to another arm.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use crate::play::Direction;

const CROSS: &str = "M-15-35q0-6 6-6h18q6 0 6 6v16q0 4 4 4h16q6 0 6 6v18q0 6-6 6h-16q-4 0-4 4v16q0 6-6 6h-18\
    q-6 0-6-6v-16q0-4-4-4h-16q-6 0-6-6v-18q0-6 6-6h16q4 0 4-4z";
/// Both point up.
const ARM: &str = "M-15-35q0-6 6-6h18q6 0 6 6v20L0 0-15-15z";
const ARROW: &str = "M0-33l6.5 9h-13z";

/// The radius of the middle, which is no arm, as a share of the pad's height.
const HUB: f64 = 0.07;
/// A thumb keeps its arm until it is this many times as far along another, so a diagonal does not flutter.
const GRIP: f64 = 1.3;

#[component]
pub fn Rocker(#[prop(into)] on_steer: Callback<Direction>) -> impl IntoView {
    let pad = NodeRef::<Div>::new();
    // Each pointer that is down, with its arm. The last is the one that steered last.
    let thumbs = RwSignal::new(Vec::<(i32, Option<Direction>)>::new());
    let lift = move |event: PointerEvent| thumbs.write().retain(|thumb| thumb.0 != event.pointer_id());
    let lean = move |event: PointerEvent| {
        let id = event.pointer_id();
        let thumb = thumbs.read_untracked().iter().find(|thumb| thumb.0 == id).copied();
        let (Some((_, held)), Some(pad)) = (thumb, pad.get_untracked()) else { return };
        let frame = pad.get_bounding_client_rect();
        let x = f64::from(event.client_x()) - frame.left() - frame.width() / 2.0;
        let y = f64::from(event.client_y()) - frame.top() - frame.height() / 2.0;
        if let Some(arm) = new_arm((x / frame.height(), y / frame.height()), held) {
            lift(event);
            thumbs.write().push((id, Some(arm)));
            on_steer.run(arm);
        }
    };
    let land = move |event: PointerEvent| {
        if let Some(pad) = pad.get_untracked().filter(|_| event.button() == 0) {
            let _ = pad.set_pointer_capture(event.pointer_id());
            thumbs.write().push((event.pointer_id(), None));
            lean(event);
        }
    };
    let held = move || thumbs.read().iter().rev().find_map(|thumb| thumb.1).map(Direction::name);
    let arms = Direction::ALL.map(|direction| {
        view! { <g data-arm=direction.name()><path class="light" d=ARM /><path class="arrow" d=ARROW /></g> }
    });
    let buttons = Direction::ALL.map(|direction| {
        // A key or a screen reader clicks with no pointer.
        let click = move |event: MouseEvent| {
            if event.detail() == 0 {
                on_steer.run(direction);
            }
        };
        view! { <button type="button" aria-label=direction.name() on:click=click /> }
    });
    view! {
        <div
            class="rocker"
            node_ref=pad
            data-held=held
            on:pointerdown=land
            on:pointermove=lean
            on:pointerup=lift
            on:pointercancel=lift
        >
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
                <path class="flank" d=CROSS />
                <path class="top" d=CROSS />
                {arms}
                <path class="rim" d=CROSS />
                <circle r="7" />
            </svg>
            {buttons}
        </div>
    }
}

/// The arm that a thumb at this offset from the middle has come to, unless it still holds its own.
fn new_arm((x, y): (f64, f64), held: Option<Direction>) -> Option<Direction> {
    let along = |arm: Direction| x * f64::from(arm.step().0) + y * f64::from(arm.step().1);
    let nearest = Direction::ALL.into_iter().max_by(|&one, &other| along(one).total_cmp(&along(other)))?;
    (along(nearest) > HUB.max(held.map_or(0.0, |held| GRIP * along(held)))).then_some(nearest)
}
