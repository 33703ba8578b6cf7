//! The frame around every game, and the two drivers that run one inside it.
//!
//! A game's view gets a `Cabinet`, makes a `Table` (turn by turn) or a `Ticker` (real time) on it,
//! and hands its `Parts` to `Cabinet::show`.

mod challenge;
mod driver;
mod input;
mod layout;
mod opening;
mod options;
mod parts;
mod replay;
mod result;
mod sitting;
mod table;
mod ticker;

use std::rc::Rc;

use leptos::prelude::*;

use driver::Driver;
pub use parts::{Figure, Pad, Parts, Verdict};
pub use result::Ending;
pub use table::{Change, Dealt, NoDeal, Table};
pub use ticker::{Frame, Scene, Ticker};

use super::{notices, store};
use crate::browser::{Key, Later, Tasks, Timer, clock};
use crate::play::{Entry, Help, Link, Options, Origin, Ranking, Setup, Status, Wanted};
use crate::progress::{self, Arrival, Sitting, Tally};

const STILL_LOADING: &str = "Still loading…";

/// Methods that give a value are reactive.
#[derive(Clone, Copy)]
pub struct Cabinet {
    pub entry: &'static Entry,
    inner: StoredValue<Rc<Inner>, LocalStorage>,
}

struct Inner {
    link: Link,
    arrival: Arrival,
    help: Help,
    setup: RwSignal<Setup>,
    /// `None` while a deal is being made.
    status: RwSignal<Option<Status>>,
    paused: RwSignal<bool>,
    /// What the player should know before resuming.
    pause_note: RwSignal<&'static str>,
    score: RwSignal<u32>,
    tally: RwSignal<Tally>,
    is_assisted: RwSignal<bool>,
    /// Whether this is a daily that has its result already.
    is_another_try: RwSignal<bool>,
    best: RwSignal<Option<u32>>,
    preferences: RwSignal<Options>,
    /// Why the deal could not be made.
    trouble: RwSignal<Option<String>>,
    result: result::Card,
    replay: replay::Player,
    sitting: std::cell::RefCell<Option<Sitting>>,
    hooks: std::cell::RefCell<Hooks>,
    /// What `with_code` is waiting for, or nothing.
    awaited: std::cell::Cell<&'static str>,
    clock_timer: Timer,
    tasks: Tasks,
}

type KeyHandler<T> = Rc<dyn Fn(&Key) -> T>;

#[derive(Clone, Default)]
struct Hooks {
    driver: Option<Rc<dyn Driver>>,
    key_down: Option<KeyHandler<bool>>,
    key_up: Option<KeyHandler<()>>,
    is_real_time: bool,
    shows_clock: bool,
}

impl Cabinet {
    pub(super) fn new(entry: &'static Entry, help: Help, query: &str, arrival: Arrival) -> Cabinet {
        let link = Link::read(entry, query, clock::today());
        link.notices.iter().for_each(|notice| notices::notify(notice));
        let options = Options::default().completed(entry.options);
        let inner = Inner {
            link,
            arrival,
            help,
            setup: RwSignal::new(Setup { origin: Origin::Own, seed: 0, options }),
            status: RwSignal::new(None),
            paused: RwSignal::new(false),
            pause_note: RwSignal::new(""),
            is_assisted: RwSignal::new(false),
            is_another_try: RwSignal::new(false),
            score: RwSignal::new(0),
            tally: RwSignal::default(),
            best: RwSignal::new(None),
            preferences: RwSignal::new(store::with(|progress| progress.preferences(entry))),
            trouble: RwSignal::new(None),
            result: result::Card::default(),
            replay: replay::Player::default(),
            sitting: Default::default(),
            hooks: Default::default(),
            awaited: Default::default(),
            clock_timer: Timer::default(),
            tasks: Tasks::default(),
        };
        Cabinet { entry, inner: StoredValue::new_local(Rc::new(inner)) }
    }

