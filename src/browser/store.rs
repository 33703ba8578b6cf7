//! This page's one `Progress`, and word of what other tabs do to it.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use web_sys::Event;

use super::storage::BrowserStorage;
use super::{clock, lasting, listen, navigation, notices, on_demand};
use crate::play::{Entry, Rng};
use crate::progress::{Progress, Trouble, Unreadable};

const BLOCKED: &str = "This browser blocks storage, so progress lasts only until you close the page.";
const FULL: &str = "Storage is full, so new progress lasts only until you close the page.";

thread_local! {
    static GAMES: Cell<&'static [Entry]> = const { Cell::new(&[]) };
    static PROGRESS: RefCell<Progress> = {
        let rng = Rng::stream(clock::random_seed(), clock::random_seed());
        RefCell::new(Progress::new(Box::new(BrowserStorage::default()), GAMES.get(), rng))
    };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Call it before anything else here.
pub fn start(games: &'static [Entry]) {
    GAMES.set(games);
    let refresh = |_: Event| {
        change(Progress::refresh);
        leptos::task::spawn_local(async { _ = settle().await });
    };
    listen(&window(), "storage", refresh);
    // A page that was frozen or in the back-forward cache has missed its `storage` events.
    listen(&window(), "pageshow", refresh);
    listen(&document(), "visibilitychange", refresh);
}

/// The catalog, for code that may not import it.
pub fn games() -> &'static [Entry] {
    GAMES.get()
}

/// Uses the progress, and then tells the player of any trouble with storage.
pub fn with<T>(act: impl FnOnce(&mut Progress) -> T) -> T {
    let result = PROGRESS.with_borrow_mut(act);
    tell_troubles();
    result
}

/// Like `with`, for a reader that is to run again when another tab, or `change`, has written.
pub fn read<T>(read: impl FnOnce(&mut Progress) -> T) -> T {
    track();
    with(read)
}

/// Like `with`, for a change that this page's readers are to show.
pub fn change<T>(change: impl FnOnce(&mut Progress) -> T) -> T {
    let (result, is_short_of_room) = with(|progress| (change(progress), progress.is_short_of_room()));
    if !is_short_of_room {
        notices::withdraw(FULL);
    }
    CHANGED.with(ArcTrigger::notify);
    result
}

pub fn track() {
    CHANGED.with(|changed| lasting(changed).track());
}

/// Takes in what there is to merge, whose code few visits need. False if that did not arrive.
pub async fn settle() -> bool {
    if !with(|progress| progress.has_something_to_merge()) {
        return true;
    }
    on_demand!(merging: fn(&mut Progress), Progress::merge_pending)().await.map(change).is_some()
}

fn tell_troubles() {
    for trouble in PROGRESS.with_borrow_mut(Progress::take_troubles) {
        match trouble {
            Trouble::Blocked => notices::notify(BLOCKED),
            Trouble::Full => notices::offer(FULL, "Make room", || navigation::go("settings/")),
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
