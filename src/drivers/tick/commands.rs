//! What the session asks of a real-time game.

use super::TickDriver;
use crate::drivers::driver::Driver;
use crate::drivers::session::put;
use crate::play::course::POSITION;
use crate::play::recording::Recording;
use crate::play::{Options, Run, Setup, Status, TickGame};
use crate::progress::{Mover, Position, Save, Unreadable, referee};

const REWOUND: &str = "The level restarts from your last serve. Your best stands.";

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
