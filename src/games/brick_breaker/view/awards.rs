//! Keeps the stars and the wall scores that a player earns. A replay has no player, and earns none.

use leptos::prelude::*;

use super::super::rules::BrickBreaker;
use super::super::stars::marks_of;
use crate::browser::{effect, notices, store};
use crate::drivers::{Session, TickDriver};
use crate::play::text::counted;

/// A wall has just been cleared.
pub fn celebrate(session: Session, game: &BrickBreaker) {
    if let Some(award) = game.latest_award().filter(|_| session.has_player()) {
        keep(session, game);
        notices::announce(&format!("Wall cleared: {}.", counted(award.stars, "star", "stars")));
    }
}

/// A run that was saved before there were stars has earned them all the same.
pub fn keep_those_of_resumed_runs(driver: TickDriver<BrickBreaker>) {
    let session = driver.session;
    effect(move || {
        if session.status().is_some() && session.has_player() && !session.is_following() {
            driver.with(|game| untrack(|| keep(session, game)));
        }
    });
}

fn keep(session: Session, game: &BrickBreaker) {
    store::with(|progress| progress.raise_marks(session.entry, &marks_of(&game.awards)));
}
