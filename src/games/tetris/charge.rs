//! The controls that are held while the game stands still, and the inputs that bring them into it.

use super::input::{Handling, Held, Input};

/// Each control with the ms at which it went down, in that order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Charge(Vec<(Held, f64)>);

impl Charge {
    pub fn press(&mut self, control: Held, ms: f64) {
        if self.0.iter().all(|&(held, _)| held != control) {
            self.0.push((control, ms));
        }
    }

    pub fn release(&mut self, control: Held) {
        self.0.retain(|&(held, _)| held != control);
    }

    /// For a tick that begins at `ms`. The last direction is pressed under what is left of its delay, so the
    /// charge is in the run's own inputs, and replays.
    pub fn inputs(&self, handling: Handling, ms: f64) -> Vec<Input> {
        let mut inputs = Vec::new();
        if let Some(&(side, since)) = self.0.iter().rfind(|(control, _)| *control != Held::Down) {
            let left = handling.delay_ms.saturating_sub((ms - since) as u16);
            let delay_ms = left.max(handling.repeat_ms.min(handling.delay_ms));
            inputs.extend([Input::Handle(Handling { delay_ms, ..handling }), Input::Press(side)]);
        }
        let is_down = self.0.iter().any(|&(control, _)| control == Held::Down);
        if is_down || !inputs.is_empty() {
            inputs.push(Input::Handle(handling));
        }
        inputs.extend(is_down.then_some(Input::Press(Held::Down)));
        inputs
    }
}
