//! A game of Tetris, tick by tick.

mod interventions;

use super::bag::Bag;
use super::input::{Handling, Held, Input, Repeater};
use super::piece::{Piece, Shape, Turn};
use super::position::{Position, Practice};
use super::scoring::{self, Feat, Spin, Streaks};
use super::splits::Splits;
use super::technique::Technique;
use super::well::{HEIGHT, Well};
use crate::play::course::POSITION;
use crate::play::{Game, Options, Status, TICKS_PER_SECOND, TickGame};

/// Microseconds a row, by level: (0.8 − 0.007 × (level − 1))^(level − 1) seconds.
pub(super) const ROW_TIMES: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];
/// Falling counts in thirds of a microsecond, of which a tick is a whole number.
const FALL_PER_TICK: u32 = 3_000_000 / TICKS_PER_SECOND;
const LOCK_DELAY: u32 = TICKS_PER_SECOND / 2;
const MOST_RESETS: u32 = 15;
/// A drop this soon after a piece has locked by itself was meant for that piece.
const LATE_DROP: u32 = TICKS_PER_SECOND / 5;
pub const ULTRA_TICKS: u32 = 120 * TICKS_PER_SECOND;

/// What a mode does once a piece has locked, before the next one enters: `raise` garbage, or `finish`.
pub(super) type Between<'a> = &'a mut dyn FnMut(&mut Tetris, Feat);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Marathon,
    Sprint,
    Ultra,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Turned,
    Held,
    HoldRefused,
    /// A hard drop from this many rows above where the piece is.
    Dropped(Piece, i32),
    /// `rows` are the full ones, as they lay before they were taken out.
    Locked {
        piece: Piece,
        rows: Vec<i32>,
        feat: Feat,
        points: u32,
    },
    LevelUp(u32),
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// A new piece had no room.
    BlockOut,
    /// A piece settled wholly above the field.
    LockOut,
}

/// The piece in play, with its clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    pub piece: Piece,
    fallen: u32,
    /// The lowest row that it has reached. Going lower gives back its resets.
    lowest: i32,
    has_landed: bool,
    rested: u32,
    resets: u32,
    /// If its last move was a turn: whether that took the last kick of the table.
    turned_far: Option<bool>,
}

