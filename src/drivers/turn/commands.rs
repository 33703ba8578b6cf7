//! What the session asks of a turn-based game.

use leptos::prelude::*;

use super::{Change, TurnDriver};
use crate::drivers::driver::Driver;
use crate::play::{History, Notation, Setup, Status, TurnGame, Undo};
use crate::progress::{Mover, Position, Save, Unreadable, referee};

impl<G: TurnGame> Driver for TurnDriver<G> {
    fn is_real_time(&self) -> bool {
        false
    }

    fn rules(&self) -> u32 {
        G::RULES
    }

    fn deal(&self, setup: Setup) {
        let (driver, state) = (*self, self.state());
        driver.install(History::new(G::blank(&setup.options)), String::new(), Change::Cleared);
        let token = state.token.get();
        let dealing = (state.dealer)(setup);
        self.session.spawn(async move {
            let dealt = dealing.await;
            if driver.state().token.get() == token {
                driver.receive(dealt);
            }
        });
    }

    fn restore(&self, save: &Save) -> Result<(), Unreadable> {
        let history = referee::history(self.session.entry, save)?;
        self.install(history, save.deal.clone(), Change::Jumped);
        Ok(())
    }

    fn cue(&self, save: &Save) -> Result<u32, Unreadable> {
        let mut history = referee::history(self.session.entry, save)?;
        let length = history.length() as u32;
        history.seek(0);
        self.install(history, save.deal.clone(), Change::Jumped);
        Ok(length)
    }

    fn position(&self) -> Position {
        untrack(|| self.history(|history| Position::of_turns(&self.deal_text(), history)))
    }

    fn can_go_on(&self) -> bool {
        self.with(G::go_on).is_some()
    }

    fn go_on(&self) {
        if let Some(step) = self.with(G::go_on) {
            let _ = self.play(step);
        }
    }

    fn step(&self) {
        self.replay_next(None);
    }

    fn seek(&self, position: u32) {
        self.state().history.borrow_mut().seek(position as usize);
        self.settle(Change::Jumped, None);
    }

    fn pose(&self, deal: &str, moves: &str) -> bool {
        History::load(deal, moves)
            .map(|history| self.install(history, deal.to_owned(), Change::Jumped))
            .is_ok()
    }

    fn play_spelt(&self, token: &str) {
        let events = G::Move::read(token).and_then(|step| self.state().history.borrow_mut().play(step).ok());
        if let Some(events) = events {
            self.settle(Change::Played(&events), None);
        }
    }

    fn undo_obstacle(&self) -> Option<&'static str> {
        if G::UNDO == Undo::Never || self.session.is_lesson() {
            Some("This game has no undo.")
        } else if self.session.check_takes_moves().is_err() {
            Some("The game is not being played just now.")
        } else if G::UNDO == Undo::Free && self.session.status() == Some(Status::Won) {
            Some("The game is won.")
        } else {
            (!self.history(History::can_undo)).then_some("There is nothing to undo.")
        }
    }

    fn redo_obstacle(&self) -> Option<&'static str> {
        let is_at_end = self.history(|history| history.moves().len() == history.length());
        (is_at_end || self.session.check_takes_moves().is_err()).then_some("There is nothing to redo.")
    }

    fn undo(&self) {
        if let Some(count) = self.history(History::undo_target) {
            self.rewind(count);
        }
    }

    fn redo(&self) {
        while self.redo_obstacle().is_none() && !self.session.catch_up() {
            self.replay_next(Some(Mover::Player));
            if self.with(G::is_undo_stop) {
                break;
            }
        }
    }
}
