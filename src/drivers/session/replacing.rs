//! The ways from the game in hand to another: a new game, other options, another try.

use std::rc::Rc;

use leptos::prelude::*;

use super::sitting::WAY_BACK;
use super::{Session, put};
use crate::browser::{navigation, notices};
use crate::drivers::deal::NoDeal;
use crate::play::{Options, Origin, Wanted};
use crate::progress::{Arrival, NewGame, Opening, Sitting};

impl Session {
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
    pub(in crate::drivers) fn try_again(self) {
        let rules = self.driver().map_or(0, |driver| driver.rules());
        if let Some(again) = self.tell(|sitting, progress, now| sitting.try_again(progress, rules, now)) {
            self.clear_for(&self.setup());
            self.seat(again, false);
        }
    }

    /// Whether `carry_on` keeps the deal. A run under a link is there to be beaten.
    pub fn is_dealt_again(self) -> bool {
        self.is_real_time() && self.setup().origin != Origin::Own
    }

    /// What the result card's first button does.
    pub fn carry_on(self) {
        if self.can_go_on() {
            self.drive(|driver| driver.go_on());
        } else if self.is_dealt_again() {
            self.try_again();
            self.deal_again();
        } else {
            self.new_game();
        }
    }

    pub(in crate::drivers) fn go_without_deal(self, why: NoDeal) {
        match why {
            NoDeal::Nonsense(notice) if self.setup().origin != Origin::Own => {
                notices::notify(&notice);
                self.open_wanted(&Wanted::Own(Options::default()), Arrival::Visit, false);
            }
            NoDeal::Cancelled => {}
            trouble => self.inner().trouble.set(Some(trouble)),
        }
    }
}
