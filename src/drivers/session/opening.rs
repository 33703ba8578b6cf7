//! Puts on the page the game that `Progress` says it is to show.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::Event;

use super::session::{Session, put};
use super::sitting::WAY_BACK;
use crate::browser::{clock, effect, listen, navigation, notices, store};
use crate::play::{Options, Origin, Setup, Status, Wanted};
use crate::progress::arcade::daily_text;
use crate::progress::{Arrival, CatchUp, NewGame, Opening, Save, Sitting};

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
    fn take(self, opening: Opening, is_following: bool) -> bool {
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
    pub(super) fn catch_up(self) -> bool {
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

    /// A new deal with the same options. It asks first if much would be lost, and else can be undone.
    pub fn new_game(self) {
        self.drive(|driver| driver.flush());
        if self.catch_up() {
            return;
        }
        if self.tell(|sitting, _, _| sitting.new_game_must_ask()) == Some(true) {
            self.inner().on_question.borrow().iter().for_each(|ask| ask());
        } else {
            self.give_up();
        }
    }

    /// `ask` is to put the question, and to call `give_up` on a yes.
    pub fn on_question(self, ask: impl Fn() + 'static) {
        self.inner().on_question.replace(Some(Rc::new(ask)));
    }

    pub fn on_caught_up(self, tell: fn()) {
        self.inner().on_caught_up.set(Some(tell));
    }

    /// Like `new_game`, but it never asks, and so can always be undone.
    pub fn new_game_at_once(self) {
        self.drive(|driver| driver.flush());
        if !self.catch_up() {
            self.replace_game(self.tell(Sitting::new_game_unasked));
        }
    }

    pub fn give_up(self) {
        self.replace_game(self.tell(Sitting::new_game));
    }

    fn replace_game(self, new: Option<NewGame>) {
        let Some(NewGame { opening, way_back }) = new else { return };
        self.move_on(opening);
        if let Some(address) = way_back {
            notices::offer(WAY_BACK, "Bring it back", move || navigation::redirect(&address));
        }
    }

    /// A game with other options, which are remembered. The game in hand stays under Continue.
    pub fn change_options(self, changes: &[(&str, &str)]) {
        self.drive(|driver| driver.flush());
        if let Some(Some(opening)) =
            self.tell(|sitting, progress, now| sitting.change_options(progress, changes, now))
        {
            self.move_on(opening);
        }
    }

    /// For a deal that could not be made: a game with another option, which is not remembered.
    pub fn make_do(self, key: &str, value: &str) {
        match self.tell(|sitting, progress, _| sitting.make_do(progress, key, value)).flatten() {
            Some(opening) => self.move_on(opening),
            None => {
                self.amend_option(key, value);
                self.deal_again();
            }
        }
    }

    /// The player's own game belongs under its plain address.
    fn move_on(self, opening: Opening) {
        if !self.inner().link.is_plain() && !matches!(opening, Opening::Go(_)) {
            navigation::go(&self.entry.home());
        } else if !self.take(opening, false) {
            self.open_wanted(&Wanted::Own(Options::default()), Arrival::Visit, false);
        }
    }

    /// Leaves for the review of the game in hand. Before its end, that is help.
    pub fn open_review(self) {
        if !self.is_over() && !self.is_assisted() {
            self.count_hint();
        }
        if let Some(address) = self.tell(|sitting, _, _| sitting.save().review_address(self.entry)) {
            navigation::go(&address);
        }
    }

    /// Deals the game in hand afresh: after a failure, or after `amend_option`.
    pub fn deal_again(self) {
        let inner = self.inner();
        if let Some(driver) = self.driver().filter(|_| !self.catch_up()) {
            put(inner.status, None);
            put(inner.trouble, None);
            driver.deal(self.setup());
        }
    }

    /// Makes ready for another try at the deal that has just ended.
    pub(super) fn try_again(self) {
        let rules = self.driver().map_or(0, |driver| driver.rules());
        if let Some(again) = self.tell(|sitting, progress, now| sitting.try_again(progress, rules, now)) {
            self.clear_for(&self.setup());
            self.seat(again, false);
        }
    }

    /// What the result card's first button does. A run under a link is there to be beaten, so it is dealt again.
    pub fn carry_on(self) {
        if self.can_go_on() {
            self.drive(|driver| driver.go_on());
        } else if self.is_real_time() && self.setup().origin != Origin::Own {
            self.try_again();
            self.deal_again();
        } else {
            self.new_game();
        }
    }
}
