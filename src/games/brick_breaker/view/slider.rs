//! The slider under a thumb. Its track stands for the field's width, and its knob goes with the paddle.

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::super::WIDTH;

pub const TRACK: &str = ".paddle-slider";
const GRIP: &str = "M8 3 3 8l5 5M40 3l5 5-5 5M18 2v12M24 2v12M30 2v12";

/// `paddle` is the paddle's x on the field. The keys do all that this does, so it is not spoken of.
#[component]
pub fn Slider(paddle: RwSignal<u16>) -> impl IntoView {
    let shift = move || format!("{}%", f64::from(paddle.get()) * 100.0 / WIDTH);
    view! {
        <div class="paddle-slider" aria-hidden="true">
            <div style:translate=shift><svg viewBox="0 0 48 16"><path d=GRIP /></svg></div>
        </div>
    }
}

/// The x on the field that a pointer's place along the track stands for.
pub fn locate(event: &PointerEvent) -> Option<f64> {
    let track = document().query_selector(TRACK).ok()??.get_bounding_client_rect();
    Some((f64::from(event.client_x()) - track.left()) / track.width().max(1.0) * WIDTH)
}
