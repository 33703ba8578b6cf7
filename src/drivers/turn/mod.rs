//! The turn-by-turn driver: history, undo policy, a save after every move, and the checked load.

mod commands;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;

use super::deal::{Dealt, NoDeal};
use super::driver::{AnyDriver, Driver};
use super::session::{Session, put, use_session};
use crate::browser::{Later, notices};
use crate::play::{History, Refusal, Setup, TurnGame};
use crate::progress::Mover;

/// What has just happened to the game. The new state is already in place.
pub enum Change<'a, E> {
    /// The empty board shows, while a deal is being made.
    Cleared,
    Dealt,
    /// It was loaded, or a move was undone, or a replay was scrubbed.
    Jumped,
    Played(&'a [E]),
}

type Dealer = Box<dyn Fn(Setup) -> Later<Result<Dealt, NoDeal>>>;
type Observer<E> = Rc<dyn Fn(Change<'_, E>)>;

pub struct TurnDriver<G: TurnGame> {
    pub session: Session,
    state: StoredValue<Rc<State<G>>, LocalStorage>,
}

impl<G: TurnGame> Clone for TurnDriver<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TurnGame> Copy for TurnDriver<G> {}

impl<G: TurnGame> From<TurnDriver<G>> for AnyDriver {
    fn from(driver: TurnDriver<G>) -> Self {
        AnyDriver(Rc::new(driver))
    }
}

struct State<G: TurnGame> {
    history: RefCell<History<G>>,
    /// With `history`, a signal. Kept apart, it adds no copy of Leptos's signal code to each game.
    changed: ArcTrigger,
    deal: RefCell<String>,
    /// Counts deals, so that one that arrives late is dropped.
    token: Cell<u32>,
    dealer: Dealer,
    observers: RefCell<Vec<Observer<G::Event>>>,
}

impl<G: TurnGame> TurnDriver<G> {
    pub fn new<F>(dealer: impl Fn(Setup) -> F + 'static) -> Self
    where
        F: Future<Output = Result<Dealt, NoDeal>> + 'static,
    {
        let session = use_session();
        let state = State {
            history: RefCell::new(History::new(G::blank(&session.setup().options))),
            changed: ArcTrigger::new(),
            deal: RefCell::default(),
            token: Cell::new(0),
            dealer: Box::new(move |setup| Box::pin(dealer(setup))),
            observers: RefCell::default(),
        };
        TurnDriver { session, state: StoredValue::new_local(Rc::new(state)) }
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

    pub fn on_change(self, observer: impl Fn(Change<'_, G::Event>) + 'static) {
        self.state().observers.borrow_mut().push(Rc::new(observer));
    }

    /// The game decides how to show a refusal.
    pub fn play(self, step: G::Move) -> Result<(), Refusal> {
        self.play_as(Mover::Player, step)
    }

    /// A move that is not the player's, such as the computer's reply. It begins no game.
    pub fn play_unasked(self, step: G::Move) -> Result<(), Refusal> {
        self.play_as(Mover::Game, step)
    }

    fn play_as(self, mover: Mover, step: G::Move) -> Result<(), Refusal> {
        self.session.check_takes_moves()?;
        if self.session.catch_up() {
            return Err("The game has moved on.".into());
        }
        let events = self.state().history.borrow_mut().play(step)?;
        self.settle(Change::Played(&events), Some(mover));
        Ok(())
    }

    /// Takes back every move after the first `kept` and plays `steps`, as one change. A refusal changes nothing.
    pub fn play_all(self, mover: Mover, kept: usize, steps: &[G::Move]) -> Result<(), Refusal> {
        self.session.check_takes_moves()?;
        if self.session.catch_up() {
            return Err("The game has moved on.".into());
        }
        let (mut history, mut events) = (self.state().history.borrow().clone(), Vec::new());
        history.seek(kept);
        for step in steps {
            events.extend(history.play(step.clone())?);
        }
        self.state().history.replace(history);
        self.settle(Change::Played(&events), Some(mover));
        Ok(())
    }

    /// The same deal from its start. A game that has not ended keeps its clock.
    pub fn restart(self) {
        let deal = self.deal_text();
        let Ok(game) = G::start(&deal) else { return };
        if !self.session.has_player() || self.session.catch_up() {
            return;
        }
        if self.session.is_over() {
            self.session.try_again();
            self.install(History::new(game), deal, Change::Dealt);
        } else {
            self.session.set_paused(false);
            self.state().history.borrow_mut().seek(0);
            self.settle(Change::Jumped, Some(Mover::Game));
        }
    }

    /// Takes back every move after the first `count`, as one undo.
    pub fn rewind(self, count: usize) {
        let changes_something = self.history(|history| count < history.moves().len());
        if changes_something && self.undo_obstacle().is_none() && !self.session.catch_up() {
            self.state().history.borrow_mut().seek(count);
            notices::announce("Undone.");
            self.settle(Change::Jumped, Some(Mover::Undo));
        }
    }

    fn state(self) -> Rc<State<G>> {
        self.state.get_value()
    }

    fn install(self, history: History<G>, deal: String, change: Change<'_, G::Event>) {
        let state = self.state();
        state.token.set(state.token.get().wrapping_add(1));
        state.history.replace(history);
        state.deal.replace(deal);
        self.settle(change, None);
    }

    /// Tells everyone of a change. One that has a `mover` is saved.
    fn settle(self, change: Change<'_, G::Event>, mover: Option<Mover>) {
        let state = self.state();
        state.changed.notify();
        untrack(|| {
            if !matches!(change, Change::Cleared) {
                let (status, score) = self.with(|game| (game.status(), game.score()));
                self.session.report(status, score);
            }
            if matches!(change, Change::Dealt) {
                self.session.dealt();
            }
            if let Some(mover) = mover {
                self.session.moved(mover);
            }
            let observers = state.observers.borrow().clone();
            for observer in observers {
                observer(change.again());
            }
            put(self.session.inner().reached, self.history(|history| history.moves().len()) as u32);
        });
    }

    fn replay_next(self, mover: Option<Mover>) {
        let events = self.state().history.borrow_mut().redo();
        if let Some(events) = events {
            self.settle(Change::Played(&events), mover);
        }
    }

    fn receive(self, dealt: Result<Dealt, NoDeal>) {
        match dealt.and_then(|dealt| Ok((G::start(&dealt.deal)?, dealt))) {
            Ok((game, Dealt { deal, seed })) => {
                self.session.inner().setup.update(|setup| setup.seed = seed);
                self.install(History::new(game), deal, Change::Dealt);
            }
            Err(why) => self.session.go_without_deal(why),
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
