//! Where a game stands, and why it would not take a move.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Waiting for the input that starts the clock.
    Ready,
    Playing,
    Won,
    Lost,
    Drawn,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Drawn)
    }

    /// The spelling in `data-status` and in stored values.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
        }
    }

    pub fn named(name: &str) -> Option<Status> {
        [Self::Ready, Self::Playing, Self::Won, Self::Lost, Self::Drawn]
            .into_iter()
            .find(|status| status.name() == name)
    }
}

/// A sentence for the player that names why something was not done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self(reason.to_owned())
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self(reason)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
