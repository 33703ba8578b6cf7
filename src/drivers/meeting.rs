//! Finds the rival's run and plays it through the rules. Its code is fetched only where there is a rival.

use std::sync::Arc;

use super::rival::{Check, RACING, Rival, Who};
use super::session::{Session, put};
use crate::browser::{navigation, notices, store};
use crate::play::challenge::Challenge;
use crate::progress::{Referee, Save};

/// The best that this tab last raced, which outlives the replay of it once it is beaten.
const RACED: &str = "freeplay:raced";

pub(super) fn meet(session: Session) {
    let rivalry = &session.inner().rivalry;
    let (Some(game), Some(referee), Some(_)) = (session.own_game(), rivalry.referee, session.status()) else {
        return;
    };
    if rivalry.races_best.get() {
        let best = own_best(session, &game, referee);
        put(rivalry.races_best, best.is_some());
        put(rivalry.rival, best);
    }
}

fn own_best(session: Session, game: &Save, referee: Referee) -> Option<Rival> {
    let (entry, raced) = (session.entry, navigation::tab_note(RACED).unwrap_or_default());
    let Some(best) = store::with(|progress| progress.best_to_race(entry, game, &raced, referee)) else {
        notices::notify("There is no earlier best on this deal to race.");
        return None;
    };
    navigation::set_tab_note(RACED, &best.text());
    if !session.is_following() {
        session.set_preference(RACING, &game.attempt().to_string());
    }
    let result = Challenge::of(&best.outcome(entry), session.ranking())?;
    let run = Some(Arc::new(best));
    Some(Rival { who: Who::OwnBest, name: String::new(), result, check: Check::Passed, run })
}
