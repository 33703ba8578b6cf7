//! The cabinet's parts for a game that is played: the console, and what covers the board.

use leptos::prelude::*;

use super::cue::{FirstCue, StartPrompt, cue_for_newcomer};
use super::ending::use_card;
use super::key_hints::KeyHints;
use super::options::{MoreOptionsView, go_on_choosing, open_options};
use super::result::RESULT_CARD;
use super::scorecard::Scorecard;
use crate::browser::{effect, sleep};
use crate::components::{Button, OnDemand, Trouble, dialog, icons};
use crate::drivers::{NoDeal, Session, use_session};
use crate::play::Status;

/// After the first move, whose own frame it would hold up.
const FETCH_CARD_AFTER_MS: u32 = 300;

#[component]
pub fn Console(has_hint: bool, actions: Option<Children>, more_options: Option<ChildrenFn>) -> impl IntoView {
    let (session, card) = (use_session(), use_card());
    // Once the whole page is built, so that none of its parts misses the first deal.
    effect(move || {
        untrack(|| session.open());
        go_on_choosing(session);
    });
    keep_dialogs_in_step(session);
    provide_context(MoreOptionsView(more_options));

    // A game that is resumed fetches the card at once, along with the rest of its page.
    let mut delay_ms = None;
    effect(move || {
        if !session.is_begun() {
            delay_ms = Some(FETCH_CARD_AFTER_MS);
            return;
        }
        session.spawn(async move {
            if let Some(ms) = delay_ms {
                sleep(ms).await;
            }
            RESULT_CARD().await;
        });
    });
    let hint_cost = move || match session.is_assisted() {
        true => "This game counts as assisted.",
        false => "A hint marks the result as assisted.",
    };
    view! {
        <Show when=move || card.is_shown()><OnDemand code=RESULT_CARD what="The result" /></Show>
        <div class="actions">
            <Button class="new-game" icon=icons::NEW label="New game" on_press=move || session.new_game() />
            {actions.map(|actions| actions())}
            <Button class="open-options" icon=icons::OPTIONS label="Options" on_press=open_options />
            <Show when=move || card.is_listening() && !card.is_shown()>
                <Button class="primary" icon=icons::TROPHY label="Result" on_press=move || card.bring_back() />
            </Show>
        </div>
        {has_hint.then(|| view! { <p class="hint-cost">{hint_cost}</p> })}
        <Scorecard />
        <div class="hints"><KeyHints /></div>
    }
}

fn keep_dialogs_in_step(session: Session) {
    session.on_question(move || {
        let text = "The game in progress will be lost, and counts as played.";
        dialog::confirm("Start a new game?", text, "Start over", move || session.give_up());
    });
    // A question that is open was about the game as it stood.
    session.on_caught_up(dialog::close);
}

#[component]
pub fn Overlay(without_deal: Option<ChildrenFn>) -> impl IntoView {
    let session = use_session();
    let trouble = move || {
        let ways_out = without_deal.clone();
        let ways_out = move || ways_out.map(|ways_out| ways_out());
        let panel = match session.trouble()? {
            NoDeal::Failed(message) => {
                view! { <Trouble message on_retry=move || session.deal_again()>{ways_out()}</Trouble> }
                    .into_any()
            }
            NoDeal::Nonsense(message) => view! { <Trouble message>{ways_out()}</Trouble> }.into_any(),
            NoDeal::Cancelled => return None,
        };
        Some(view! { <div class="overlay">{panel}</div> })
    };
    let cue = cue_for_newcomer(session);
    let is_waiting = move || session.is_real_time() && session.status() == Some(Status::Ready);
    view! {
        {trouble}
        <Show when=move || session.is_paused()><Paused /></Show>
        <FirstCue cue />
        <Show when=move || is_waiting() && cue.get().is_none()><div class="prompt"><StartPrompt /></div></Show>
    }
}

#[component]
fn Paused() -> impl IntoView {
    let session = use_session();
    view! {
        // A puzzle is hidden while its clock stands still.
        <div class="overlay" class:veil=!session.is_real_time()>
            <div class="panel">
                <div><h2>"Paused"</h2><p>{move || session.pause_note()}</p></div>
                <Button class="primary" icon=icons::PLAY label="Resume" on_press=move || session.set_paused(false) />
            </div>
        </div>
    }
}
