//! The real-time driver: fixed ticks, latched input, interpolated drawing, pause and teardown.

mod commands;
mod countdown;
mod race;
mod scene;

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use super::driver::AnyDriver;
use super::session::{Session, put, use_session};
use crate::browser::{FrameLoop, Surface, clock};
use crate::play::ghost::Ghost;
use crate::play::recording::Recording;
use crate::play::{Pace, Run, Status, TICKS_PER_SECOND, TickGame};
use crate::progress::{KEEP_EVERY_MS, Mover};
use countdown::COUNTDOWN_MS;
pub use countdown::{CountIn, Countdown};
pub use race::Race;
pub use scene::{Frame, TickScene};

const KEEP_EVERY_TICKS: u32 = KEEP_EVERY_MS * TICKS_PER_SECOND / 1000;

pub struct TickDriver<G: TickGame> {
    pub session: Session,
    pub surface: Surface,
    pub countdown: Countdown,
    race: Race,
    frames: FrameLoop,
    state: StoredValue<Rc<RefCell<State<G>>>, LocalStorage>,
}

impl<G: TickGame> Clone for TickDriver<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TickGame> Copy for TickDriver<G> {}

impl<G: TickGame> From<TickDriver<G>> for AnyDriver {
    fn from(driver: TickDriver<G>) -> Self {
        AnyDriver(Rc::new(driver))
    }
}

struct State<G: TickGame> {
    run: Run<G>,
    before: G,
    blend: f64,
    pace: Pace,
    last_draw: f64,
    /// In a replay.
    recording: Option<Recording<G>>,
    ghost: Option<Ghost<G>>,
    events: Vec<G::Event>,
    scene: Box<dyn TickScene<G>>,
    on_start: Option<Rc<dyn Fn()>>,
    count_in: Option<CountIn<G, G::Move>>,
}

impl<G: TickGame> State<G> {
    fn install(&mut self, run: Run<G>) {
        self.before = run.game().clone();
        self.scene.reset(run.game());
        self.run = run;
    }

    fn advance_to(&mut self, tick: u32) {
        while self.run.ticks() < tick {
            if self.run.ticks() + 1 == tick {
                self.before.clone_from(self.run.game());
            }
            let has_stepped = self.run.step(&mut self.events);
            for event in self.events.drain(..) {
                self.scene.react(self.run.game(), &event);
            }
            if !has_stepped {
                self.before.clone_from(self.run.game());
                break;
            }
        }
    }
}

impl<G: TickGame> TickDriver<G> {
    /// `field` is the logical size of the canvas.
    pub fn new(field: (f64, f64), scene: impl TickScene<G>) -> Self {
        let session = use_session();
        let run = Run::<G>::new(0, &session.setup().options);
        let state = State {
            before: run.game().clone(),
            run,
            blend: 1.0,
            pace: Pace::default(),
            last_draw: 0.0,
            recording: None,
            ghost: None,
            events: Vec::new(),
            scene: Box::new(scene),
            on_start: None,
            count_in: None,
        };
        let frames = FrameLoop::default();
        let repaint = StoredValue::new_local(None::<Rc<dyn Fn()>>);
        let surface = Surface::new(field, move || repaint.get_value().iter().for_each(|repaint| repaint()));
        let driver = TickDriver {
            session,
            surface,
            countdown: Countdown::default(),
            race: Race::provide(session),
            frames,
            state: StoredValue::new_local(Rc::new(RefCell::new(state))),
        };
        frames.on_frame(move || driver.frame());
        // Resizing clears a canvas, and waiting for the next frame would flicker.
        repaint.set_value(Some(Rc::new(move || {
            if driver.draw() {
                frames.wake();
            }
        })));
        driver.follow_the_rival();
        driver
    }

    /// Reads the game. Not reactive: a figure reads a signal that the `TickScene` sets.
    pub fn with<T>(self, read: impl FnOnce(&G) -> T) -> T {
        read(self.state().borrow().run.game())
    }

    /// Latches an input for the tick that is under way. It is dropped unless the game is running.
    pub fn send(self, input: G::Move) {
        if self.is_running() && self.session.has_player() && !self.is_counting_down() {
            let state = self.state();
            let mut state = state.borrow_mut();
            let tick = state.pace.tick_at(clock::now());
            state.run.queue(tick, input);
        }
    }

