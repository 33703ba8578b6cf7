//! The controls for stepping through a finished game.

use leptos::prelude::*;
use web_sys::Event;

use super::controller::Controller;
use crate::components::{Button, icons};
use crate::games::gomoku::board::Stone;

#[component]
pub fn ReviewButton(controller: Controller) -> impl IntoView {
    view! { <Button icon=icons::REVIEW label="Review" on_press=move || controller.open_review() /> }
}

#[component]
pub fn Steps(controller: Controller) -> impl IntoView {
    let at_start = move || (controller.shown_count() == 0).then_some("This is the start.");
    let at_end = move || (controller.shown_count() == controller.length()).then_some("This is the end.");
    view! {
        <div class="gomoku-steps">
            <Button class="round" icon=icons::LEFT label="Previous move" on_press=move || controller.step_by(-1) obstacle=at_start />
            <div class="gomoku-strip">
                <div><ForcedWins controller /></div>
                <input
                    type="range"
                    aria-label="Move"
                    max=controller.length().to_string()
                    prop:value=move || controller.shown_count().to_string()
                    on:input=move |event: Event| controller.go_to(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
            <Button class="round" icon=icons::RIGHT label="Next move" on_press=move || controller.step_by(1) obstacle=at_end />
        </div>
    }
}

/// A bar for each position with a forced win: black ones above the middle, white ones below.
#[component]
fn ForcedWins(controller: Controller) -> impl IntoView {
    let length = controller.length();
    let bar = move |count: usize| {
        let (winner, _) = controller.scene.read().review.as_ref()?.forced(count)?;
        let (class, y) = if winner == Stone::Black { ("black", "0") } else { ("white", "1") };
        Some(view! { <rect class=class x=count.to_string() y=y width="1" height="1" /> })
    };
    view! {
        <svg viewBox=format!(".5 0 {length} 2") preserveAspectRatio="none" aria-hidden="true">
            {move || (0..=length).filter_map(bar).collect_view()}
        </svg>
    }
}
