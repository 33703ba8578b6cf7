//! A game of Tetris, tick by tick.

mod falling;
mod interventions;

pub(super) use falling::{Falling, ROW_TIMES};

use super::bag::Bag;
use super::input::{Handling, Held, Input, Repeater};
use super::piece::{Piece, Shape};
use super::position::{Position, Practice};
use super::scoring::{self, Feat, Spin, Streaks};
use super::splits::Splits;
use super::technique::Technique;
use super::well::{HEIGHT, Well};
use crate::play::course::POSITION;
use crate::play::{Game, Options, Status, TICKS_PER_SECOND, TickGame, ms_of_ticks};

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
        ms_of_ticks(self.ticks)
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
