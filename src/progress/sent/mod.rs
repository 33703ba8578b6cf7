//! What a challenge carries beside its query: who sent it, and their moves. `docs/formats.md` describes it.
//!
//! No deal travels. The friend's page deals by the query, and plays the moves on that.

mod coder;
mod day;
mod fault;
mod file;
mod fragment;
mod outgoing;
mod packing;
mod parameter;
mod run;
mod sender;
#[cfg(test)]
pub(super) mod tests;

pub use day::{DayReading, SentDay};
pub use fault::Fault;
pub use file::{FILE_LIMIT, FILE_TOO_LARGE, read_file};
pub use fragment::{Carried, Sent};
pub use outgoing::Smoother;
pub use run::SentRun;
pub use sender::{LONGEST_NAME, Sender, clean_name, name_or_friend};