    pub fn setup(self) -> Setup {
        self.inner().setup.get()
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

    /// Whether the page shows a replay. A game then makes no move of its own, such as the computer's.
    pub fn is_watching(self) -> bool {
        matches!(self.inner().link.wanted, Wanted::Replay(_))
    }

    /// Whether a move would be taken now: dealt, not over, not paused and not a replay.
    pub fn is_live(self) -> bool {
        self.status().is_some_and(|status| !status.is_over()) && !self.is_paused() && !self.is_watching()
    }

    pub fn score(self) -> u32 {
        self.inner().score.get()
    }

    /// Its `ms` is exact once the game is over, and at most a moment old before.
    pub fn tally(self) -> Tally {
        self.inner().tally.get()
    }

    pub fn ranking(self) -> Ranking {
        progress::ranking_of(self.entry, &self.setup())
    }

    /// The key of this game's mode in the records.
    pub fn mode(self) -> String {
        progress::mode_of(self.entry, &self.setup())
    }

    pub fn is_assisted(self) -> bool {
        self.inner().is_assisted.get()
    }

    /// A value of `Entry::preferences`, or anything else that the game keeps with `set_preference`.
    pub fn preference(self, key: &str) -> String {
        let kept = self.inner().preferences.with(|all| all.get(key).to_owned());
        match self.entry.preferences.iter().find(|spec| spec.key == key) {
            Some(spec) => spec.check(&kept).unwrap_or_else(|| spec.default.to_owned()),
            None => kept,
        }
    }

    pub fn set_preference(self, key: &str, value: &str) {
        self.inner().preferences.set(store::with(|progress| {
            progress.set_preference(self.entry, key, value);
            progress.preferences(self.entry)
        }));
    }

    /// Changes an option of the game in hand without a new deal. Its link and its records follow.
    pub fn amend_option(self, key: &str, value: &str) {
        self.inner().setup.update(|setup| setup.options.set(key, value));
    }

    /// `handler` says whether it used the key. It gets no key while the game is paused or a dialog
    /// is open, and none that is held with Ctrl, Cmd or Alt.
    pub fn on_key(self, handler: impl Fn(&Key) -> bool + 'static) {
        self.inner().hooks.borrow_mut().key_down = Some(Rc::new(handler));
    }

    pub fn on_key_up(self, handler: impl Fn(&Key) + 'static) {
        self.inner().hooks.borrow_mut().key_up = Some(Rc::new(handler));
    }

    /// Runs a future until it ends or the player leaves the page.
    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.inner().tasks.spawn(task);
    }

    /// Runs `then` with code from `on_demand!`, or tells the player that `what` did not arrive.
    /// Presses made while it is on its way are dropped, or they would all act at once.
    pub fn with_code<T: 'static>(
        self,
        code: Later<Option<T>>,
        what: &'static str,
        then: impl FnOnce(T) + 'static,
    ) {
        if self.inner().awaited.replace(what) == what {
            return notices::notify(STILL_LOADING);
        }
        self.spawn(async move {
            match (code.await, self.stop_awaiting(what)) {
                (Some(code), _) => then(code),
                (None, failure) => notices::notify(&failure),
            }
        });
    }

    /// Withdraws the notices of an earlier try, and gives the one for a failure.
    fn stop_awaiting(self, what: &str) -> String {
        let failure = format!("{what} could not be loaded. Check your connection.");
        self.inner().awaited.take();
        notices::withdraw(STILL_LOADING);
        notices::withdraw(&failure);
        failure
    }

    fn inner(self) -> Rc<Inner> {
        self.inner.get_value()
    }

    fn hooks(self) -> Hooks {
        self.inner().hooks.borrow().clone()
    }

    fn driver(self) -> Option<Rc<dyn Driver>> {
        self.hooks().driver
    }

    fn drive(self, act: fn(&dyn Driver)) {
        if let Some(driver) = self.driver() {
            act(&*driver);
        }
    }
}

/// Sets a signal only if that changes it, so that its readers do not run for nothing.
fn put<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
