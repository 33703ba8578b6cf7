//! The hub's list of every game in progress.

use leptos::prelude::*;

use crate::browser::store;
use crate::components::{Button, dialog, icons};
use crate::pages::markup;
use crate::progress::Unfinished;

#[component]
pub(super) fn ContinueList(games: Memo<Vec<Unfinished>>) -> impl IntoView {
    view! {
        <Show when=move || !games.read().is_empty()>
            <section class="continue-list" aria-label="Continue">
                <h2>"Continue"</h2>
                <ul>
                    <For each=move || games.get() key=|game| (game.attempt, game.address.clone(), game.how_far.clone()) let:game>
                        <UnfinishedGame game />
                    </For>
                </ul>
            </section>
        </Show>
    }
}

#[component]
fn UnfinishedGame(game: Unfinished) -> impl IntoView {
    let Unfinished { entry, attempt, address, mode, how_far, .. } = game;
    let ask = move || {
        let text = "It will be lost, and counts as played.";
        dialog::confirm("Discard this game?", text, "Discard", move || {
            store::change(|progress| progress.discard(entry, attempt));
        });
    };
    view! {
        <li data-accent=entry.accent.name()>
            <a href=address>
                <span class="spoken">"Continue "</span>
                <span class="thumb" inner_html=markup::art(entry) />
                <span class="words"><b>{entry.title}</b>" "<small>{mode}</small>" "<small>{how_far}</small></span>
            </a>
            <Button class="round" icon=icons::CLOSE label="Discard" on_press=ask />
        </li>
    }
}
