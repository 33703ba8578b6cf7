//! What the Today and Records pages share.

use leptos::prelude::*;

use super::markup;
use crate::components::Icon;
use crate::play::Entry;

/// As `45 s`, `12 min` or `3 h 20 min`.
pub fn duration(ms: u64) -> String {
    match ms / 60_000 {
        0 => format!("{} s", ms / 1000),
        minutes @ ..60 => format!("{minutes} min"),
        minutes @ ..6000 => format!("{} h {} min", minutes / 60, minutes % 60),
        minutes => format!("{} h", minutes / 60),
    }
}

/// How strongly a day with this many games is shaded, from 0 to 4.
pub fn heat(games: usize) -> usize {
    [1, 2, 4, 7].iter().filter(|&&least| games >= least).count()
}

#[component]
pub fn GameArt(entry: &'static Entry) -> impl IntoView {
    view! { <span class="game-art" inner_html=markup::art(entry) /> }
}

/// A button that turns a calendar by `step`. At the end of the range it stays focusable.
#[component]
pub fn Turner(
    step: i32,
    label: &'static str,
    can_turn: Callback<i32, bool>,
    on_turn: Callback<i32>,
) -> impl IntoView {
    let path = match step {
        ..-1 => "m12 6-6 6 6 6m7-12-6 6 6 6",
        -1 => "m15 6-6 6 6 6",
        0..2 => "m9 6 6 6-6 6",
        _ => "m12 6 6 6-6 6M5 6l6 6-6 6",
    };
    view! {
        <button
            class="turner"
            aria-label=label
            aria-disabled=move || (!can_turn.run(step)).to_string()
            on:click=move |_| on_turn.run(step)
        >
            <Icon path />
        </button>
    }
}
