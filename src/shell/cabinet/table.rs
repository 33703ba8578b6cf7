//! The turn-by-turn driver: history, undo policy, a save after every move, and the checked load.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;

use super::driver::{Driver, Standpoint, check_rules};
use super::{Cabinet, Verdict};
use crate::browser::{Later, Timer};
use crate::play::stored::Unreadable;
use crate::play::{History, Options, Origin, Refusal, Save, Setup, Status, TurnGame, Undo};
use crate::shell::controls::Action;
use crate::shell::{icons, notices};

const REPLAY_STEP_MS: f64 = 450.0;

/// What has just happened to the game. The new state is already in place.
pub enum Change<'a, E> {
    /// The empty board shows, while a deal is being made.
    Cleared,
    Dealt,
    /// It was loaded, or a move was undone, or a replay was scrubbed.
    Jumped,
    Played(&'a [E]),
}

pub struct Dealt {
    pub deal: String,
    /// The seed that gives this deal. For the player's own game a dealer may choose another than
    /// the one that it was asked for, as when it has a deal ready.
    pub seed: u32,
}

pub enum NoDeal {
    /// The link asks for something impossible. The player gets this notice and an ordinary game.
    Nonsense(String),
    /// The player gets this message and a retry.
    Failed(String),
    /// The request was overtaken, and nobody waits for it.
    Cancelled,
}

impl From<Refusal> for NoDeal {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal.0)
    }
}

type Dealer = Box<dyn Fn(Setup) -> Later<Result<Dealt, NoDeal>>>;
type Observer<E> = Rc<dyn Fn(Change<'_, E>)>;

pub struct Table<G: TurnGame> {
    pub cabinet: Cabinet,
    state: StoredValue<Rc<State<G>>, LocalStorage>,
}

impl<G: TurnGame> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TurnGame> Copy for Table<G> {}

struct State<G: TurnGame> {
    history: RefCell<History<G>>,
    /// With `history`, a signal. Kept apart, it adds no copy of Leptos's signal code to each game.
    changed: ArcTrigger,
    deal: RefCell<String>,
    /// Counts deals, so that one that arrives late is dropped.
    token: Cell<u32>,
    dealer: Dealer,
    verdict: Box<dyn Fn(&G) -> Verdict>,
    observers: RefCell<Vec<Observer<G::Event>>>,
    replay_timer: Timer,
}

impl<G: TurnGame> Table<G> {
    pub fn new<F>(
        cabinet: Cabinet,
        dealer: impl Fn(Setup) -> F + 'static,
        verdict: impl Fn(&G) -> Verdict + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Dealt, NoDeal>> + 'static,
    {
        let state = State {
            history: RefCell::new(History::new(G::blank(&cabinet.setup().options))),
            changed: ArcTrigger::new(),
            deal: RefCell::default(),
            token: Cell::new(0),
            dealer: Box::new(move |setup| Box::pin(dealer(setup))),
            verdict: Box::new(verdict),
            observers: RefCell::default(),
            replay_timer: Timer::default(),
        };
        let table = Table { cabinet, state: StoredValue::new_local(Rc::new(state)) };
        cabinet.inner().hooks.borrow_mut().driver = Some(Rc::new(table));
        table
    }

    /// Reads the game. Reactive.
    pub fn with<T>(self, read: impl FnOnce(&G) -> T) -> T {
        self.history(|history| read(history.game()))
    }

    /// Reads the game with its moves. Reactive.
    pub fn history<T>(self, read: impl FnOnce(&History<G>) -> T) -> T {
        let state = self.state();
        state.changed.track();
        read(&state.history.borrow())
    }

    pub fn deal_text(self) -> String {
        self.state().deal.borrow().clone()
    }

    /// Register observers before `Cabinet::show`, which deals or loads the first game.
    pub fn on_change(self, observer: impl Fn(Change<'_, G::Event>) + 'static) {
        self.state().observers.borrow_mut().push(Rc::new(observer));
    }

    /// The game decides how to show a refusal.
    pub fn play(self, step: G::Move) -> Result<(), Refusal> {
        self.cabinet.check_takes_moves()?;
        let events = self.state().history.borrow_mut().play(step)?;
        self.settle(Change::Played(&events), true);
        Ok(())
    }

    /// The same deal from its start, as a new game.
    pub fn restart(self) {
        let deal = self.deal_text();
        if let (Ok(game), false) = (G::start(&deal), self.cabinet.is_watching()) {
            self.cabinet.give_up();
            self.cabinet.sit_down(&self.cabinet.setup(), None);
            self.install(History::new(game), deal, Change::Dealt);
            self.cabinet.write_save();
        }
    }

    /// Takes back every move after the first `count`, as one undo.
    pub fn rewind(self, count: usize) {
        if self.undo_obstacle().is_none() {
            self.state().history.borrow_mut().seek(count);
            self.cabinet.inner().tally.update(|tally| tally.undos = tally.undos.saturating_add(1));
            notices::announce("Undone.");
            self.settle(Change::Jumped, true);
        }
    }

    pub fn undo_action(self) -> Action {
        Action::new(icons::UNDO, "Undo", move || self.undo()).unless(move || self.undo_obstacle())
    }

    pub fn redo_action(self) -> Action {
        Action::new(icons::REDO, "Redo", move || self.redo()).unless(move || self.redo_obstacle())
    }

    fn undo_obstacle(self) -> Option<&'static str> {
        if G::UNDO == Undo::Never {
            Some("This game has no undo.")
        } else if self.cabinet.check_takes_moves().is_err() {
            Some("The game is not being played just now.")
        } else if G::UNDO == Undo::Free && self.cabinet.status() == Some(Status::Won) {
            Some("The game is won.")
        } else {
            self.history(|history| history.moves().is_empty()).then_some("There is nothing to undo.")
        }
    }

    fn redo_obstacle(self) -> Option<&'static str> {
        let is_at_end = self.history(|history| history.moves().len() == history.length());
        (is_at_end || self.cabinet.check_takes_moves().is_err()).then_some("There is nothing to redo.")
    }

    fn state(self) -> Rc<State<G>> {
        self.state.get_value()
    }

    fn install(self, history: History<G>, deal: String, change: Change<'_, G::Event>) {
        let state = self.state();
        state.token.set(state.token.get().wrapping_add(1));
        state.history.replace(history);
        state.deal.replace(deal);
        self.settle(change, false);
    }

    /// Tells everyone of a change. `is_move` says that the player made it, so it is saved.
    fn settle(self, change: Change<'_, G::Event>, is_move: bool) {
        let state = self.state();
        state.changed.notify();
        untrack(|| {
            if !matches!(change, Change::Cleared) {
                let (status, score) = self.with(|game| (game.status(), game.score()));
                self.cabinet.report(status, score);
            }
            if is_move {
                self.cabinet.moved();
            }
            let observers = state.observers.borrow().clone();
            for observer in observers {
                observer(change.again());
            }
            if self.cabinet.is_watching() {
                let (position, length) = self.history(|history| (history.moves().len(), history.length()));
                self.cabinet.replay_reached(position as u32, length as u32);
            }
        });
    }

    fn replay_next(self, is_move: bool) {
        let events = self.state().history.borrow_mut().redo();
        if let Some(events) = events {
            self.settle(Change::Played(&events), is_move);
        }
    }

    fn receive(self, dealt: Result<Dealt, NoDeal>) {
        match dealt.and_then(|dealt| Ok((G::start(&dealt.deal)?, dealt))) {
            Ok((game, Dealt { deal, seed })) => {
                self.cabinet.inner().setup.update(|setup| setup.seed = seed);
                self.install(History::new(game), deal, Change::Dealt);
                // A link deals the same game again by itself.
                if self.cabinet.setup().origin == Origin::Own {
                    self.cabinet.write_save();
                }
            }
            Err(why) => self.cabinet.go_without_deal(why),
        }
    }
}

impl<E> Change<'_, E> {
    fn again(&self) -> Self {
        match *self {
            Self::Cleared => Self::Cleared,
            Self::Dealt => Self::Dealt,
            Self::Jumped => Self::Jumped,
            Self::Played(events) => Self::Played(events),
        }
    }
}

