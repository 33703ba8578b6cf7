//! Timers that end with their owner.

use gloo_timers::callback::{Interval, Timeout};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// Holds one pending call at a time: setting it again cancels the one before.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<(Option<Timeout>, Option<Interval>), LocalStorage>);

impl Default for Timer {
    fn default() -> Self {
        Self(StoredValue::new_local((None, None)))
    }
}

impl Timer {
    pub fn after(self, ms: u32, action: impl FnOnce() + 'static) {
        let action: Box<dyn FnOnce()> = Box::new(action);
        self.0.try_set_value((Some(Timeout::new(ms, action)), None));
    }

    pub fn every(self, ms: u32, action: impl FnMut() + 'static) {
        let action: Box<dyn FnMut()> = Box::new(action);
        self.0.try_set_value((None, Some(Interval::new(ms, action))));
    }

    pub fn cancel(self) {
        self.0.try_set_value((None, None));
    }
}

/// For use in a future that `Tasks` runs. `sleep(0)` lets the page draw and take input.
pub fn sleep(ms: u32) -> TimeoutFuture {
    TimeoutFuture::new(ms)
}
