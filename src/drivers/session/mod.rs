//! The state that a game's page shares: its driver writes it, and its components read it.

mod choices;
mod meeting;
mod opening;
mod pausing;
mod replacing;
mod rivalry;
mod seeing;
mod sitting;
mod tasks;
mod watching;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;

use super::deal::NoDeal;
use super::driver::{AnyDriver, Driver};
use crate::browser::{Tasks, Timer, clock, notices, store};
use crate::play::coach::Pointing;
use crate::play::course::{Course, LessonAddress};
use crate::play::{
    Entry, LONGEST_RUN, Link, Options, Purpose, Ranking, Refusal, Replay, Reviewed, Scale, Setup, Status,
    Wanted,
};
use crate::progress::{self, Arrival, Finish, Referee, Sitting, Tally};
use rivalry::Rivalry;
pub(super) use watching::Watched;

/// It is in the context of a game's page. Methods that give a value are reactive.
#[derive(Clone, Copy)]
pub struct Session {
    pub entry: &'static Entry,
    inner: StoredValue<Rc<Inner>, LocalStorage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub finish: Finish,
    /// False for a game that ended before this page showed it.
    pub is_fresh: bool,
}

#[derive(Default)]
pub(super) struct Inner {
    pub query: String,
    pub link: Link,
    rivalry: Rivalry,
    pub watched: Option<Watched>,
    pub reviewed: Option<Reviewed>,
    pub lesson: Option<LessonAddress>,
    pub reviewed_moves: RefCell<String>,
    pub pointing: RwSignal<Pointing>,
    pub arrival: Arrival,
    pub driver: RefCell<Option<Rc<dyn Driver>>>,
    pub is_timed: RwSignal<bool>,
    /// `None` in a replay.
    pub sitting: RefCell<Option<Sitting>>,
    pub setup: RwSignal<Setup>,
    /// `None` while a deal is being made.
    pub status: RwSignal<Option<Status>>,
    pub paused: RwSignal<bool>,
    pub pause_note: RwSignal<&'static str>,
    pub score: RwSignal<u32>,
    /// How many moves or ticks have been played.
    pub reached: RwSignal<u32>,
    pub half_speeds: Cell<u32>,
    pub tally: RwSignal<Tally>,
    pub has_player: RwSignal<bool>,
    pub is_begun: RwSignal<bool>,
    pub is_assisted: RwSignal<bool>,
    pub is_another_try: RwSignal<bool>,
    pub best: RwSignal<Option<u32>>,
    pub preferences: RwSignal<Options>,
    pub trouble: RwSignal<Option<NoDeal>>,
    pub ending: RwSignal<Option<Ending>>,
    pub on_question: RefCell<Option<Rc<dyn Fn()>>>,
    pub on_caught_up: Cell<Option<fn()>>,
    /// What `with_code` is waiting for, or nothing.
    awaited: Cell<&'static str>,
    pub clock_timer: Timer,
    tasks: Tasks,
}

pub fn use_session() -> Session {
    expect_context()
}

impl Session {
    pub fn new(
        entry: &'static Entry,
        course: Option<&'static Course>,
        referee: Referee,
        (query, fragment): (&str, &str),
        arrival: Arrival,
    ) -> Session {
        let watched = Watched::read(entry, query, fragment);
        let (lesson, (link, purpose)) = match course.and_then(|course| LessonAddress::read(course, query)) {
            _ if watched.is_some() => {
                (None, (Link { wanted: Wanted::Replay(Replay::Last), ..Link::default() }, Purpose::Play))
            }
            Some((lesson, notices)) => (Some(lesson), (Link { notices, ..Link::default() }, Purpose::Play)),
            None => (None, store::with(|progress| progress.read_link(entry, query, untrack(clock::today)))),
        };
        link.notices.iter().for_each(|notice| notices::notify(notice));
        let inner = Inner {
            query: query.to_owned(),
            rivalry: Rivalry::new(entry, &link, fragment, purpose == Purpose::RaceBest, referee),
            reviewed: if let Purpose::Review(reviewed) = purpose { Some(reviewed) } else { None },
            link,
            watched,
            lesson,
            arrival,
            half_speeds: Cell::new(2),
            ..Inner::default()
        };
        inner.setup.write().options = Options::default().completed(entry.options);
        inner.preferences.set(store::with(|progress| progress.preferences(entry)));
        Session { entry, inner: StoredValue::new_local(Rc::new(inner)) }
    }

    /// `is_timed` lets a turn-based game be paused, and keeps its `tally` to the second.
    pub fn install(self, driver: AnyDriver, is_timed: bool) {
        self.inner().driver.replace(Some(driver.0));
        self.set_timed(is_timed);
    }

    /// For a game in which only some deals are played against the clock.
    pub fn set_timed(self, is_timed: bool) {
        put(self.inner().is_timed, is_timed && !self.is_review());
    }

    pub fn setup(self) -> Setup {
        self.inner().setup.get()
    }

    /// Which game this is, as `Daily · 9 March 2026` or `Game #7 · Hard`.
    pub fn label(self) -> String {
        self.setup().label(self.entry) + if self.is_another_try() { " · Another try" } else { "" }
    }

    /// Whether this is a daily that had its result before this try.
    pub fn is_another_try(self) -> bool {
        self.inner().is_another_try.get()
    }

