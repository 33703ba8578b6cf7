//! The real-time driver: fixed ticks, latched input, interpolated drawing, pause and teardown.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use super::countdown::{COUNTDOWN_MS, CountIn, Countdown};
use super::driver::{AnyDriver, Driver};
use super::race::Race;
use super::session::{Session, put, use_session};
use crate::browser::{FrameLoop, Pen, Surface, clock, effect};
use crate::play::course::POSITION;
use crate::play::ghost::{Ghost, Headway};
use crate::play::recording::Recording;
use crate::play::{Options, Pace, Run, Setup, Status, TICKS_PER_SECOND, TickGame};
use crate::progress::{KEEP_EVERY_MS, Mover, Position, Save, Unreadable, referee};

const KEEP_EVERY_TICKS: u32 = KEEP_EVERY_MS * TICKS_PER_SECOND / 1000;
const REWOUND: &str = "The level restarts from your last serve. Your best stands.";

/// How a real-time game looks and sounds. Its methods must not call the `TickDriver`.
pub trait TickScene<G: TickGame>: 'static {
    /// The game is new, loaded or scrubbed: forget every effect.
    fn reset(&mut self, game: &G);

    /// `game` is as it stands after the event's tick.
    fn react(&mut self, game: &G, event: &G::Event);

    /// Says whether to go on drawing although the game is ready or over, for an idle or a last
    /// animation. A paused game gets no frames.
    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, G>) -> bool;

    /// What a race against a ghost is measured in.
    fn headway(&self, game: &G) -> Headway {
        Headway::points(game.score())
    }
}

pub struct Frame<'a, G: TickGame> {
    pub game: &'a G,
    /// The game one tick earlier.
    pub before: &'a G,
    /// How far to draw from `before` towards `game`, from 0 to 1.
    pub blend: f64,
    /// Seconds since the last frame, for decoration. 0 while paused.
    pub seconds: f64,
    /// `Ready` until the player starts, then the game's own.
    pub status: Status,
    /// The rival's run at the same tick, unless the player has hidden it.
    pub ghost: Option<&'a Ghost<G>>,
}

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

    /// Its run can arrive at any time, and the ghost then joins at the player's tick.
    fn follow_the_rival(self) {
        let save = Memo::new(move |_| self.session.rival()?.run);
        effect(move || {
            let summon =
                |save: &Save| Ghost::new(referee::cued_run(self.session.entry, save).ok()?, save.ticks);
            self.state().borrow_mut().ghost = save.read().as_deref().and_then(summon);
            self.keep_ghost_up();
            self.frames.wake();
        });
        effect(move || {
            self.race.is_hidden();
            self.frames.wake();
        });
    }

    fn keep_ghost_up(self) {
        let state = self.state();
        let State { run, ghost, scene, .. } = &mut *state.borrow_mut();
        self.race.report(ghost.as_mut().map(|ghost| {
            ghost.keep_up(run.ticks());
            ghost.against(run, &|game| scene.headway(game))
        }));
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

    /// For a game that counts down after a pause. Its clock stands still meanwhile, and it takes no input.
    pub fn count_in(self, count_in: CountIn<G, G::Move>) {
        self.state().borrow_mut().count_in = Some(count_in);
    }

    /// Brings the countdown up to this instant. At its end, what is held goes into the first tick.
    pub fn is_counting_down(self) -> bool {
        if self.countdown.is_on() {
            let state = self.state();
            let State { run, pace, count_in, .. } = &mut *state.borrow_mut();
            self.countdown.show(pace.ms_to_start(clock::now()));
            if let Some(count_in) = count_in.as_ref().filter(|_| !self.countdown.is_on()) {
                let inputs = run.game().releases().into_iter().chain((count_in.held)());
                inputs.for_each(|input| run.queue(run.ticks(), input));
            }
        }
        self.countdown.is_on()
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

impl<G: TickGame> Driver for TickDriver<G> {
    fn is_real_time(&self) -> bool {
        true
    }

    fn rules(&self) -> u32 {
        G::RULES
    }

    fn deal(&self, setup: Setup) {
        self.install(Run::new(setup.seed, &setup.options));
        self.session.report(Status::Ready, self.with(G::score));
        self.session.dealt();
    }

    fn restore(&self, save: &Save) -> Result<(), Unreadable> {
        let entry = self.session.entry;
        let mut run = referee::run::<G>(entry, save)?;
        let is_playing = !run.status().is_over();
        if let Some(tick) = run.game().resume_tick().filter(|&tick| is_playing && tick < save.ticks) {
            run = referee::cued_run(entry, save)?.played_to(tick).map_err(|_| Unreadable::Damaged)?;
            put(self.session.inner().pause_note, REWOUND);
        }
        self.install(run);
        if save.ticks == 0 && !save.is_begun() {
            self.session.report(Status::Ready, self.with(G::score));
        } else {
            put(self.session.inner().paused, is_playing);
            self.report();
        }
        Ok(())
    }

    fn cue(&self, save: &Save) -> Result<u32, Unreadable> {
        let entry = self.session.entry;
        let length = referee::run::<G>(entry, save)?.ticks();
        self.state().borrow_mut().recording = Some(Recording::new(referee::cued_run(entry, save)?, length));
        self.seek(0);
        Ok(length)
    }

    fn pose(&self, deal: &str, moves: &str) -> bool {
        let Ok(run) = Run::cued(0, &Options::from_pairs(&[(POSITION, deal)]), moves) else { return false };
        self.install(run);
        self.session.report(Status::Ready, 0);
        self.begin();
        true
    }

    fn position(&self) -> Position {
        Position::of_run(&mut self.state().borrow_mut().run)
    }

    fn can_go_on(&self) -> bool {
        self.with(G::go_on).is_some() && !self.state().borrow().run.is_out_of_time()
    }

    fn go_on(&self) {
        if let Some(input) = self.with(G::go_on) {
            let state = self.state();
            let tick = state.borrow().run.ticks();
            state.borrow_mut().run.drop_queued();
            state.borrow_mut().run.queue(tick, input);
            self.advance_to(tick + 1);
            self.session.moved(Mover::Player);
            self.run_on(false);
        }
    }

    fn pace_changed(&self) {
        let counts_down = self.state().borrow().count_in.is_some() && self.session.has_player();
        self.run_on(counts_down);
    }

    fn seek(&self, position: u32) {
        let run = self.state().borrow_mut().recording.as_mut().map(|recording| recording.at(position));
        let Some(run) = run else { return };
        self.install(run);
        self.report();
        self.pace_changed();
    }

    fn start(&self) {
        self.begin();
    }

    fn undo(&self) {
        self.with(G::undo).into_iter().for_each(|input| self.resume_with(input));
    }

    fn redo(&self) {
        self.with(G::redo).into_iter().for_each(|input| self.resume_with(input));
    }

    fn flush(&self) {
        if self.is_running() && self.session.has_player() {
            let last_input = self.state().borrow().run.end_of_inputs();
            self.advance_to(last_input);
            if !self.session.is_over() && self.state().borrow().run.ticks() > 0 {
                self.session.moved(Mover::Player);
            }
        }
    }
}
