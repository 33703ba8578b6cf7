//! What the games share, with no browser in it.

pub mod arcade;
pub mod backup;
pub mod challenge;
mod choices;
mod day;
mod direction;
mod entry;
mod history;
pub mod json;
mod link;
mod options;
mod outcome;
mod pace;
pub mod records;
mod rng;
mod run;
mod save;
mod setup;
mod status;
pub mod stored;
#[cfg(test)]
pub mod testing;
pub mod text;
mod ticks;
mod turns;

pub use choices::Choices;
pub use day::Day;
pub use direction::Direction;
pub use entry::{Accent, Entry, Group, Help, Poster};
pub use history::History;
pub use link::{Link, Wanted};
pub use options::{OptionSpec, Options, Values};
pub use outcome::{Outcome, Ranking, clock_text, hundredths};
pub use pace::Pace;
pub use rng::Rng;
pub use run::Run;
pub use save::{Save, Tally};
pub use setup::{Origin, Setup};
pub use status::{Refusal, Status};
pub use ticks::{TICKS_PER_SECOND, TickGame};
pub use turns::{Game, Notation, TurnGame, Undo};
