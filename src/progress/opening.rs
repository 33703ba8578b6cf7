//! Which game a page opens with, and how the player gets another.

use super::key::Key;
use super::save::{Place, slot_of};
use super::shelf::front;
use super::{Moment, Progress, Save, Sitting};
use crate::play::{Day, Entry, Link, Options, Origin, Purpose, Setup, Wanted};

/// The preference that holds the seed of the latest game with an option that the player only settled for.
const MAKESHIFT: &str = "makeshift";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Resume(Box<Save>),
    Deal(Setup),
    /// To an address relative to the site's root.
    Go(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrival {
    #[default]
    Visit,
    /// The page shows what it showed before, a result card included.
    Reload,
}

/// What `New game`, or a change of options, has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGame {
    pub opening: Opening,
    /// The address that brings back the game that was given up.
    pub way_back: Option<String>,
}

impl Progress {
    /// Once a friend's link has opened tomorrow's daily, its plain address does too: Continue, reviews and races lead there.
    pub fn read_link(&mut self, entry: &'static Entry, query: &str, today: Day) -> (Link, Purpose) {
        let tomorrow = Setup::daily(entry, today.plus(1));
        let was_sent_tomorrow = query.contains(&today.plus(1).to_string())
            && !(self.last_received(entry, &tomorrow).is_none()
                && self.games_in(entry, &slot_of(entry, &tomorrow)).is_empty());
        Link::read_with_purpose(entry, query, today, was_sent_tomorrow)
    }

    pub fn open(&mut self, entry: &'static Entry, wanted: &Wanted, arrival: Arrival, now: Moment) -> Opening {
        let mut linked = |setup: Setup| match self.front_of(entry, &slot_of(entry, &setup), arrival) {
            Some(save) => Opening::Resume(save.into()),
            None => Opening::Deal(setup),
        };
        match wanted {
            Wanted::Today => linked(Setup::daily(entry, now.day)),
            Wanted::Fixed(setup) => linked(setup.clone()),
            Wanted::Own(named) => self.open_own(entry, named, arrival),
            Wanted::Resume(attempt) => Opening::Go(
                self.bring_to_front(entry, *attempt, now).map_or(entry.home(), |it| it.address(entry)),
            ),
            Wanted::Replay(_) => Opening::Go(entry.home()),
        }
    }

    fn open_own(&mut self, entry: &'static Entry, named: &Options, arrival: Arrival) -> Opening {
        let mut options = self.remembered_options(entry);
        named.iter().for_each(|(name, value)| options.set(name, value));
        let suits = |save: &Save| {
            // A save can be older than an option.
            let its_options = save.options.completed(entry.options);
            named.iter().all(|(name, value)| its_options.find(name).is_none_or(|it| it == value))
        };
        match self.front_of(entry, "", arrival) {
            Some(save) if suits(&save) => Opening::Resume(save.into()),
            Some(save) if save.is_in_progress() => self.deal_aside(entry, &options),
            _ => self.deal_own(entry, &options),
        }
    }

    pub(super) fn front_of(&mut self, entry: &'static Entry, slot: &str, arrival: Arrival) -> Option<Save> {
        let records = self.records(entry);
        // One whose moves turn out to be unreadable is set aside, and the next takes its turn.
        loop {
            let heads = self.games_in(entry, slot);
            let attempt = front(&heads, &records, arrival == Arrival::Reload)?.notes.attempt;
            if let Some(save) = self.store.save(&Key::game(entry, attempt)) {
                return Some(save);
            }
        }
    }

    fn deal_own(&mut self, entry: &Entry, options: &Options) -> Opening {
        Opening::Deal(Setup::fresh(entry, Origin::Own, self.rng.next_u32(), options))
    }

    /// Deals under a link of its own, which leaves the player's own game where it is.
    fn deal_aside(&mut self, entry: &Entry, options: &Options) -> Opening {
        Opening::Go(Setup::fresh(entry, Origin::Seeded, self.rng.next_u32(), options).address(entry))
    }
}

impl Sitting {
    /// Whether `New game` would throw away so much that the player has to be asked first.
    pub fn new_game_must_ask(&self) -> bool {
        self.save.origin == Origin::Own && self.save.is_in_progress() && self.save.is_long()
    }

    /// The options that the player is shown as chosen. A pasted puzzle has none of its own.
    fn chosen_options(&self, progress: &mut Progress) -> Options {
        match self.save.origin {
            Origin::Custom(_) => progress.remembered_options(self.entry).completed(self.entry.options),
            _ => self.save.options.completed(self.entry.options),
        }
    }

