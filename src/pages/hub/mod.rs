//! The shelf of games, with the player's progress on it.

mod continue_list;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::celebration::celebration;
use super::markup::{self, Mark};
use super::reminder::BackupReminder;
use super::routes::{FOCUSED, remember_focus};
use super::strip::strip;
use crate::browser::{clock, effect, listen, store};
use crate::components::dialog::DialogOutlet;
use crate::play::{Entry, Setup};
use crate::progress::Unfinished;
use crate::progress::records::{CUSTOM_MODE, Records};
use continue_list::ContinueList;

fn restore_focus() -> Option<()> {
    let link = document().query_selector(&format!(".hub a[href='{}']", FOCUSED.take()?)).ok()??;
    link.unchecked_into::<HtmlElement>().focus().ok()
}

/// Its masthead, strip and shelf are the markup that the site builder writes too.
#[component]
pub fn Hub() -> impl IntoView {
    listen(&window(), "focusin", |_: Event| remember_focus());
    let unfinished = Memo::new(|_| store::read(|progress| progress.unfinished()));
    let arcade = Memo::new(|_| store::read(|progress| progress.arcade()));
    let strip = Memo::new(move |_| {
        strip(&arcade.read(), &store::read(|progress| progress.my_dailies()), clock::today())
    });
    let is_celebrating = celebration(None);
    let shelf = Memo::new(move |_| markup::shelf(&|entry| mark(entry, &unfinished.read())));
    effect(move || {
        strip.track();
        shelf.track();
        restore_focus();
    });
    view! {
        <DialogOutlet />
        <main class="hub">
            <div class="contents" inner_html=markup::masthead() />
            <div class="contents" class:celebrating=is_celebrating inner_html=move || strip.get() />
            <ContinueList games=unfinished />
            <BackupReminder arcade />
            <div class="contents" inner_html=move || shelf.get() />
            <app-status />
        </main>
    }
}

fn mark(entry: &'static Entry, unfinished: &[Unfinished]) -> Option<Mark> {
    let opened =
        if entry.opens_daily { Setup::daily(entry, clock::today()).address(entry) } else { entry.home() };
    if unfinished.iter().any(|game| game.address == opened) {
        return Some(Mark::Continue);
    }
    best_text(entry, &store::read(|progress| progress.records(entry))).map(Mark::Best)
}

/// Of the mode that was played last. A pasted puzzle is no mode to choose.
fn best_text(entry: &Entry, records: &Records) -> Option<String> {
    let mode = records.modes_by_last_play().find(|&mode| mode != CUSTOM_MODE)?;
    Some(entry.scale((entry.ranking)(&entry.mode_options(mode))).text(records.best(mode)?))
}
