//! What runs a game's rules on a page.
//!
//! A `Session` is the page's one game: where it stands, and what the player can ask of it. The game's
//! view makes a `TurnDriver` or a `TickDriver` for its rules, and hands it to the `Cabinet`.

mod coaching;
mod countdown;
mod drilling;
mod driver;
mod meeting;
mod opening;
mod playback;
mod race;
mod review;
mod rival;
mod seeing;
mod session;
mod sitting;
mod tick;
mod turn;
mod watching;

pub use coaching::Trial;
pub use countdown::{CountIn, Countdown};
pub use drilling::{Drilling, Stage};
pub use driver::AnyDriver;
pub use playback::Playback;
pub use race::Race;
pub use review::{Mode, PracticeDeal, Review};
pub use rival::{Check, Rival, Who};
pub use session::{Ending, Session, put, use_session};
pub use tick::{Frame, TickDriver, TickScene};
pub use turn::{Change, Dealt, NoDeal, TurnDriver};