    pub fn is_review(self) -> bool {
        self.inner().reviewed.is_some()
    }

    /// The lesson that the address asks for.
    pub fn lesson(self) -> Option<LessonAddress> {
        self.inner().lesson.clone()
    }

    pub fn is_lesson(self) -> bool {
        self.inner().lesson.is_some()
    }

    /// What a review or a lesson wants shown on the board.
    pub fn pointing(self) -> Pointing {
        self.inner().pointing.get()
    }

    /// In a review: all the moves that were played, whichever the board shows.
    pub fn reviewed_moves(self) -> String {
        self.inner().reviewed_moves.borrow().clone()
    }

    /// The stored game that the address asks to watch or to review.
    pub fn replay(self) -> Option<Replay> {
        if let Wanted::Replay(which) = &self.inner().link.wanted { Some(which.clone()) } else { None }
    }

    /// `None` while a deal is being made.
    pub fn status(self) -> Option<Status> {
        self.inner().status.get()
    }

    pub fn is_over(self) -> bool {
        self.status().is_some_and(Status::is_over)
    }

    pub fn is_paused(self) -> bool {
        self.inner().paused.get()
    }

    /// What the player should know before resuming.
    pub fn pause_note(self) -> &'static str {
        self.inner().pause_note.get()
    }

    /// Whether somebody sits at this game. Nobody does at a replay, or at a review outside its practice.
    pub fn has_player(self) -> bool {
        self.inner().has_player.get()
    }

    /// Whether a move would be taken now. A game makes one of its own, such as the computer's, only then.
    pub fn is_live(self) -> bool {
        self.status().is_some_and(|status| !status.is_over()) && !self.is_paused() && self.has_player()
    }

    /// Whether the player is looking at the board, perhaps without touching it.
    pub fn holds_attention(self) -> bool {
        let is_waiting = self.is_real_time() && self.status() == Some(Status::Ready);
        match self.replay().filter(|_| !self.is_review()) {
            Some(_) => self.status().is_some() && !self.is_paused(),
            None => self.is_live() && !is_waiting,
        }
    }

    pub fn is_begun(self) -> bool {
        self.inner().is_begun.get()
    }

    pub fn is_real_time(self) -> bool {
        self.driver().is_some_and(|driver| driver.is_real_time())
    }

    pub fn can_pause(self) -> bool {
        (self.is_real_time() || self.inner().is_timed.get()) && !self.is_lesson()
    }

    pub fn score(self) -> u32 {
        self.inner().score.get()
    }

    /// The best unassisted value of this game's mode.
    pub fn best(self) -> Option<u32> {
        self.inner().best.get()
    }

    /// Its `ms` is exact once the game is over, and at most a few seconds old before.
    pub fn tally(self) -> Tally {
        self.inner().tally.get()
    }

    pub fn ranking(self) -> Ranking {
        progress::ranking_of(self.entry, &self.setup())
    }

    pub fn scale(self) -> Scale {
        self.entry.scale(self.ranking())
    }

    /// The key of this game's mode in the records.
    pub fn mode(self) -> String {
        progress::mode_of(self.entry, &self.setup())
    }

    pub fn is_assisted(self) -> bool {
        self.inner().is_assisted.get()
    }

    /// Why the deal could not be made.
    pub fn trouble(self) -> Option<NoDeal> {
        self.inner().trouble.get()
    }

    pub fn ending(self) -> Option<Ending> {
        self.inner().ending.get()
    }

    /// Starts a real-time game that is ready.
    pub fn start(self) {
        self.drive(|driver| driver.start());
    }

    pub fn undo(self) {
        self.drive(|driver| driver.undo());
    }

    pub fn redo(self) {
        self.drive(|driver| driver.redo());
    }

    pub fn undo_obstacle(self) -> Option<&'static str> {
        self.driver()?.undo_obstacle()
    }

    pub fn redo_obstacle(self) -> Option<&'static str> {
        self.driver()?.redo_obstacle()
    }

    /// Whether a run has ended because it has lasted as long as one can.
    pub fn is_out_of_time(self) -> bool {
        self.is_real_time() && self.inner().reached.get() >= LONGEST_RUN
    }

    /// Whether play can go on from the win that the game has reached.
    pub fn can_go_on(self) -> bool {
        self.driver().is_some_and(|driver| driver.can_go_on())
    }

    pub(super) fn check_takes_moves(self) -> Result<(), Refusal> {
        match self.status() {
            _ if !self.has_player() && self.is_lesson() => Err("The drill takes no move just now.".into()),
            _ if !self.has_player() => Err("This is a replay.".into()),
            None => Err("The deal is on its way.".into()),
            _ if self.is_paused() => Err("The game is paused.".into()),
            _ => Ok(()),
        }
    }

    pub(super) fn inner(self) -> Rc<Inner> {
        self.inner.get_value()
    }

    pub(super) fn driver(self) -> Option<Rc<dyn Driver>> {
        self.inner().driver.borrow().clone()
    }

    pub(super) fn drive(self, act: fn(&dyn Driver)) {
        if let Some(driver) = self.driver() {
            act(&*driver);
        }
    }
}

/// Sets a signal only if that changes it, so that its readers do not run for nothing. Says whether it did.
pub fn put<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) -> bool {
    let differs = *signal.read_untracked() != value;
    if differs {
        signal.set(value);
    }
    differs
}
