//! Why a challenge has no run to race.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It was sent as a result alone, so nothing is amiss.
    Absent,
    /// The run did not fit in a link.
    LeftOut,
    Cut,
    Damaged,
    Newer,
    /// Past one of the limits.
    TooLong,
    DoesNotPlay,
    /// With the result that the moves give, as a player reads it.
    OtherResult(String),
}

impl Fault {
    /// Whether the moves contradict the result, and do not merely fail to back it.
    pub fn refutes(&self) -> bool {
        matches!(self, Fault::DoesNotPlay | Fault::OtherResult(_))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Fault::Absent => "The link has a result, but no moves.",
            Fault::LeftOut => "Your friend’s moves were too many for a link. They can send them as a file.",
            Fault::Cut => "The link was cut short, so your friend’s moves are missing.",
            Fault::Damaged => "The link is damaged, so your friend’s moves cannot be read.",
            Fault::Newer => "Your friend’s moves are from a newer version of Freeplay. Reload to update.",
            Fault::TooLong => "Your friend’s game is too long to check, so its moves were left out.",
            Fault::DoesNotPlay => "The link’s moves cannot be played on this deal.",
            Fault::OtherResult(found) => {
                return write!(
                    out,
                    "The link’s moves do not give the result that it claims. They give: {found}."
                );
            }
        })
    }
}