impl Cabinet {
    fn check_takes_moves(self) -> Result<(), Refusal> {
        match self.status() {
            _ if self.is_watching() => Err("This is a replay.".into()),
            None => Err("The deal is on its way.".into()),
            _ if self.is_paused() => Err("The game is paused.".into()),
            _ => Ok(()),
        }
    }

    fn go_without_deal(self, why: NoDeal) {
        match why {
            NoDeal::Nonsense(notice) if self.setup().origin != Origin::Own => {
                notices::notify(&notice);
                self.open_own(&Options::default());
            }
            NoDeal::Nonsense(message) | NoDeal::Failed(message) => self.inner().trouble.set(Some(message)),
            NoDeal::Cancelled => {}
        }
    }
}

impl<G: TurnGame> Driver for Table<G> {
    fn deal(&self, setup: Setup) {
        let (table, state) = (*self, self.state());
        table.install(History::new(G::blank(&setup.options)), String::new(), Change::Cleared);
        let token = state.token.get();
        let dealing = (state.dealer)(setup);
        self.cabinet.spawn(async move {
            let dealt = dealing.await;
            if table.state().token.get() == token {
                table.receive(dealt);
            }
        });
    }

    fn restore(&self, save: &Save, _: &Setup) -> Result<(), Unreadable> {
        check_rules(save.rules, G::RULES)?;
        let mut history = History::load(&save.deal, &save.moves).map_err(|_| Unreadable::Damaged)?;
        if self.cabinet.is_watching() {
            history.seek(0);
        }
        self.install(history, save.deal.clone(), Change::Jumped);
        self.pace_changed();
        Ok(())
    }

    fn save(&self) -> Save {
        Save {
            rules: G::RULES,
            deal: self.deal_text(),
            moves: self.history(History::moves_text),
            ..Save::default()
        }
    }

    fn standpoint(&self) -> Standpoint {
        self.with(Standpoint::of)
    }

    fn verdict(&self) -> Verdict {
        self.with(|game| (self.state().verdict)(game))
    }

    fn go_on(&self) {
        if let Some(step) = self.with(G::go_on) {
            let _ = self.play(step);
        }
    }

    fn pace_changed(&self) {
        let (table, timer) = (*self, self.state().replay_timer);
        if self.cabinet.is_watching() && !self.cabinet.is_paused() {
            timer.every((REPLAY_STEP_MS / self.cabinet.replay_speed()) as u32, move || {
                table.replay_next(false)
            });
        } else {
            timer.cancel();
        }
    }

    fn seek(&self, position: u32) {
        self.state().history.borrow_mut().seek(position as usize);
        self.settle(Change::Jumped, false);
    }

    fn undo(&self) {
        if let Some(count) = self.history(History::undo_target) {
            self.rewind(count);
        }
    }

    fn redo(&self) {
        while self.redo_obstacle().is_none() {
            self.replay_next(true);
            if self.with(G::is_undo_stop) {
                break;
            }
        }
    }

    fn undo_assists(&self) -> bool {
        G::UNDO == Undo::Assisted
    }
}
