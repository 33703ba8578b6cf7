//! Which game a page opens with, and how the player gets another.

use leptos::prelude::*;
use web_sys::Event;

use super::Cabinet;
use crate::browser::{clock, effect, listen, storage};
use crate::play::stored::Unreadable;
use crate::play::{Options, Origin, Save, Setup, Wanted};
use crate::shell::{dialog, notices, router, store};

/// Past either of these, a game is not thrown away unasked.
const LONG_GAME_MOVES: usize = 20;
const LONG_GAME_MS: u32 = 45_000;

const NEW_DAY: &str = "A new day has begun, with a new daily.";

impl Cabinet {
    pub(super) fn open(self) {
        match self.inner().link.wanted.clone() {
            Wanted::Own(named) => self.open_own(&named),
            Wanted::Today => {
                self.open_linked(Setup::daily(self.entry, clock::today()));
                self.follow_the_date();
            }
            Wanted::Fixed(setup) => self.open_linked(setup),
            Wanted::Replay(which) => self.open_replay(which),
        }
        listen(&window(), "pagehide", move |_: Event| self.leave());
        on_cleanup(move || untrack(|| self.leave()));
    }

    fn leave(self) {
        self.drive(|driver| driver.flush());
        self.step_away();
    }

    pub(super) fn open_own(self, named: &Options) {
        let key = store::own_save_key(self.entry);
        let mut options = self.remembered_options();
        named.iter().for_each(|(name, value)| options.set(name, value));
        let options = options.completed(self.entry.options);
        if let Some(save) = storage::load::<Save>(&key).filter(|save| !save.over) {
            if named.iter().all(|(name, value)| save.options.find(name).is_none_or(|saved| saved == value)) {
                if self.resume(&key, &save) {
                    return;
                }
            } else if save.is_begun() {
                return self.deal_aside(options);
            }
        }
        self.deal(Setup { origin: Origin::Own, seed: clock::random_seed(), options });
    }

    fn open_linked(self, setup: Setup) {
        let key = store::save_key(self.entry, &setup);
        // A finished puzzle stays on show. A finished run gives way to another try.
        let save = storage::load::<Save>(&key).filter(|save| !(save.over && self.hooks().is_real_time));
        if save.is_some_and(|save| self.resume(&key, &save)) {
            return;
        }
        let first_try = setup.day().and_then(|day| store::records(self.entry).daily(day));
        if first_try.is_some_and(|result| result.status.is_over()) {
            notices::notify("You have finished this daily before, and that result stands.");
        }
        self.deal(setup);
    }

    fn resume(self, key: &str, save: &Save) -> bool {
        let restored = self.restore(save).map_err(|why| storage::set_aside(key, why)).is_ok();
        if restored && self.is_over() {
            self.show_ending();
        }
        restored
    }

    pub(super) fn restore(self, save: &Save) -> Result<(), Unreadable> {
        let (setup, driver) = save.setup(self.entry).zip(self.driver()).ok_or(Unreadable::Damaged)?;
        self.sit_down(&setup, Some(save));
        driver.restore(save, &setup)
    }

    pub(super) fn deal(self, setup: Setup) {
        self.sit_down(&setup, None);
        if let Some(driver) = self.driver() {
            driver.deal(setup);
        }
    }

    /// Deals under a link of its own, which leaves the player's own game where it is.
    fn deal_aside(self, options: Options) {
        router::redirect(
            &Setup { origin: Origin::Seeded, seed: clock::random_seed(), options }.address(self.entry),
        );
    }

    fn follow_the_date(self) {
        let opened_on = clock::today();
        effect(move || {
            if clock::today() != opened_on {
                notices::offer(NEW_DAY, "Play it", router::reopen);
            }
        });
        on_cleanup(|| notices::withdraw(NEW_DAY));
    }

    fn remembered_options(self) -> Options {
        let mut options = Options::default();
        for spec in self.entry.options {
            options.set(spec.key, &self.preference(&format!("option.{}", spec.key)));
        }
        options
    }

    /// A new deal with the same options.
    pub fn new_game(self) {
        self.new_game_with(&[]);
    }

    /// A new deal with some options changed, which are remembered. It asks first if much would be lost.
    pub fn new_game_with(self, changes: &[(&str, &str)]) {
        let mut options = self.remembered_options();
        let setup = self.setup();
        // A daily's options are not the player's choice.
        let kept = setup.options.iter().filter(|_| setup.day().is_none());
        let is_offered = |name: &str| self.entry.options.iter().any(|spec| spec.key == name && spec.offered);
        for (name, value) in kept.filter(|(name, _)| is_offered(name)).chain(changes.iter().copied()) {
            options.set(name, value);
        }
        let options = options.completed(self.entry.options);
        if setup.origin == Origin::Own && self.is_long_game() {
            let text = "The game in progress will be lost, and counts as played.";
            dialog::confirm("Start a new game?", text, "Start over", move || self.replace_game(&options));
        } else {
            self.replace_game(&options);
        }
    }

    fn is_long_game(self) -> bool {
        self.current_save().filter(Save::is_in_progress).is_some_and(|save| {
            let moves = if save.ticks > 0 { 0 } else { save.moves.split(' ').count() };
            moves >= LONG_GAME_MOVES || save.tally.ms >= LONG_GAME_MS
        })
    }

    fn replace_game(self, options: &Options) {
        for spec in self.entry.options.iter().filter(|spec| spec.offered) {
            let key = format!("option.{}", spec.key);
            let remembered = spec.check(&self.preference(&key)).unwrap_or_else(|| spec.default.to_owned());
            if let Some(value) = options.find(spec.key).filter(|value| *value != remembered) {
                self.set_preference(&key, value);
            }
        }
        let own_key = store::own_save_key(self.entry);
        if self.setup().origin == Origin::Own && !self.is_watching() {
            self.give_up();
            if self.inner().link.is_plain() {
                return self.deal(Setup {
                    origin: Origin::Own,
                    seed: clock::random_seed(),
                    options: options.clone(),
                });
            }
        } else if storage::load::<Save>(&own_key).is_some_and(|save| save.is_in_progress()) {
            return self.deal_aside(options.clone());
        }
        storage::remove(&own_key);
        router::go(&self.entry.home());
    }

    /// Deals afresh after `amend_option`, in place of a game that does not count as played.
    pub fn deal_again(self) {
        self.deal(self.setup());
    }

    /// The same seed or link again, from its start.
    pub fn retry(self) {
        self.give_up();
        self.deal(self.setup());
    }

    /// What `Play again` does. A run under a link is there to be beaten, so it is dealt again.
    pub(super) fn play_again(self) {
        if self.hooks().is_real_time && self.setup().origin != Origin::Own {
            self.retry();
        } else {
            self.new_game();
        }
    }
}
