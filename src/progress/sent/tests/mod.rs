//! Challenges in every game, from the sender's save to the friend's check.

mod checks;
mod lengths;
mod links;
mod players;
mod smoothing;

use super::{Fault, Sender, Sent, SentRun, Smoother};
use crate::games::brick_breaker::rules::BrickBreaker;
use crate::games::catalog::GAMES;
use crate::games::tetris::round::Round;
use crate::play::challenge::Challenge;
use crate::play::smoothing::smoothed;
use crate::play::{Day, Entry, Link, Setup, Wanted};
use crate::progress::Save;
use crate::progress::tests::rules::referee_of;

const ROOT: &str = "https://someone.github.io/freeplay/";

/// From an address relative to the site's root, which must name a deal.
fn opened(address: &str) -> (&'static Entry, Setup, Option<Challenge>) {
    let (id, query) = address.split('#').next().unwrap().split_once("/?").unwrap();
    let entry = GAMES.iter().find(|entry| entry.id == id).unwrap();
    let link = Link::read(entry, query, Day(20_521));
    assert_eq!(link.notices, [""; 0]);
    let Wanted::Fixed(setup) = link.wanted else { panic!("{address} names no deal") };
    (entry, setup, link.beat)
}

fn claim_of(entry: &Entry, save: &Save) -> Challenge {
    Challenge::of(&save.outcome(entry), save.ranking(entry)).unwrap()
}

fn address_of(entry: &Entry, save: &Save) -> String {
    format!("{ROOT}{}&beat={}", save.setup(entry).address(entry), claim_of(entry, save).write())
}

/// As the games' pages provide them.
fn smoother_of(entry: &Entry) -> Option<Smoother> {
    match entry.id {
        "brick-breaker" => Some(Smoother(smoothed::<BrickBreaker>)),
        "tetris" => Some(Smoother(smoothed::<Round>)),
        _ => None,
    }
}

fn ana() -> Sender {
    Sender { name: "Ana".to_owned(), mark: 48_213 }
}

fn sent(save: &Save) -> Sent {
    Sent { sender: ana(), run: Ok(SentRun::of(save)) }
}

/// What the friend's page makes of a link: it deals by the query alone.
pub fn checked(link: &str) -> Result<Save, Fault> {
    let (entry, setup, claim) = opened(link.trim_start_matches(ROOT));
    let run = Sent::read(link.split_once('#').map_or("", |(_, fragment)| fragment)).run?;
    run.check(entry, &setup, &players::deal(entry, &setup), referee_of(entry), claim.unwrap())
}

/// A link's run with its data changed and a check to match, so that the change reaches the unpacking.
pub fn resealed(link: &str, change: &mut dyn FnMut(&str) -> String) -> String {
    super::packing::sealed(&change(link.rsplit('.').nth(1).unwrap()))
}
