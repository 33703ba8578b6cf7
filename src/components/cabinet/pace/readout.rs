//! The rival's name and score, who is ahead, a track with both on it, and the button that hides the ghost.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::browser::{effect, notices};
use crate::components::{Button, Icon};
use crate::drivers::{Race, use_session};
use crate::play::Scale;
use crate::play::ghost::{Standings, Steward};

const EYE: &str =
    "M2.5 12q4-6.5 9.5-6.5t9.5 6.5q-4 6.5-9.5 6.5T2.5 12zM9.7 12a2.3 2.3 0 1 0 4.6 0 2.3 2.3 0 0 0-4.6 0";
const GHOST: &str = "M4 21V11a8 8 0 0 1 16 0v10l-4-2.5-4 2.5-4-2.5zM10 10v2M15 10v2";

#[component]
pub fn Readout() -> impl IntoView {
    let (session, race) = (use_session(), expect_context::<Race>());
    let scale = Memo::new(move |_| session.scale());
    let name = Memo::new(move |_| session.rival().map(|rival| rival.label()).unwrap_or_default());
    let shown = move || race.standings().filter(|_| !race.is_hidden());
    // The standings change every second, and most of what they say does not.
    let said =
        move |say: fn(Standings, Scale) -> String| Memo::new(move |_| Some(say(shown()?, scale.get())));
    let (score, lead) = (said(|it, scale| it.ghost.text(scale)), said(|it, scale| it.lead_text(scale)));
    let own_place = said(|it, _| format!("{}%", it.percents()[0]));
    let ghost_place = said(|it, _| format!("{}%", it.percents()[1]));
    let side = said(|it, scale| side_name(it.lead(scale)).to_owned());

    let mut steward = Steward::default();
    effect(move || match shown() {
        Some(now) => {
            steward.follow(now, &name.read(), scale.get()).iter().for_each(|it| notices::announce(it))
        }
        None => steward = Steward::default(),
    });
    view! {
        <div
            class="pace"
            role="group"
            aria-label="Ghost"
            data-lead=side
        >
            <p>
                <bdi translate="no">{name}</bdi>" "
                <b class="ghost-score" translate="no">{score}</b>" "
                <em>{move || if race.is_hidden() { Some("Ghost hidden".to_owned()) } else { lead.get() }}</em>
            </p>
            <div class="track" aria-hidden="true">
                <i style:width=move || own_place.get().unwrap_or_default() />
                <span style:left=move || ghost_place.get().unwrap_or_default()><Icon path=GHOST /></span>
            </div>
            <Button
                class="round"
                icon=EYE
                label="Hide the ghost"
                on_press=move || race.toggle_hidden()
                pressed=move || race.is_hidden()
            />
        </div>
    }
}

fn side_name(lead: Ordering) -> &'static str {
    match lead {
        Ordering::Greater => "ahead",
        Ordering::Equal => "level",
        Ordering::Less => "behind",
    }
}