    /// Like `send`, for an input that a pause and its countdown give way to.
    pub fn resume_with(self, input: G::Move) {
        if self.session.has_player() {
            self.session.set_paused(false);
            if self.is_counting_down() {
                self.run_on(false);
            }
            self.send(input);
        }
    }

    /// Like `with`, for the game as an input that is sent now would find it, which is later than the last frame.
    pub fn with_latest<T>(self, read: impl FnOnce(&G) -> T) -> T {
        if self.is_running() && !self.is_counting_down() {
            let tick = self.state().borrow().pace.tick_at(clock::now());
            self.advance_to(tick);
        }
        self.with(read)
    }

    /// Starts a game that is ready, as Space, Enter and a tap on the stage do.
    pub fn begin(self) {
        if self.session.status() == Some(Status::Ready) && !self.session.catch_up() {
            self.session.report(Status::Playing, self.session.score());
            let is_race = self.state().borrow().count_in.as_ref().is_some_and(|it| self.with(it.is_race));
            self.run_on(is_race);
            let on_start = self.state().borrow().on_start.clone();
            on_start.iter().for_each(|on_start| on_start());
        }
    }

    /// For a game whose starting press is also its first input.
    pub fn on_start(self, action: impl Fn() + 'static) {
        self.state().borrow_mut().on_start = Some(Rc::new(action));
    }

    /// Sets the clock going from where the run stands, unless that is paused.
    fn run_on(self, counts_down: bool) {
        self.countdown.cancel();
        if self.is_running() {
            let (state, speed) = (self.state(), f64::from(self.session.inner().half_speeds.get()) / 2.0);
            let (tick, wait) = (state.borrow().run.ticks(), if counts_down { COUNTDOWN_MS } else { 0.0 });
            state.borrow_mut().pace = Pace::starting(clock::now(), tick, speed).after(wait);
            self.countdown.show(wait);
            self.with(G::releases).into_iter().for_each(|release| self.send(release));
            self.frames.wake();
        }
    }

    fn state(self) -> Rc<RefCell<State<G>>> {
        self.state.get_value()
    }

    fn is_running(self) -> bool {
        !self.session.is_paused()
            && (self.state().borrow().recording.is_some() || self.session.status() == Some(Status::Playing))
    }

    fn frame(self) -> bool {
        if self.is_running() {
            let state = self.state();
            let (due, blend) = state.borrow_mut().pace.frame(clock::now());
            if !self.is_counting_down() {
                state.borrow_mut().blend = blend;
                self.advance_to(due);
            }
        }
        self.draw() || self.is_running()
    }

    fn advance_to(self, tick: u32) {
        let state = self.state();
        let length = state.borrow().recording.as_ref().map(|recording| recording.length);
        let from = state.borrow().run.ticks();
        state.borrow_mut().advance_to(tick.min(length.unwrap_or(u32::MAX)));
        let to = state.borrow().run.ticks();
        if to > from {
            self.report();
            let is_due = from == 0 || to / KEEP_EVERY_TICKS > from / KEEP_EVERY_TICKS;
            if is_due || self.session.is_over() {
                self.session.moved(Mover::Player);
            }
        }
    }

    fn report(self) {
        let state = self.state();
        let (ticks, status) = (state.borrow().run.ticks(), state.borrow().run.status());
        self.session.report(status, self.with(G::score));
        put(self.session.inner().reached, ticks);
        self.keep_ghost_up();
    }

    fn draw(self) -> bool {
        let (Some(status), Some(pen)) = (self.session.status(), self.surface.fresh_pen()) else {
            return false;
        };
        // A replay stops at its last tick, and its last animation still plays.
        let is_frozen = self.session.is_paused() && !status.is_over();
        let (state, now) = (self.state(), clock::now());
        let State { run, before, blend, last_draw, scene, ghost, .. } = &mut *state.borrow_mut();
        let seconds = if is_frozen { 0.0 } else { ((now - *last_draw) / 1000.0).clamp(0.0, 0.05) };
        *last_draw = now;
        let blend = if status == Status::Playing { *blend } else { 1.0 };
        let ghost = ghost.as_ref().filter(|_| !untrack(|| self.race.is_hidden()));
        scene.draw(&pen, &Frame { game: run.game(), before, blend, seconds, status, ghost }) && !is_frozen
    }

    fn install(self, run: Run<G>) {
        self.countdown.cancel();
        self.state().borrow_mut().install(run);
        self.keep_ghost_up();
        self.frames.wake();
    }
}
