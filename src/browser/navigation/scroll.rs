//! Going back finds a page where it was left. The browser cannot see to that, as a page is built anew, later.

use std::cell::Cell;

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use web_sys::Event;

use super::{set_tab_note, tab_note};
use crate::browser::listeners::intercept;
use crate::browser::{FrameLoop, is_within, listen};

/// The links that count as going back.
const WAYS_BACK: &str = "a.back, a[href='./']";

thread_local! {
    static IS_GOING_BACK: Cell<bool> = const { Cell::new(false) };
}

/// Call it once, before the router starts, which builds the next page as soon as it hears of a step.
pub fn watch_steps() {
    intercept("popstate", |_: Event| IS_GOING_BACK.set(true));
    intercept("click", |click: Event| IS_GOING_BACK.set(is_within(&click, WAYS_BACK)));
    set_restoration("manual");
    // A reload is the browser's to restore.
    listen(&window(), "pagehide", |_: Event| set_restoration("auto"));
    listen(&window(), "pageshow", |_: Event| set_restoration("manual"));
}

/// How far down the page that is being built was left, if the player is going back to it.
pub fn left_at() -> Option<i32> {
    let location = IS_GOING_BACK.get().then(use_location)?;
    let key = key(&location.pathname.get_untracked(), &location.search.get_untracked());
    tab_note(&key)?.parse().ok()
}

/// Scrolls after the router has gone to the top, and before that is painted.
pub fn return_to(top: i32) {
    let frames = FrameLoop::default();
    frames.on_frame(move || {
        window().scroll_to_with_x_and_y(0.0, top.into());
        false
    });
    frames.wake();
}

/// For a page that scrolls: returns to where it was left, and notes where it is from now on.
pub fn keep_place() {
    if let Some(top) = left_at() {
        return_to(top);
    }
    listen(&window(), "scroll", |_: Event| _ = note_place());
    // The page may have changed its address since it was last scrolled.
    intercept("click", |_: Event| _ = note_place());
}

fn note_place() -> Option<()> {
    let (location, top) = (window().location(), window().scroll_y().ok()?.round() as i32);
    set_tab_note(&key(&location.pathname().ok()?, &location.search().ok()?), &top.to_string())
}

fn key(path: &str, query: &str) -> String {
    format!("freeplay:scroll:{path}?{}", query.trim_start_matches('?'))
}

fn set_restoration(mode: &str) {
    if let Ok(history) = window().history() {
        _ = js_sys::Reflect::set(&history, &"scrollRestoration".into(), &mode.into());
    }
}