    /// Another deal. The player's own game is given up: for good if they were asked, and otherwise so
    /// that it can be brought back. A game under a link stays in progress.
    pub fn new_game(&mut self, progress: &mut Progress, now: Moment) -> NewGame {
        self.replace(progress, self.new_game_must_ask(), now)
    }

    /// However long the game that is given up, it can be brought back.
    pub fn new_game_unasked(&mut self, progress: &mut Progress, now: Moment) -> NewGame {
        self.replace(progress, false, now)
    }

    fn replace(&mut self, progress: &mut Progress, was_asked: bool, now: Moment) -> NewGame {
        let (entry, options) = (self.entry, self.next_options(progress, &[]));
        let mut way_back = None;
        if self.save.origin == Origin::Own
            && self.save.is_in_progress()
            && self.put_away(progress, Place::GivenUp, now)
        {
            for given_up in progress.games(entry).iter().filter(|head| head.notes.place == Place::GivenUp) {
                if given_up.notes.attempt != self.save.notes.attempt || was_asked {
                    progress.discard(entry, given_up.notes.attempt);
                }
            }
            way_back = (!was_asked).then(|| self.save.resume_address(entry));
        }
        NewGame { opening: self.leave_for(progress, &options, None, now), way_back }
    }

    /// A game with other options, which are remembered. This one stays in progress, and one that was
    /// left with those options is taken up again. `None` if they are the options in hand.
    pub fn change_options(
        &mut self,
        progress: &mut Progress,
        changes: &[(&str, &str)],
        now: Moment,
    ) -> Option<Opening> {
        let (entry, chosen) = (self.entry, self.chosen_options(progress));
        if changes.iter().all(|&(name, value)| chosen.get(name) == value) {
            return None;
        }
        let options = self.next_options(progress, changes);
        if self.save.origin == Origin::Own && self.save.is_in_progress() {
            self.put_away(progress, Place::Behind, now);
        }
        let offered = || entry.options.iter().filter(|spec| spec.offered);
        let waiting = progress.games_in(entry, "").into_iter().find(|head| {
            // A save can be older than an option.
            let its_options = head.options.completed(entry.options);
            let suits = offered().all(|spec| its_options.find(spec.key) == options.find(spec.key));
            suits && head.is_in_progress() && head.notes.place != Place::GivenUp
        });
        Some(self.leave_for(progress, &options, waiting.map(|head| head.notes.attempt), now))
    }

    /// Settles for another option where a deal could not be made. The next game will not inherit it.
    /// `None` if the game in hand is to be dealt again with it.
    pub fn make_do(&mut self, progress: &mut Progress, name: &str, value: &str) -> Option<Opening> {
        let (entry, mut options) = (self.entry, self.save.options.clone());
        options.set(name, value);
        // A link stands for its own deal, so another needs another link.
        let aside = (self.save.origin != Origin::Own)
            .then(|| Setup::fresh(entry, Origin::Seeded, progress.rng.next_u32(), &options));
        let seed = aside.as_ref().map_or(self.save.seed, |setup| setup.seed);
        progress.set_preference(entry, MAKESHIFT, &seed.to_string());
        aside.map(|setup| Opening::Go(setup.address(entry)))
    }

    fn leave_for(
        &mut self,
        progress: &mut Progress,
        options: &Options,
        waiting: Option<u32>,
        now: Moment,
    ) -> Opening {
        let entry = self.entry;
        self.step_away(progress, now);
        self.let_go();
        progress.remember_options(entry, options);
        if let Some(save) = waiting.and_then(|attempt| progress.bring_to_front(entry, attempt, now)) {
            return Opening::Resume(save.into());
        }
        match progress.front_of(entry, "", Arrival::Visit) {
            Some(own) if own.is_in_progress() && self.save.origin != Origin::Own => {
                return progress.deal_aside(entry, options);
            }
            // The address of the player's own game would open it in place of the new one.
            Some(own) if !own.is_in_progress() => progress.store.remove(&Key::game(entry, own.notes.attempt)),
            _ => {}
        }
        progress.deal_own(entry, options)
    }

    fn next_options(&self, progress: &mut Progress, changes: &[(&str, &str)]) -> Options {
        let mut options = progress.remembered_options(self.entry);
        // The options of a daily, a pasted puzzle or a makeshift are not the player's choice.
        let is_chosen = matches!(self.save.origin, Origin::Own | Origin::Seeded)
            && progress.preferences(self.entry).number(MAKESHIFT) != Some(self.save.seed);
        let is_offered = |name: &str| self.entry.options.iter().any(|spec| spec.key == name && spec.offered);
        let kept = self.save.options.iter().filter(|(name, _)| is_chosen && is_offered(name));
        kept.chain(changes.iter().copied()).for_each(|(name, value)| options.set(name, value));
        options.completed(self.entry.options)
    }
}
