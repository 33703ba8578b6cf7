//! The shelf of games, with the player's progress on it.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::controls::{html, live};
use super::markup::{self, Mark};
use super::store;
use super::strip::strip;
use crate::browser::{clock, effect, listen, storage};
use crate::play::{Entry, Save, Setup};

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
    effect(|| {
        restore_focus();
    });
    // Built again when a new day begins.
    live(|| Some(html("", markup::hub_under(&strip(&store::arcade(), clock::today()), &mark))))
}

fn mark(entry: &Entry) -> Option<Mark> {
    let key = if entry.opens_daily {
        store::save_key(entry, &Setup::daily(entry, clock::today()))
    } else {
        store::own_save_key(entry)
    };
    if storage::load::<Save>(&key).is_some_and(|save| save.is_in_progress()) {
        return Some(Mark::Continue);
    }
    let records = store::records(entry);
    let mode = records.last_mode()?;
    let ranking = (entry.ranking)(&entry.mode_options(mode));
    Some(Mark::Best(ranking.text(records.best(mode)?)))
}
