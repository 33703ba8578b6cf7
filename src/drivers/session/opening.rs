//! Puts on the page the game that `Progress` says it is to show.

use leptos::prelude::*;
use web_sys::Event;

use super::Session;
use super::sitting::WAY_BACK;
use crate::browser::{clock, effect, listen, navigation, notices, store};
use crate::play::{Options, Origin, Setup, Status, Wanted};
use crate::progress::arcade::daily_text;
use crate::progress::{Arrival, CatchUp, Opening, Save, Sitting};

const NEW_DAY: &str = "A new day has begun, with a new daily.";
const CAUGHT_UP: &str = "This game has changed in another tab.";

impl Session {
    /// Seats the player at the game that the address asks for.
    pub fn open(self) {
        let inner = self.inner();
        inner.has_player.set(true);
        if inner.link.wanted == Wanted::Today {
            self.follow_the_date();
        }
        if !self.opening_for_rival().is_some_and(|opening| self.take(opening, false)) {
            self.open_wanted(&inner.link.wanted, inner.arrival, false);
        }
        self.follow_rival();
        effect(move || {
            store::track();
            if !document().hidden() {
                untrack(|| self.follow_other_tabs());
            }
        });
        listen(&document(), "visibilitychange", move |_: Event| {
            self.wind_clock();
            if document().hidden() {
                self.leave();
            }
        });
        listen(&window(), "pagehide", move |_: Event| self.leave());
        on_cleanup(move || {
            untrack(|| self.leave());
            // The next page can be there already.
            store::change(|_| ());
            // `New game` can itself be what leads to the next page.
            if self.inner().sitting.borrow().as_ref().is_none_or(Sitting::is_in_hand) {
                notices::withdraw(WAY_BACK);
            }
        });
    }

    fn leave(self) {
        self.drive(|driver| driver.flush());
        self.step_away();
    }

    pub(super) fn open_wanted(self, wanted: &Wanted, arrival: Arrival, is_following: bool) {
        // A save that does not play is set aside, and the next takes its turn.
        while !self
            .take(store::with(|it| it.open(self.entry, wanted, arrival, clock::moment())), is_following)
        {
        }
    }

    /// False if it was a save that does not play.
    pub(super) fn take(self, opening: Opening, is_following: bool) -> bool {
        match opening {
            Opening::Resume(save) => return self.resume(*save, is_following),
            Opening::Deal(setup) => self.deal(setup, is_following),
            Opening::Go(address) => navigation::redirect(&address),
        }
        true
    }

    fn resume(self, save: Save, is_following: bool) -> bool {
        let Some(driver) = self.driver() else { return true };
        self.clear_for(&save.setup(self.entry));
        if let Err(why) = driver.restore(&save) {
            store::with(|progress| progress.reject(self.entry, &save, why));
            return false;
        }
        let position = driver.position();
        self.seat(
            store::with(|progress| Sitting::resume(progress, self.entry, save, &position)),
            is_following,
        );
        self.show_ending(false);
        true
    }

    fn deal(self, setup: Setup, is_following: bool) {
        let Some(driver) = self.driver() else { return };
        self.clear_for(&setup);
        let (entry, rules, now) = (self.entry, driver.rules(), clock::moment());
        self.seat(store::with(|it| Sitting::new(it, entry, setup.clone(), rules, now)), is_following);
        if let Some(daily) =
            setup.day().and_then(|day| store::with(|it| it.records(entry)).finished_daily(day))
        {
            let result = daily_text(entry, &daily);
            notices::notify(&format!(
                "You have finished this daily before, and that result stands: {result}."
            ));
        }
        driver.deal(setup);
    }

    /// A run that is under way goes on: it meets the other tab's when it is next stored.
    fn follow_other_tabs(self) {
        if !(self.is_real_time() && self.is_live() && self.status() == Some(Status::Playing)) {
            self.catch_up();
        }
        self.show_best();
    }

    /// Says whether another tab had changed the game, which the page now shows as it is.
    pub(in crate::drivers) fn catch_up(self) -> bool {
        let news = self.tell(|sitting, progress, _| sitting.catch_up(progress)).unwrap_or(CatchUp::Nothing);
        let setup = self.inner().setup.get_untracked();
        let wanted =
            if setup.origin == Origin::Own { Wanted::Own(Options::default()) } else { Wanted::Fixed(setup) };
        match news {
            CatchUp::Nothing => return false,
            CatchUp::Follow(save) if self.resume((*save).clone(), true) => {}
            CatchUp::Follow(_) | CatchUp::Reopen => self.open_wanted(&wanted, Arrival::Visit, true),
        }
        self.inner().on_caught_up.get().into_iter().for_each(|tell| tell());
        notices::notify(CAUGHT_UP);
        true
    }

    fn follow_the_date(self) {
        let opened_on = clock::today();
        effect(move || {
            if clock::today() != opened_on {
                notices::offer(NEW_DAY, "Play it", navigation::reopen);
            }
        });
        on_cleanup(|| notices::withdraw(NEW_DAY));
    }

    pub fn on_caught_up(self, tell: fn()) {
        self.inner().on_caught_up.set(Some(tell));
    }
}
