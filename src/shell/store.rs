//! This page's one `Progress`, and word of what other tabs do to it.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::Event;

use super::{notices, router};
use crate::browser::storage::BrowserStorage;
use crate::browser::{clock, listen};
use crate::games::catalog::GAMES;
use crate::play::Rng;
use crate::progress::{Progress, Trouble, Unreadable};

const BLOCKED: &str = "This browser blocks storage, so progress lasts only until you close the page.";
const FULL: &str = "Storage is full, so new progress lasts only until you close the page.";

thread_local! {
    static PROGRESS: RefCell<Progress> = {
        let rng = Rng::stream(clock::random_seed(), clock::random_seed());
        RefCell::new(Progress::new(Box::new(BrowserStorage::default()), GAMES, rng))
    };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Uses the progress, and then tells the player of any trouble with storage.
pub(crate) fn with<T>(act: impl FnOnce(&mut Progress) -> T) -> T {
    let result = PROGRESS.with_borrow_mut(act);
    tell_troubles();
    result
}

/// Like `with`, for a reader that is to run again when another tab, or `change`, has written.
pub(crate) fn read<T>(read: impl FnOnce(&mut Progress) -> T) -> T {
    track();
    with(read)
}

/// Like `with`, for a change that this page's readers are to show.
pub(crate) fn change<T>(change: impl FnOnce(&mut Progress) -> T) -> T {
    let (result, is_short_of_room) = with(|progress| (change(progress), progress.is_short_of_room()));
    if !is_short_of_room {
        notices::withdraw(FULL);
    }
    CHANGED.with(ArcTrigger::notify);
    result
}

pub(crate) fn track() {
    CHANGED.with(ArcTrigger::track);
}

/// A page that was frozen or in the back-forward cache has missed its `storage` events.
pub(super) fn follow_other_tabs() {
    let refresh = |_: Event| change(Progress::refresh);
    listen(&window(), "storage", refresh);
    listen(&window(), "pageshow", refresh);
    listen(&document(), "visibilitychange", refresh);
}

fn tell_troubles() {
    for trouble in PROGRESS.with_borrow_mut(Progress::take_troubles) {
        match trouble {
            Trouble::Blocked => notices::notify(BLOCKED),
            Trouble::Full => notices::offer(FULL, "Make room", || router::go("settings/")),
            Trouble::SetAside(what, why) => {
                let cause = match why {
                    Unreadable::Damaged => "it is damaged",
                    Unreadable::Newer => "it comes from a newer version of Freeplay",
                };
                notices::notify(&format!("Set aside, as {cause}: the {what}. Everything else is kept."));
            }
        }
    }
}
