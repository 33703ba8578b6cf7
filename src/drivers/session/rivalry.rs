//! Whether the game in hand has a rival, and what is known of them.

use std::cell::Cell;

use leptos::prelude::*;

use super::meeting::{RACING, meet};
use super::{Session, put};
use crate::browser::patience::patiently;
use crate::browser::{effect, navigation, notices, on_demand, store};
use crate::drivers::rival::{Check, Rival, Who};
use crate::play::challenge::Challenge;
use crate::play::{Entry, Link, Origin, Ranking, Wanted};
use crate::progress::friends::Received;
use crate::progress::sent::{Sender, Sent};
use crate::progress::{self, Opening, Referee, Save};

const NOT_LOADED: &str = "The rival’s game could not be loaded. Check your connection.";

#[derive(Default)]
pub(super) struct Rivalry {
    pub rival: RwSignal<Option<Rival>>,
    /// Why the rival's result is not checked, or what else there is to know of it.
    pub remark: RwSignal<String>,
    /// With its `#`.
    pub fragment: String,
    pub referee: Option<Referee>,
    pub races_best: RwSignal<bool>,
    /// A friend is met once, however often the deal is played.
    pub has_met_friend: Cell<bool>,
}

impl Rivalry {
    /// Only a link that fixes a ranked deal can carry a challenge.
    pub fn new(entry: &Entry, link: &Link, fragment: &str, races_best: bool, referee: Referee) -> Rivalry {
        let is_ranked = |setup| progress::ranking_of(entry, setup) != Ranking::Unranked;
        let claim = link.beat.filter(|_| matches!(&link.wanted, Wanted::Fixed(setup) if is_ranked(setup)));
        let check = if Sent::has_run(fragment) { Check::Pending } else { Check::NoRun };
        let name = Sender::read(fragment).name;
        // A race whose deal was refused would lead to that deal again, for ever.
        let can_race = match link.wanted {
            Wanted::Replay(_) => false,
            Wanted::Own(_) => link.notices.is_empty(),
            _ => true,
        };
        let friend = |result| Rival { who: Who::Friend, name, result, check, run: None };
        Rivalry {
            rival: RwSignal::new(claim.map(friend)),
            remark: RwSignal::default(),
            fragment: fragment.to_owned(),
            referee: Some(referee),
            races_best: RwSignal::new(races_best && claim.is_none() && can_race),
            has_met_friend: Cell::new(false),
        }
    }
}

impl Session {
    pub fn rival(self) -> Option<Rival> {
        self.inner().rivalry.rival.get()
    }

    /// The rival, unless that is the player's own best.
    pub fn friend(self) -> Option<Rival> {
        self.rival().filter(|rival| rival.who == Who::Friend)
    }

    /// Whether a rival's run is here or on its way, so that room can be kept for its ghost.
    pub fn expects_rival(self) -> bool {
        let is_coming = |rival: Rival| matches!(rival.check, Check::Pending | Check::Passed);
        self.inner().rivalry.races_best.get() || self.rival().is_some_and(is_coming)
    }

    /// The rival's result.
    pub fn challenge(self) -> Option<Challenge> {
        self.rival().map(|rival| rival.result)
    }

    /// Why the rival's result is not checked, or what else there is to know of it. It can be empty.
    pub fn remark_on_rival(self) -> String {
        self.inner().rivalry.remark.get()
    }

    /// The name that the link gives, which a word of a friend's choosing can come with too. It can be empty.
    pub fn sender_name(self) -> String {
        Sender::read(&self.inner().rivalry.fragment).name
    }

    /// Each friend's best on this deal, the best first.
    pub fn received(self) -> Vec<Received> {
        let setup = self.setup();
        store::read(|progress| progress.received(self.entry, &setup))
    }

    /// The game in hand. Not reactive.
    pub fn own_game(self) -> Option<Save> {
        self.inner().sitting.borrow().as_ref().map(|sitting| sitting.save().clone())
    }

    /// Where `Race my best` leads, if this mode's best run is kept.
    pub fn race_address(self) -> Option<String> {
        let (mode, _) = (self.mode(), self.best());
        store::read(|progress| progress.race_address(self.entry, &mode))
    }

    /// The game that a rival calls for, in place of the one that the address would otherwise open.
    pub(super) fn opening_for_rival(self) -> Option<Opening> {
        let (entry, inner) = (self.entry, self.inner());
        match &inner.link.wanted {
            wanted if inner.rivalry.races_best.get() => {
                let opening = store::with(|progress| progress.open_race(entry, wanted, inner.arrival));
                if opening.is_none() {
                    notices::notify("There is no best game to race yet.");
                }
                opening.or(Some(Opening::Go(entry.home())))
            }
            Wanted::Fixed(setup) if self.rival().is_some() && !inner.rivalry.fragment.is_empty() => {
                store::with(|progress| progress.open_finished(entry, setup, inner.arrival))
            }
            _ => None,
        }
    }

    /// Looks for the rival of each game that comes to hand, once that is dealt.
    pub(super) fn follow_rival(self) {
        let mut met_in = None;
        effect(move || {
            let attempt = self.status().and_then(|_| self.attempt());
            if attempt.is_some() && std::mem::replace(&mut met_in, attempt) != attempt {
                untrack(|| self.look_for_rival());
            }
        });
        on_cleanup(|| notices::withdraw(NOT_LOADED));
    }

    fn look_for_rival(self) {
        let (inner, Some(game)) = (self.inner(), self.own_game()) else { return };
        let Rivalry { rival, races_best, has_met_friend, .. } = &inner.rivalry;
        // A link whose deal cannot be made gives way to the player's own game.
        if game.origin == Origin::Own {
            put(*rival, None);
            return;
        }
        if self.rival().is_none() && self.preference(RACING) == game.attempt().to_string() {
            races_best.set(true);
        }
        // Continue leads to a deal's plain address, and the friend who sent it is waiting there.
        let was_challenged = || store::with(|it| it.last_received(self.entry, &self.setup())).is_some();
        let has_friend = self.rival().is_some() || (game.is_begun() && was_challenged());
        if !races_best.get() && (!has_friend || has_met_friend.get()) {
            return;
        }
        let code = on_demand!(rival: fn(Session), meet);
        self.spawn(async move {
            match patiently(code()).await {
                Some(meet) => untrack(|| meet(self)),
                None => notices::offer(NOT_LOADED, "Retry", navigation::reopen),
            }
        });
    }
}
