//! How far a round has come, in a race against a ghost.

use super::round::{Kind, Round};
use crate::play::Game;
use crate::play::ghost::Headway;

impl Round {
    /// Where the time decides, it is what brings the end nearer.
    pub fn headway(&self) -> Headway {
        let (made, goal, unit) = match &self.kind {
            Kind::Dig(dig) => {
                let dug = dig.rows.saturating_sub(dig.rows_left(&self.field));
                (dug as u32, Some(dig.rows as u32), ("row", "rows"))
            }
            Kind::Versus(versus) => (versus.player.total.sent, None, ("sent", "sent")),
            Kind::Classic if self.is_race() => {
                (self.field.figures.lines, self.field.goal(), ("line", "lines"))
            }
            Kind::Classic | Kind::Zen(_) => return Headway::points(self.score()),
        };
        Headway { made, goal, unit: Some(unit) }
    }
}
