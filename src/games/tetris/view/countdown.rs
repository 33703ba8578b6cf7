//! The count of three, over the well.

use leptos::prelude::*;

use crate::drivers::Countdown;

#[component]
pub fn Beats(countdown: Countdown) -> impl IntoView {
    move || {
        let beat = countdown.beat()?;
        Some(
            view! { <div class="tetris-countdown" role="timer" aria-label="Countdown" data-beat=beat>{beat}</div> },
        )
    }
}
