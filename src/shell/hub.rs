//! The shelf of games, with the player's progress on it.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::continue_list::ContinueList;
use super::markup::{self, Mark};
use super::store;
use super::strip::strip;
use crate::browser::{clock, effect, listen};
use crate::play::{Entry, Setup};
use crate::progress::Unfinished;
use crate::progress::records::{CUSTOM_MODE, Records};

thread_local! {
    /// The address of the link that the keyboard was last on, for when the hub is built again.
    static FOCUSED: RefCell<Option<String>> = RefCell::default();
}

pub fn remember_focus() {
    let link = document().query_selector(".hub a:focus-visible").ok().flatten();
    FOCUSED.set(link.and_then(|link| link.get_attribute("href")));
}

fn restore_focus() -> Option<()> {
    let link = document().query_selector(&format!(".hub a[href='{}']", FOCUSED.take()?)).ok()??;
    link.unchecked_into::<HtmlElement>().focus().ok()
}

pub fn view() -> AnyView {
    listen(&window(), "focusin", |_: Event| remember_focus());
    let unfinished = Memo::new(|_| store::read(|progress| progress.unfinished()));
    let strip = Memo::new(|_| strip(&store::read(|progress| progress.arcade()), clock::today()));
    let shelf = Memo::new(move |_| markup::shelf(&|entry| mark(entry, &unfinished.read())));
    effect(move || {
        strip.track();
        shelf.track();
        restore_focus();
    });
    view! {
        <main class="hub">
            <div class="contents" inner_html=markup::masthead() />
            <div class="contents" inner_html=move || strip.get() />
            <ContinueList games=unfinished />
            <div class="contents" inner_html=move || shelf.get() />
            <app-status />
        </main>
    }
    .into_any()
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
    Some((entry.ranking)(&entry.mode_options(mode)).text(records.best(mode)?))
}
