//! Futures that stop when their owner ends, so that none wakes up to read a disposed signal.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::Poll;

use leptos::prelude::*;

pub type Later<T> = Pin<Box<dyn Future<Output = T>>>;

#[derive(Clone, Copy)]
pub struct Tasks(StoredValue<()>);

impl Default for Tasks {
    fn default() -> Self {
        Self(StoredValue::new(()))
    }
}

impl Tasks {
    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        let mut task: Later<()> = Box::pin(task);
        leptos::task::spawn_local(poll_fn(move |context| {
            if self.0.is_disposed() { Poll::Ready(()) } else { task.as_mut().poll(context) }
        }));
    }
}

/// `Effect::new`, compiled once and not once for every closure.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}
