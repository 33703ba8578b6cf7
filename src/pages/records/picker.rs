//! The choice of game.

use leptos::html::{Button, Div};
use leptos::prelude::*;

use super::chosen::Chosen;
use crate::browser::effect;
use crate::games::catalog::GAMES;
use crate::pages::pieces::GameArt;
use crate::play::Entry;
use crate::progress::arcade::Arcade;

#[component]
pub fn GamePicker(arcade: Memo<Arcade>, chosen: Chosen) -> impl IntoView {
    let scroller = NodeRef::new();
    view! {
        <div class="picker" node_ref=scroller>
            <div role="group" aria-label="Game">
                {GAMES.iter().map(|entry| view! { <GameButton entry arcade chosen scroller /> }).collect_view()}
            </div>
        </div>
    }
}

#[component]
fn GameButton(
    entry: &'static Entry,
    arcade: Memo<Arcade>,
    chosen: Chosen,
    scroller: NodeRef<Div>,
) -> impl IntoView {
    let button = NodeRef::<Button>::new();
    let is_chosen = move || chosen.game() == entry;
    let played = move || arcade.read().records(entry).map_or(0, |records| records.overall().played);
    // Where the choices scroll sideways, the chosen one comes to the middle. `scroll_into_view` would move
    // the page too.
    effect(move || {
        if let (true, Some(button), Some(scroller)) = (is_chosen(), button.get(), scroller.get()) {
            scroller.set_scroll_left(
                button.offset_left() - (scroller.client_width() - button.offset_width()) / 2,
            );
        }
    });
    view! {
        <button
            node_ref=button
            data-accent=entry.accent.name()
            aria-pressed=move || is_chosen().to_string()
            on:click=move |_| chosen.pick(entry, None)
        >
            <GameArt entry />
            <b>{entry.title}</b>" "<small>{played}" played"</small>
        </button>
    }
}
