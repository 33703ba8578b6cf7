//! A card that has no room for everything puts its figures on its back, so that it never needs scrolling.

use leptos::html::Section;
use leptos::prelude::*;
use web_sys::Event;

use crate::browser::{Tasks, Timer, effect, listen};
use crate::drivers::Session;

const FOLDED: &str = "data-folded";
/// A board that is fitted to a new window can add a button below the card, or take one away.
const SETTLED_MS: u32 = 100;

/// Only the laid-out card can tell: its height goes by the game, the rivals and the size of the text.
pub fn fold_to_fit(session: Session, card: NodeRef<Section>) {
    let fit = move || {
        if let Some(card) = card.get_untracked() {
            let _ = card.remove_attribute(FOLDED);
            let _ = card.toggle_attribute_with_force(FOLDED, card.scroll_height() > card.client_height() + 1);
        }
    };
    let (tasks, settling) = (Tasks::default(), Timer::default());
    effect(move || {
        let _ = (card.get(), session.rival(), session.received());
        // Once the comparison has followed.
        tasks.spawn(async move { fit() });
    });
    listen(&window(), "resize", move |_: Event| {
        fit();
        settling.after(SETTLED_MS, fit);
    });
}
