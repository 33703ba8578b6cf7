//! The sheet in which the player picks their dailies.

use leptos::prelude::*;

use super::sheet::Sheet;
use crate::browser::store;
use crate::components::{Button, Icon, dialog, icons};
use crate::games::catalog::GAMES;
use crate::pages::pieces::GameArt;
use crate::play::Entry;

pub fn choose_dailies(sheet: Sheet) {
    dialog::open("My dailies", move || view! { <Chooser sheet /> });
}

#[component]
fn Chooser(sheet: Sheet) -> impl IntoView {
    let count = move || match sheet.set.read().len() {
        1 => "1 chosen. Pick another before you drop it.".to_owned(),
        chosen => format!("{chosen} chosen. The rest stay one tap away."),
    };
    view! {
        <p class="chooser-count" role="status">{count}</p>
        <div class="chooser">
            {GAMES.iter().map(|entry| view! { <Pick sheet entry /> }).collect_view()}
            <Button class="primary" label="Done" on_press=dialog::close />
        </div>
    }
}

#[component]
fn Pick(sheet: Sheet, entry: &'static Entry) -> impl IntoView {
    view! {
        <button
            type="button"
            role="checkbox"
            data-accent=entry.accent.name()
            aria-checked=move || sheet.set.read().contains(&entry).to_string()
            on:click=move |_| store::change(|progress| progress.toggle_my_daily(entry))
        >
            <GameArt entry />
            <b>{entry.title}</b>
            <Icon path=icons::CHECK />
        </button>
    }
}
