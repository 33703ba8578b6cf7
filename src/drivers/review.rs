//! Going through a stored game on its own board. No `Sitting` is made, so nothing is stored, even of practice.

use leptos::prelude::*;

use super::coaching::Findings;
use super::session::{Session, put};
use crate::browser::{Timer, effect, navigation, notices, store};
use crate::play::Reviewed;
use crate::play::coach::{Grade, Line, Note, Pointing};
use crate::progress::Save;

/// Between two moves of a line. A long one is played faster.
const STEP_MS: u32 = 650;
const QUICKEST_STEP_MS: u32 = 220;
const LINE_MS: u32 = 12_000;

/// From a game's deal and its first moves, the deal on which to practise from there.
pub type PracticeDeal = fn(&str, &str) -> String;

/// What the board shows. `from` is the count of moves at which that parts from the game.
#[derive(Clone, PartialEq)]
pub enum Mode {
    Game,
    Line { from: usize, line: Line },
    Practice { from: usize },
}

#[derive(Clone, Copy)]
pub struct Review {
    pub session: Session,
    pub findings: Findings,
    pub mode: RwSignal<Mode>,
    /// How many moves the game has.
    pub length: usize,
    save: StoredValue<Save>,
    /// Until the player steers, the board follows the coach to the weightiest moment.
    is_steered: StoredValue<bool>,
    timer: Timer,
}

impl Review {
    /// Of the game that the session's address asks for. Without one, it says so and leaves.
    pub fn open(session: Session) -> Option<Review> {
        let entry = session.entry;
        let found = store::with(|progress| match session.inner().reviewed? {
            Reviewed::Game(attempt) => progress.game_to_review(entry, attempt),
            Reviewed::Replay => progress.replay(entry, &session.replay()?),
        });
        let cued = found.and_then(|save| {
            session.clear_for(&save.setup(entry));
            Some((session.driver()?.cue(&save).ok()? as usize, save))
        });
        let Some((length, save)) = cued else {
            notices::notify("There is no such finished game to review in this browser.");
            navigation::redirect(&entry.home());
            return None;
        };
        put(session.inner().tally, save.tally);
        session.inner().reviewed_moves.replace(save.moves.clone());
        let review = Review {
            session,
            findings: Findings::of(session, &save),
            mode: RwSignal::new(Mode::Game),
            length,
            save: StoredValue::new(save),
            is_steered: StoredValue::new(false),
            timer: Timer::default(),
        };
        effect(move || {
            let weightiest = review.findings.report.read().moments.first().copied().unwrap_or(length);
            if !review.is_steered.get_value() && weightiest != untrack(|| review.position()) {
                untrack(|| review.seek(weightiest));
            }
        });
        effect(move || _ = put(session.inner().pointing, review.pointing()));
        Some(review)
    }

    /// How many moves the board shows.
    pub fn position(self) -> usize {
        self.session.inner().reached.get() as usize
    }

    /// The first and the last position that stepping can reach.
    pub fn span(self) -> (usize, usize) {
        match &*self.mode.read() {
            Mode::Line { from, line } => (*from, from + line.moves.len()),
            Mode::Game | Mode::Practice { .. } => (0, self.length),
        }
    }

    /// Where in the game that was played the review stands.
    pub fn place(self) -> usize {
        match *self.mode.read() {
            Mode::Game => self.position(),
            Mode::Line { from, .. } | Mode::Practice { from } => from,
        }
    }

    /// On the move that was played from `place`.
    pub fn note(self) -> Option<Note> {
        self.findings.report.read().note(self.place()).cloned()
    }

    /// Within what the board shows. One step on is played, so that it is animated and heard.
    pub fn step_to(self, position: usize) {
        self.steer();
        let (first, last) = self.span();
        match position.clamp(first, last) {
            next if next == self.position() + 1 => self.session.drive(|driver| driver.step()),
            other => self.seek(other),
        }
    }

    /// Back in the game that was played.
    pub fn go_to(self, position: usize) {
        self.show(Mode::Game, self.save.get_value(), position);
    }

    pub fn show_line(self, line: Line) {
        let (from, count) = (self.place(), line.moves.len() as u32);
        let mut save = self.start_of_game(from);
        save.moves = [save.moves, line.moves.join(" ")].join(" ");
        self.show(Mode::Line { from, line }, save, from);
        self.timer.every((LINE_MS / count.max(1)).clamp(QUICKEST_STEP_MS, STEP_MS), move || {
            self.session.drive(|driver| driver.step());
            if self.position() >= self.span().1 {
                self.timer.cancel();
            }
        });
    }

    /// Hands the player the position at `place`.
    pub fn practise(self, deal: Option<PracticeDeal>) {
        let from = self.place();
        let mut save = self.start_of_game(from);
        save.deal = deal.map_or(save.deal.clone(), |deal| deal(&save.deal, &save.moves));
        self.show(Mode::Practice { from }, save, from);
    }

    /// The address that shows the game as the player left it.
    pub fn way_out(self) -> String {
        match self.session.inner().reviewed {
            Some(Reviewed::Game(_)) => self.save.read_value().address(self.session.entry),
            _ => self.session.entry.home(),
        }
    }

    fn start_of_game(self, count: usize) -> Save {
        let mut save = self.save.get_value();
        save.moves = Vec::from_iter(save.moves.split_ascii_whitespace().take(count)).join(" ");
        save
    }

    fn steer(self) {
        self.is_steered.set_value(true);
        self.timer.cancel();
    }

    fn seek(self, position: usize) {
        if let Some(driver) = self.session.driver() {
            driver.seek(position as u32);
            // A board wipes its marks at every change, even to the same position.
            self.session.inner().pointing.notify();
        }
    }

    fn show(self, mode: Mode, save: Save, position: usize) {
        self.steer();
        // With a player seated, the computer would answer the positions that are only passed through.
        put(self.session.inner().has_player, false);
        if self.session.driver().is_some_and(|driver| driver.cue(&save).is_ok()) {
            put(self.session.inner().has_player, matches!(mode, Mode::Practice { .. }));
            self.mode.set(mode);
            self.seek(position);
        }
    }

    fn pointing(self) -> Pointing {
        let (at, aside) = (self.position(), self.findings.report.read().aside.clone());
        let plain = Pointing { at, aside, ..Pointing::default() };
        match (&*self.mode.read(), self.note()) {
            (Mode::Game, Some(Note { grade, better, marks, .. })) => {
                let played = self.save.read_value().moves.split_ascii_whitespace().nth(at).map(str::to_owned);
                Pointing {
                    played: played.filter(|_| grade == Grade::Poor).unwrap_or_default(),
                    better,
                    marks,
                    ..plain
                }
            }
            (Mode::Game, None) => plain,
            (Mode::Line { from, .. } | Mode::Practice { from }, _) => {
                Pointing { branch: Some(*from), ..plain }
            }
        }
    }
}