impl Falling {
    pub fn new(piece: Piece) -> Falling {
        Falling {
            piece,
            fallen: 0,
            lowest: piece.y,
            has_landed: false,
            rested: 0,
            resets: 0,
            turned_far: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub ticks: u32,
    pub lines: u32,
    pub pieces: u32,
    pub tetrises: u32,
    pub spins: u32,
    pub longest_combo: u32,
}

impl Figures {
    pub(crate) fn ms(self) -> u32 {
        (u64::from(self.ticks) * 1000 / u64::from(TICKS_PER_SECOND)) as u32
    }

    /// In hundredths.
    pub fn pieces_per_second(self) -> u32 {
        (u64::from(self.pieces) * 100 * u64::from(TICKS_PER_SECOND) / u64::from(self.ticks.max(1))) as u32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tetris {
    pub mode: Mode,
    pub well: Well,
    pub bag: Bag,
    pub held: Option<Shape>,
    pub hold_is_spent: bool,
    pub streaks: Streaks,
    pub figures: Figures,
    pub loss: Option<Loss>,
    pub(super) falling: Falling,
    /// In a drill, where a piece falls and locks only when it is told to.
    pub(super) practice: Option<Practice>,
    pub(super) technique: Technique,
    pub(super) splits: Splits,
    repeater: Repeater,
    first_level: u32,
    /// In a field with no goal of its own: the level that pieces fall by, or 0 if they do not.
    steady_gravity: Option<u32>,
    score: u32,
    status: Status,
    has_won: bool,
    rules: u32,
    /// The tick at which the last piece locked, if the lock delay did that.
    timed_out_at: Option<u32>,
}

impl Tetris {
    pub fn piece(&self) -> Piece {
        self.falling.piece
    }

    pub fn handling(&self) -> Handling {
        self.repeater.handling
    }

    /// Sprint and Ultra stay at level 1.
    pub fn level(&self) -> u32 {
        if self.mode == Mode::Marathon { self.first_level + self.figures.lines / 10 } else { 1 }
    }

    /// The lines that win, until they have.
    pub fn goal(&self) -> Option<u32> {
        [Some(150), Some(40), None][self.mode as usize]
            .filter(|_| !self.has_won && self.steady_gravity.is_none())
    }

    /// How much of the lock delay has passed, from 0 to 1.
    pub fn lock_progress(&self) -> f64 {
        f64::from(self.falling.rested.min(LOCK_DELAY)) / f64::from(LOCK_DELAY)
    }

    /// Whether a hard drop now would be too late for the piece that it was meant for.
    pub fn has_just_locked_by_itself(&self) -> bool {
        self.timed_out_at.is_some_and(|tick| self.figures.ticks - tick < LATE_DROP)
    }

    /// One of a tick's inputs.
    pub(super) fn take(&mut self, input: Input, events: &mut Vec<Event>, between: Between) {
        if self.go_on() == Some(input) {
            self.status = Status::Playing;
            self.spawn_next(events);
        } else if self.status == Status::Playing {
            self.apply(input, events, between);
            self.follow_held(events);
        }
    }

    /// The rest of a tick, after its inputs.
    pub(super) fn pass_tick(&mut self, events: &mut Vec<Event>, between: Between) {
        self.follow_held(events);
        self.repeater.tick();
        self.figures.ticks += 1;
        if self.status == Status::Playing {
            self.fall(events, between);
        }
        self.splits.note(self.figures);
        if self.status == Status::Playing && self.mode == Mode::Ultra && self.figures.ticks >= ULTRA_TICKS {
            self.end(None, events);
        }
    }

    /// Ends the game, as a win if there is no loss. Between pieces, `Event::Ended` follows by itself.
    pub(super) fn finish(&mut self, loss: Option<Loss>) {
        self.loss = loss;
        self.status = if loss.is_some() { Status::Lost } else { Status::Won };
        self.has_won |= loss.is_none();
        self.repeater = Repeater::new(self.handling());
    }

    fn is_resting(&self) -> bool {
        !self.well.fits(self.piece().moved(0, -1))
    }

    fn apply(&mut self, input: Input, events: &mut Vec<Event>, between: Between) {
        self.technique.note(input, self.falling.piece, &self.well);
        match input {
            Input::Press(control) => {
                self.repeater.press(control);
                self.step(control, events);
            }
            Input::Release(control) => self.repeater.release(control),
            Input::Step(control) => self.step(control, events),
            Input::Turn(turn) => self.turn(turn, events),
            Input::Drop => {
                let rows = self.descend(u32::MAX, 2);
                events.push(Event::Dropped(self.piece(), rows as i32));
                self.timed_out_at = None;
                self.lock(events, between);
            }
            Input::Hold if self.hold_is_spent || (self.held.is_none() && self.bag.is_spent()) => {
                events.push(Event::HoldRefused);
            }
            Input::Hold => {
                let next = self.held.replace(self.piece().shape).unwrap_or_else(|| self.bag.draw());
                self.hold_is_spent = true;
                events.push(Event::Held);
                self.spawn(next, events);
            }
            Input::Handle(handling) => self.repeater.handling = handling,
            Input::GoOn => {}
        }
    }

    fn step(&mut self, control: Held, events: &mut Vec<Event>) {
        if control == Held::Down {
            self.descend(1, 1);
            self.falling.fallen = 0;
        } else {
            self.shift(control.dx(), events);
        }
    }

    /// What the held controls do at once. It follows every input, so that a repeat of 0 has carried a
    /// piece to the wall before the next input of the same tick.
    fn follow_held(&mut self, events: &mut Vec<Event>) {
        if self.status == Status::Playing {
            let (cells, from) = (self.repeater.take_due(), self.piece().x);
            self.shift(cells, events);
            let piece = self.piece();
            if piece.x != from {
                self.technique.repeat(piece.x - from, piece, &self.well);
            }
            if self.repeater.is_held(Held::Down) && self.handling().soft_drop == 0 {
                self.descend(u32::MAX, 1);
            }
        }
    }

    /// As many of `cells` as there is room for.
    fn shift(&mut self, cells: i32, events: &mut Vec<Event>) {
        let places = (1..=cells.abs()).map(|count| self.piece().moved(count * cells.signum(), 0));
        if let Some(piece) = places.take_while(|&piece| self.well.fits(piece)).last() {
            self.steer(piece, None);
            events.push(Event::Shifted);
        }
    }

    fn turn(&mut self, turn: Turn, events: &mut Vec<Event>) {
        let places = self.piece().turned(turn);
        if let Some(kick) = places.iter().position(|&piece| self.well.fits(piece)) {
            self.steer(places[kick], Some(kick == 4));
            events.push(Event::Turned);
        }
    }

    /// A move of the player's, which restarts the lock delay while resets are left.
    fn steer(&mut self, piece: Piece, turned_far: Option<bool>) {
        if self.falling.has_landed && self.falling.resets < MOST_RESETS {
            self.falling.resets += 1;
            self.falling.rested = 0;
        }
        self.put(piece);
        self.falling.turned_far = turned_far;
    }

    fn put(&mut self, piece: Piece) {
        if piece.y < self.falling.lowest {
            self.falling = Falling { fallen: self.falling.fallen, ..Falling::new(piece) };
        }
        self.falling.piece = piece;
    }

    /// Down by `rows` or as far as there is room, and says how far that was.
    fn descend(&mut self, rows: u32, points_a_row: u32) -> u32 {
        let mut fallen = 0;
        while fallen < rows && !self.is_resting() {
            self.put(self.piece().moved(0, -1));
            self.falling.turned_far = None;
            fallen += 1;
        }
        self.score = self.score.saturating_add(fallen * points_a_row);
        fallen
    }

    fn fall(&mut self, events: &mut Vec<Event>, between: Between) {
        let is_soft = self.repeater.is_held(Held::Down);
        let gravity = self.steady_gravity.unwrap_or_else(|| self.level());
        let waits = self.practice.is_some() || gravity == 0;
        let speed = if is_soft { u32::from(self.handling().soft_drop) } else { (!waits).into() };
        let row = 3 * ROW_TIMES[(gravity as usize).clamp(1, ROW_TIMES.len()) - 1];
        let fallen = self.falling.fallen + FALL_PER_TICK * speed;
        self.falling.fallen = fallen % row;
        self.descend(fallen / row, is_soft.into());
        if waits {
            return;
        }

        let is_resting = self.is_resting();
        let falling = &mut self.falling;
        if is_resting {
            falling.has_landed = true;
            falling.fallen = 0;
        }
        // With no resets left the delay runs on in the air too, or kicks could keep a piece up for ever.
        if is_resting || falling.resets == MOST_RESETS {
            falling.rested += 1;
        }
        if is_resting && falling.rested >= LOCK_DELAY {
            self.timed_out_at = Some(self.figures.ticks);
            self.lock(events, between);
        }
    }

    fn spin(&self) -> Spin {
        let spin = |turned_far| Spin::of(self.piece(), turned_far, &|cell| !self.well.is_free(cell));
        self.falling.turned_far.filter(|_| self.piece().shape == Shape::T).map_or(Spin::None, spin)
    }

    fn lock(&mut self, events: &mut Vec<Event>, between: Between) {
        let (piece, spin, level) = (self.piece(), self.spin(), self.level());
        // A drill's last piece stays in view, with the rows that it fills.
        let last_picture = self.practice.as_mut().and_then(|practice| {
            practice.pieces_left -= 1;
            (practice.pieces_left == 0).then(|| self.well.with(piece))
        });
        self.technique.judge(piece);
        let rows = self.well.settle(piece);
        let feat = self.streaks.judge(rows.len(), spin, self.well.rows().is_empty());
        let points = feat.points_under(self.rules).saturating_mul(level);
        self.score = self.score.saturating_add(points);
        self.figures.pieces += 1;
        self.figures.lines += feat.lines as u32;
        self.figures.tetrises += u32::from(feat.lines == 4);
        self.figures.spins += u32::from(spin != Spin::None && feat.lines > 0);
        self.figures.longest_combo = self.figures.longest_combo.max(feat.combo);
        events.push(Event::Locked { piece, rows, feat, points });

        if let Some(well) = last_picture {
            self.well = well;
            self.status = Status::Drawn;
            events.push(Event::Ended);
        } else if self.goal().is_some_and(|goal| self.figures.lines >= goal) {
            self.end(None, events);
        } else if feat.lines == 0 && piece.cells().iter().all(|&(_, y)| y >= HEIGHT) {
            self.end(Some(Loss::LockOut), events);
        } else {
            events.extend((self.level() > level).then_some(Event::LevelUp(self.level())));
            between(self, feat);
            if self.status == Status::Playing { self.spawn_next(events) } else { events.push(Event::Ended) }
        }
    }

    fn spawn_next(&mut self, events: &mut Vec<Event>) {
        self.hold_is_spent = false;
        let shape = self.held.take_if(|_| self.bag.is_spent()).unwrap_or_else(|| self.bag.draw());
        self.spawn(shape, events);
    }

    fn spawn(&mut self, shape: Shape, events: &mut Vec<Event>) {
        self.falling = Falling::new(Piece::spawned(shape));
        self.technique.begin_piece();
        if self.well.fits(self.piece()) {
            self.descend(1, 0);
        } else {
            self.end(Some(Loss::BlockOut), events);
        }
    }

    fn end(&mut self, loss: Option<Loss>, events: &mut Vec<Event>) {
        self.finish(loss);
        events.push(Event::Ended);
    }
}

impl Game for Tetris {
    type Move = Input;
    type Event = Event;
    const RULES: u32 = scoring::RULES;

    fn under_rules(self, rules: u32) -> Option<Self> {
        (1..=Self::RULES).contains(&rules).then_some(Tetris { rules, ..self })
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn has_won(&self) -> bool {
        self.has_won
    }

    fn go_on(&self) -> Option<Input> {
        (self.mode == Mode::Marathon && self.status == Status::Won).then_some(Input::GoOn)
    }
}

impl TickGame for Tetris {
    fn start(seed: u32, options: &Options) -> Self {
        let position = Position::read(options.get(POSITION));
        let practice = position.as_ref().and_then(Position::practice);
        let (well, mut bag, held) = match position {
            Some(Position { well, queue, held, .. }) => (well, Bag::fixed(queue), held),
            None => (Well::default(), Bag::new(seed), None),
        };
        Tetris {
            mode: match options.get("mode") {
                "sprint" => Mode::Sprint,
                "ultra" => Mode::Ultra,
                _ => Mode::Marathon,
            },
            well,
            falling: Falling::new(Piece::entered(bag.draw())),
            practice,
            bag,
            held,
            hold_is_spent: false,
            streaks: Streaks::default(),
            figures: Figures::default(),
            loss: None,
            technique: Technique::default(),
            splits: Splits::default(),
            repeater: Repeater::new(Handling::STANDARD),
            first_level: options.number("level").unwrap_or(1).clamp(1, ROW_TIMES.len() as u32),
            steady_gravity: None,
            score: 0,
            status: Status::Playing,
            has_won: false,
            rules: Self::RULES,
            timed_out_at: None,
        }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for &input in inputs {
            self.take(input, events, &mut |_, _| {});
        }
        self.pass_tick(events, &mut |_, _| {});
    }

    fn releases(&self) -> Vec<Input> {
        Held::ALL.into_iter().filter(|&control| self.repeater.is_held(control)).map(Input::Release).collect()
    }
}
