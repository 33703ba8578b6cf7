//! What the games share, with no browser in it.

pub mod challenge;
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
pub(crate) mod coach;
mod counts;
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
pub(crate) mod course;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod cue;
mod day;
mod direction;
mod entry;
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
pub(crate) mod gamepad;
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
pub(crate) mod ghost;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) mod help;
mod history;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) mod key;
mod link;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) mod measure;
mod options;
mod outcome;
mod pace;
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
pub(crate) mod portrait;
pub(crate) mod query;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) mod recording;
mod rng;
mod run;
mod setup;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) mod smoothing;
mod status;
#[cfg(test)]
pub mod testing;
pub mod text;
mod ticks;
mod turns;

pub use counts::Counts;
#[cfg(feature = "app")]
pub(crate) use cue::Phrase;
pub(crate) use cue::{Cue, Gesture, Place};
pub use day::Day;
pub use direction::Direction;
pub use entry::{Accent, Entry, Group, Help, Poster};
pub use history::History;
pub(crate) use link::Purpose;
#[cfg(feature = "app")]
pub(crate) use link::Reviewed;
pub use link::{Link, Replay, Wanted};
pub use options::{OptionSpec, Options, Values};
pub use outcome::{Outcome, Ranking, Scale, clock_text, dollars, hundredths};
pub use pace::Pace;
pub use rng::Rng;
pub use run::{LONGEST_RUN, Run};
pub use setup::{Origin, Setup};
pub use status::{Refusal, Status};
pub(crate) use ticks::ms_of_ticks;
pub use ticks::{TICKS_PER_SECOND, TickGame};
pub use turns::{Game, Notation, TurnGame, Undo};
