//! The history under a daily: however many are played in a row, one step back is their day's sheet.

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;
use leptos_router::location::State;
use web_sys::{Event, MouseEvent};

use super::{listen, navigation};

/// Whether the entry before this one is `sheet`. A daily's entry has that address as its state.
fn follows(sheet: &str) -> bool {
    window()
        .history()
        .and_then(|it| it.state())
        .is_ok_and(|state| state.as_string().as_deref() == Some(sheet))
}

/// Any other click opens a tab or a window.
pub fn stays_in_this_tab(click: &MouseEvent) -> bool {
    !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key())
}

/// For a click on a link that replaces the current entry: sees to it that this entry follows `sheet`.
pub fn lead_from(sheet: &str, click: &MouseEvent) -> Option<()> {
    if stays_in_this_tab(click) && !follows(sheet) {
        navigation::rename(sheet);
        window().history().ok()?.push_state(&sheet.into(), "").ok()?;
    }
    Some(())
}

/// For a click on a link to `sheet`: steps back if that is where the player came from.
pub fn return_to(sheet: &str, click: &MouseEvent) {
    if stays_in_this_tab(click) && follows(sheet) && window().history().and_then(|it| it.back()).is_ok() {
        click.prevent_default();
    }
}

/// The router adds no entry for the address that it last went to, and misses a step back from an entry that
/// it has replaced. So it is told of every step. Call it once, inside the router.
pub fn keep_router_in_step() {
    let navigate = use_navigate();
    listen(&window(), "popstate", move |_: Event| {
        let location = window().location();
        let address =
            [location.pathname(), location.search(), location.hash()].map(Result::unwrap_or_default);
        let state = State::new(window().history().and_then(|it| it.state()).ok());
        navigate(&address.concat(), NavigateOptions { resolve: false, replace: true, scroll: false, state });
    });
}
