//! Finds the rival's run and plays it through the rules. Its code is fetched only where there is a rival.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Session, put};
use crate::browser::{clock, navigation, notices, store};
use crate::drivers::rival::{Check, Rival, Who};
use crate::play::challenge::{Challenge, Opponent};
use crate::progress::friends::Received;
use crate::progress::sent::{Fault, Sent};
use crate::progress::{Arrival, Referee, Save};

/// The preference that holds the `attempt` of the latest game that raced the best.
pub(super) const RACING: &str = "racing";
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
    } else if !rivalry.has_met_friend.replace(true) {
        let friend = match session.challenge() {
            Some(claim) => Some(friend_in_link(session, &game, referee, claim)),
            None => last_friend(session, &game, referee),
        };
        put(rivalry.rival, friend);
        compare_with_standing_daily(session);
    }
}

/// Keeps the result, unless its own moves contradict it.
fn friend_in_link(session: Session, game: &Save, referee: Referee, claim: Challenge) -> Rival {
    let (entry, setup, inner) = (session.entry, session.setup(), session.inner());
    let Sent { sender, run } = Sent::read(&inner.rivalry.fragment);
    // The same challenge can have come whole before.
    let kept_run = || {
        let received = store::with(|progress| progress.received(entry, &setup));
        received.iter().find(|it| it.sender.is_same_as(&sender) && it.result == claim)?.run()
    };
    let checked = (run.or_else(|fault| kept_run().ok_or(fault)))
        .and_then(|run| Ok((run.check(entry, &setup, &game.deal, referee, claim)?, run)));
    let (check, received) = match &checked {
        Ok((_, run)) => (Check::Passed, Some(Received::checked(sender.clone(), claim, run))),
        Err(fault) if fault.refutes() => (Check::Failed, None),
        Err(_) => (Check::NoRun, Some(Received::new(sender.clone(), claim))),
    };
    if let Some(received) = received {
        store::change(|progress| progress.receive(entry, &setup, received, clock::moment()));
    }
    match &checked {
        Err(fault) if *fault != Fault::Absent => remark(session, fault.to_string()),
        _ if store::with(|progress| progress.is_own(entry, &setup, &sender)) => {
            remark(session, "This is your own challenge.".to_owned());
        }
        _ => {}
    }
    let run = checked.ok().map(|(save, _)| Arc::new(save));
    Rival { who: Who::Friend, name: sender.name, result: claim, check, run }
}

fn last_friend(session: Session, game: &Save, referee: Referee) -> Option<Rival> {
    let (entry, setup) = (session.entry, session.setup());
    let last = store::with(|progress| progress.last_received(entry, &setup))?;
    let run = last.run().and_then(|run| run.check(entry, &setup, &game.deal, referee, last.result).ok());
    let check = if run.is_some() { Check::Passed } else { Check::NoRun };
    Some(Rival {
        who: Who::Friend,
        name: last.sender.name,
        result: last.result,
        check,
        run: run.map(Arc::new),
    })
}

/// The banner's sheet keeps it, and a notice tells it on the first visit.
fn remark(session: Session, text: String) {
    if session.inner().arrival == Arrival::Visit {
        notices::notify(&text);
    }
    put(session.inner().rivalry.remark, text);
}

/// A daily's result outlasts its game, so there is a comparison even where no result card can show it.
fn compare_with_standing_daily(session: Session) -> Option<()> {
    let (day, rival) = (session.setup().day().filter(|_| !session.is_begun())?, session.rival()?);
    let daily = store::with(|progress| progress.records(session.entry)).finished_daily(day)?;
    let ours = Challenge::of(&daily.outcome(), session.ranking())?;
    notices::notify(&ours.against_whom(&rival.result, Opponent::Friend(&rival.name), session.scale()).1);
    Some(())
}

fn own_best(session: Session, game: &Save, referee: Referee) -> Option<Rival> {
    let (entry, raced) = (session.entry, navigation::tab_note(RACED).unwrap_or_default());
    let Some(best) = store::with(|progress| progress.best_to_race(entry, game, &raced, referee)) else {
        notices::notify("There is no earlier best on this deal to race.");
        session.set_preference(RACING, "");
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
