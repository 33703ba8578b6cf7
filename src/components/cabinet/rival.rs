//! What there is to know of a rival, and the buttons that lead to a rival's game.

use leptos::prelude::*;

use super::proof::Proof;
use crate::components::share::OpenChallengeButton;
use crate::components::{Button, LinkButton, icons};
use crate::drivers::{Check, Rival, Session, Who, use_session};
use crate::play::text::joined;

/// Shows once the rival's game can be watched.
#[component]
pub fn WatchRivalButton() -> impl IntoView {
    let session = use_session();
    let watch =
        move || view! { <Button icon=icons::PLAY label="Watch" on_press=move || session.watch_rival() /> };
    move || session.can_watch_rival().then(watch)
}

/// Shows where this mode's best run is kept, unless `Same again` races it already.
#[component]
pub fn RaceBestButton() -> impl IntoView {
    let session = use_session();
    move || {
        let is_racing = session.is_real_time() && session.rival().is_some_and(|it| it.who == Who::OwnBest);
        let href = session.race_address().filter(|_| !is_racing)?;
        Some(view! { <LinkButton class="race" href icon=icons::RACE label="Race my best" /> })
    }
}

/// What the banner opens.
#[component]
pub fn RivalSheet() -> impl IntoView {
    let session = use_session();
    move || {
        let rival = session.rival()?;
        let help = if rival.result.assisted { ", assisted" } else { "" };
        Some(view! {
            <div class="rival">
                <p class="claim">
                    <bdi>{rival.label()}</bdi>" "
                    <b>{rival.result.text(session.scale())}{help}</b>" "
                    {(rival.who == Who::Friend).then(|| view! { <Proof check=rival.check /> })}
                </p>
                <p>{joined(&[&session.remark_on_rival(), &explanation(session, &rival)], " ")}</p>
                {(rival.check == Check::NoRun).then(|| view! { <OpenChallengeButton /> })}
            </div>
        })
    }
}

fn explanation(session: Session, rival: &Rival) -> String {
    let check = match (rival.who, rival.check) {
        (Who::OwnBest, _) if session.knew_deal() => {
            "This is the deal of your best game. You have seen it, so this try counts as assisted."
        }
        (Who::OwnBest, _) => "This is the deal of your best game.",
        (_, Check::Pending) => "The moves are being played through the rules.",
        (_, Check::Passed) => {
            "The moves were played through the rules on this deal, and they lead to this result. That does \
             not show who made them, how fast, or after how many tries."
        }
        (_, Check::NoRun) => "Without the moves, the result rests on your friend’s word.",
        (_, Check::Failed) => "The result is shown as it was claimed, and is not kept.",
    };
    let outlook = match (&rival.run, session.is_real_time()) {
        (Some(_), true) => "You race that run as you play.",
        (Some(_), false) if !session.is_over() => "You can see that game once yours has ended.",
        _ => "",
    };
    joined(&[check, outlook], " ")
}
