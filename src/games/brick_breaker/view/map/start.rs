//! What picking a wall does: it always leads to that wall's first serve, and loses no run.

use leptos::prelude::*;

use crate::browser::{clock, navigation, store};
use crate::components::dialog;
use crate::drivers::Session;
use crate::play::{Options, Origin, Setup};

/// `index` is the wall's place in `LEVELS`.
pub fn from_wall(session: Session, index: usize) {
    let (entry, level) = (session.entry, (index + 1).to_string());
    let changes = [("order", "classic"), ("level", level.as_str())];
    let options = Options::from_pairs(&changes);
    let is_chosen = untrack(|| session.mode()) == entry.mode(&options);
    // A change of options would take up such a run again, and that may be walls further on.
    let is_waiting = || {
        let (unfinished, mode) = (store::with(|progress| progress.unfinished()), entry.mode_label(&options));
        unfinished.iter().any(|run| run.entry == entry && run.mode == mode)
    };
    dialog::close();
    if is_chosen && !untrack(|| session.is_begun()) {
        return;
    }
    if is_chosen {
        session.new_game();
    } else if is_waiting() {
        navigation::go(&Setup::fresh(entry, Origin::Seeded, clock::random_seed(), &options).address(entry));
    } else {
        session.change_options(&changes);
    }
}
