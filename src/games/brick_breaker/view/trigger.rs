//! Keeps the laser firing while a key, a button or a finger is down.

use leptos::prelude::*;

use super::super::input::Input;
use super::super::powers::Power;
use super::super::rules::BrickBreaker;
use super::super::rules::laser::RELOAD_TICKS;
use crate::browser::{Timer, effect};
use crate::drivers::TickDriver;
use crate::play::TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Key,
    Pointer(i32),
}

#[derive(Clone, Copy)]
pub struct LaserTrigger {
    driver: TickDriver<BrickBreaker>,
    holders: StoredValue<Vec<Holder>>,
    timer: Timer,
}

impl LaserTrigger {
    /// `armed` says that a laser has been caught.
    pub fn new(driver: TickDriver<BrickBreaker>, armed: Trigger) -> Self {
        let trigger = LaserTrigger { driver, holders: StoredValue::default(), timer: Timer::default() };
        effect(move || {
            armed.track();
            untrack(|| trigger.repeat());
        });
        // What is let go in another window is never heard of.
        effect(move || {
            if driver.session.is_paused() {
                trigger.holders.write_value().clear();
            }
        });
        trigger
    }

    pub fn hold(self, holder: Holder) {
        if !self.holders.read_value().contains(&holder) {
            self.holders.write_value().push(holder);
            self.wait_for_reload();
        }
    }

    pub fn let_go(self, holder: Holder) {
        self.holders.write_value().retain(|&other| other != holder);
    }

    /// Not while a ball is held, which a shot would launch before the player has aimed it.
    pub fn fire(self) {
        if self.driver.with(|game| game.timers.is_on(Power::Laser) && !game.holds_a_ball()) {
            self.driver.send(Input::Launch);
        }
    }

    fn repeat(self) {
        if !self.holders.read_value().is_empty() {
            self.fire();
            self.wait_for_reload();
        }
    }

    fn wait_for_reload(self) {
        if self.driver.with(|game| game.timers.is_on(Power::Laser)) {
            self.timer.after(RELOAD_TICKS * 1000 / TICKS_PER_SECOND, move || self.repeat());
        }
    }
}
