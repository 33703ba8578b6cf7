//! The shelf of games, with the player's progress on it.

use leptos::prelude::*;

use super::controls::{html, live};
use super::markup::{self, Mark};
use super::store;
use super::strip::strip;
use crate::browser::{clock, storage};
use crate::play::{Entry, Save, Setup};

pub fn view() -> AnyView {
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
