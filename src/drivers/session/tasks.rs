//! What runs beside the game and ends with its page: futures, and code that is fetched on demand.

use super::Session;
use crate::browser::patience::{STILL_LOADING, patiently};
use crate::browser::{Code, notices};

impl Session {
    /// Runs a future until it ends or the player leaves the page.
    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.inner().tasks.spawn(task);
    }

    /// Runs `then` with code from `on_demand!`, or tells the player that `what` did not arrive.
    /// Presses made while it is on its way are dropped, or they would all act at once.
    pub fn with_code<T: 'static>(self, code: Code<T>, what: &'static str, then: impl FnOnce(T) + 'static) {
        if self.inner().awaited.replace(what) == what {
            return notices::notify(STILL_LOADING);
        }
        self.spawn(async move {
            match (patiently(code()).await, self.stop_awaiting(what)) {
                (Some(code), _) => then(code),
                (None, failure) => notices::notify(&failure),
            }
        });
    }

    /// Withdraws the notices of an earlier try, and gives the one for a failure.
    fn stop_awaiting(self, what: &str) -> String {
        let failure = format!("{what} could not be loaded. Check your connection.");
        self.inner().awaited.take();
        notices::withdraw(&failure);
        failure
    }
}
