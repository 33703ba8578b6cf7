//! The page's side of an engine that runs in a web worker.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::task::{Poll, Waker};

use leptos::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::assets;
use super::listeners::Listener;
use super::patience::Wait;
use crate::play::Refusal;
use crate::serve::READY;

const FAILED: &str = "Part of the game could not be started.";
const LATE: &str = "Part of the game has not arrived. Check your connection.";
const STOPPED: &str = "Part of the game stopped unexpectedly.";

/// `Ok(None)` is a request that was cancelled, or overtaken by a newer one.
type Answer = Result<Option<String>, Refusal>;

/// Runs one job at a time. A game that needs two at once makes two links.
#[derive(Clone, Copy)]
pub struct WorkerLink(StoredValue<Rc<Line>, LocalStorage>);

struct Line {
    name: &'static str,
    thread: RefCell<Option<Thread>>,
    is_ready: Cell<bool>,
    /// While the player waits for the worker to load.
    wait: RefCell<Option<Wait>>,
    is_late: Cell<bool>,
    restarts: Cell<u32>,
    last_token: Cell<u32>,
    job: RefCell<Option<Rc<Job>>>,
}

struct Thread {
    worker: Worker,
    _listeners: [Listener; 2],
}

struct Job {
    message: String,
    answer: Cell<Option<Answer>>,
    waker: Cell<Option<Waker>>,
}

impl WorkerLink {
    /// Starts loading the worker whose binary is `name`. It ends with the current owner.
    pub fn new(name: &'static str) -> Self {
        let line = Rc::new(Line {
            name,
            thread: RefCell::default(),
            is_ready: Cell::default(),
            wait: RefCell::default(),
            is_late: Cell::default(),
            restarts: Cell::default(),
            last_token: Cell::default(),
            job: RefCell::default(),
        });
        line.start();
        Self(StoredValue::new_local(line))
    }

    /// Cancels the job in hand and starts this one at once. After a failure it tries a new worker.
    pub fn ask(self, request: &str) -> impl Future<Output = Answer> + use<> {
        let answer = self.ask_ahead(request);
        if let Some(line) = self.0.try_get_value() {
            line.limit_the_wait();
        }
        answer
    }

    /// Like `ask`, for an answer that the player is not waiting for.
    pub fn ask_ahead(self, request: &str) -> impl Future<Output = Answer> + use<> {
        let job = self.0.try_get_value().map(|line| line.submit(request));
        poll_fn(move |context| {
            let Some(job) = &job else { return Poll::Ready(Ok(None)) };
            job.waker.set(Some(context.waker().clone()));
            job.answer.take().map_or(Poll::Pending, Poll::Ready)
        })
    }

    pub fn cancel(self) {
        if let Some(line) = self.0.try_get_value() {
            line.cancel();
        }
    }
}

impl Line {
    fn start(self: &Rc<Self>) {
        // Under the same address, a new download would queue behind the one that hangs.
        let query =
            if self.restarts.get() > 0 { format!("?try={}", self.restarts.get()) } else { String::new() };
        let Ok(worker) = Worker::new(&assets::url(&format!("{}_loader.js{query}", self.name))) else {
            return;
        };
        let relay = |name, handle: fn(&Line, Event)| {
            let line = Rc::downgrade(self);
            Listener::new(
                &worker,
                name,
                Box::new(move |event| {
                    if let Some(line) = Weak::upgrade(&line) {
                        handle(&line, event);
                    }
                }),
            )
        };
        let listeners = [relay("message", Line::receive), relay("error", Line::fail)];
        self.thread.replace(Some(Thread { worker, _listeners: listeners }));
    }

    fn submit(self: &Rc<Self>, request: &str) -> Rc<Job> {
        self.cancel();
        let token = self.last_token.get().wrapping_add(1);
        self.last_token.set(token);
        let job = Rc::new(Job {
            message: format!("{token} {request}"),
            answer: Cell::default(),
            waker: Cell::default(),
        });
        self.job.replace(Some(Rc::clone(&job)));
        if self.is_late.take() && !self.is_ready.get() {
            self.restarts.set(self.restarts.get().wrapping_add(1));
            self.thread.take();
        }
        if self.thread.borrow().is_none() {
            self.start();
        }
        if self.thread.borrow().is_none() {
            self.finish(Err(FAILED.into()));
        }
        self.post();
        job
    }

    /// A late worker goes on loading until the next job, as it may only be slow.
    fn limit_the_wait(self: &Rc<Self>) {
        let line = Rc::downgrade(self);
        let give_up = move || {
            if let Some(line) = line.upgrade() {
                line.is_late.set(true);
                line.finish(Err(LATE.into()));
            }
        };
        let is_waiting = self.job.borrow().is_some() && !self.is_ready.get();
        self.wait.replace(is_waiting.then(|| Wait::with_way_out(give_up)));
    }

    /// A worker cannot be interrupted, so one that is at work is replaced.
    fn cancel(self: &Rc<Self>) {
        if self.job.borrow().is_some() && self.is_ready.replace(false) {
            self.thread.take();
            self.start();
        }
        self.finish(Ok(None));
    }

    fn post(&self) {
        if let (true, Some(thread), Some(job)) =
            (self.is_ready.get(), &*self.thread.borrow(), &*self.job.borrow())
        {
            let _ = thread.worker.post_message(&job.message.as_str().into());
        }
    }

    fn receive(&self, event: Event) {
        use wasm_bindgen::JsCast;
        let message = event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default();
        match message.split_once(' ') {
            Some((token, answer)) if token.parse() == Ok(self.last_token.get()) => {
                self.finish(Ok(Some(answer.to_owned())))
            }
            None if message == READY => {
                self.is_ready.set(true);
                self.wait.take();
                self.post();
            }
            _ => {}
        }
    }

    fn fail(&self, event: Event) {
        // The game reports it, with a retry, so it is not an uncaught error of the page.
        event.prevent_default();
        self.thread.take();
        self.finish(Err(if self.is_ready.replace(false) { STOPPED } else { FAILED }.into()));
    }

    fn finish(&self, answer: Answer) {
        self.wait.take();
        if let Some(job) = self.job.take() {
            job.answer.set(Some(answer));
            if let Some(waker) = job.waker.take() {
                waker.wake();
            }
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.finish(Ok(None));
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
