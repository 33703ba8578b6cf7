//! What runs a game's rules on a page.
//!
//! A `Session` is the page's one game: where it stands, and what the player can ask of it. The game's
//! view makes a `TurnDriver` or a `TickDriver` for its rules, and hands it to the `Cabinet`.

mod coaching;
mod deal;
mod drilling;
mod driver;
mod playback;
mod review;
mod rival;
mod session;
mod tick;
mod turn;

pub use coaching::Trial;
pub use deal::{Dealt, NoDeal};
pub use drilling::{Drilling, Stage};
pub use driver::AnyDriver;
pub use playback::Playback;
pub use review::{Mode, PracticeDeal, Review};
pub use rival::{Check, Rival, Who};
pub use session::{Ending, Session, put, use_session};
pub use tick::{CountIn, Countdown, Frame, Race, TickDriver, TickScene};
pub use turn::{Change, TurnDriver};
