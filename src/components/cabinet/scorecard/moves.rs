//! The last moves, the latest first. It is no live region, as each game announces its own moves.

use leptos::prelude::*;

use super::notes::{Line, Notes};

#[component]
pub fn Moves(notes: RwSignal<Notes>) -> impl IntoView {
    let title = move || notes.read().title.unwrap_or("Moves");
    let lines = move || notes.read().lines.iter().rev().cloned().collect::<Vec<_>>();
    let row = |Line { number, sign, text, remark }| {
        view! {
            <li>
                <small>{number}</small>" "
                <span inner_html=sign />
                <b translate="no">{text}</b>" "
                <em>{remark}</em>
            </li>
        }
    };
    let is_empty = Memo::new(move |_| notes.read().lines.is_empty());
    view! {
        <section class="move-list" aria-label=title>
            <header><h2>{title}</h2><span>{move || if is_empty.get() { "None yet" } else { "Latest first" }}</span></header>
            <ol><For each=lines key=Line::clone children=row /></ol>
        </section>
    }
}
