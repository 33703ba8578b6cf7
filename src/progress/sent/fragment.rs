//! The part of a link after its `#`, which no host sees: the sender and their run.

use super::parameter::{LONGEST_FRAGMENT, parameter, unwrapped};
use super::sender::{MARK, MARK_DIGITS, NAME, mark_digits};
use super::{Fault, Sender, SentRun};
use crate::play::text::joined;

/// A link is shorter than this, so that every app carries it whole.
const LINK_LIMIT: usize = 2000;
const RUN: &str = "run";
/// Stands in for a run that only a file can carry.
const LEFT_OUT: &str = "file";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sent {
    pub sender: Sender,
    pub run: Result<SentRun, Fault>,
}

/// What went into a link beside the sender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carried {
    Run,
    ResultButFileFits,
    ResultAlone,
}

impl Sent {
    /// With or without its `#`. The name survives whatever has become of the run.
    pub fn read(fragment: &str) -> Sent {
        Sent {
            sender: Sender::read(fragment),
            run: packed_run(fragment).and_then(|run| SentRun::unpack(&run)),
        }
    }

    /// Whether `read` would find a run or a fault to tell of. It needs none of the code that unpacks.
    pub fn has_run(fragment: &str) -> bool {
        packed_run(fragment) != Err(Fault::Absent)
    }

    /// `address` has the deal and the result in its query.
    pub fn link(&self, address: &str) -> (String, Carried) {
        let with = |run: &str| joined(&[address, &self.sender.write_with(run)], "#");
        match self.packed().map(|packed| with(&packed)) {
            Some(link) if link.len() < LINK_LIMIT => (link, Carried::Run),
            Some(_) => (with(LEFT_OUT), Carried::ResultButFileFits),
            None => (with(""), Carried::ResultAlone),
        }
    }

    pub(super) fn packed(&self) -> Option<String> {
        self.run.as_ref().ok()?.pack()
    }
}

impl Sender {
    /// A whole fragment. `packed` is empty for no run.
    pub(in crate::progress) fn write_with(&self, packed: &str) -> String {
        if packed.is_empty() {
            self.write()
        } else {
            joined(&[&self.write(), &format!("{RUN}={packed}")], "&")
        }
    }
}

fn packed_run(fragment: &str) -> Result<String, Fault> {
    let Some(value) = parameter(fragment, RUN) else {
        let last = fragment.trim_start_matches('#').rsplit('&').next().unwrap_or_default();
        let ends_in_key = fragment.len() > 1 && [NAME, MARK, RUN].iter().any(|key| key.starts_with(last));
        // Every challenge has a mark, after any name.
        let lacks_mark = mark_digits(fragment)
            .map_or(parameter(fragment, NAME).is_some(), |digits| digits.len() < MARK_DIGITS);
        let ends_early = ends_in_key || lacks_mark;
        return Err(if ends_early { Fault::Cut } else { Fault::Absent });
    };
    match unwrapped(value) {
        packed if packed.starts_with(LEFT_OUT) => Err(Fault::LeftOut),
        _ if fragment.len() > LONGEST_FRAGMENT => Err(Fault::TooLong),
        packed => Ok(packed),
    }
}
