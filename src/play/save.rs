//! A stored game, in progress or kept for a replay. `docs/formats.md` describes it.

use super::json::{Object, ObjectText};
use super::stored::{MOST_FIELDS, Stored};
use super::{Entry, Options, Origin, Setup};

/// What undo does not take back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub ms: u32,
    pub undos: u32,
    pub hints: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    /// The game's `Game::RULES`.
    pub rules: u32,
    /// Names this one game in the records.
    pub id: u32,
    /// An `Origin`, written.
    pub origin: String,
    pub seed: u32,
    pub options: Options,
    /// Turn by turn: the concrete deal. Empty in real time.
    pub deal: String,
    /// The moves, or in real time the inputs by tick.
    pub moves: String,
    /// In real time: how many ticks have run. 0 turn by turn.
    pub ticks: u32,
    pub tally: Tally,
    pub score: u32,
    /// The number of the `Day` on which the latest sitting began.
    pub day: i32,
    /// When it was last played, in minutes since 1970.
    pub minute: u32,
    /// Whether nothing is left to play. The hub reads it without the game's rules.
    pub over: bool,
}

impl Stored for Save {
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut ObjectText) {
        let Tally { ms, undos, hints } = &self.tally;
        fields
            .put("rules", &self.rules)
            .put("id", &self.id)
            .text("origin", &self.origin)
            .put("seed", &self.seed)
            .put("options", &self.options.to_json())
            .text("deal", &self.deal)
            .text("moves", &self.moves)
            .put("ticks", &self.ticks)
            .put(
                "tally",
                &ObjectText::default().put("ms", ms).put("undos", undos).put("hints", hints).finish(),
            )
            .put("score", &self.score)
            .put("day", &self.day)
            .put("minute", &self.minute)
            .put("over", &self.over);
    }

    fn read(fields: &Object<'_>) -> Option<Self> {
        let tally = fields.get("tally")?.object(MOST_FIELDS)?;
        Some(Save {
            rules: fields.number("rules")?,
            id: fields.number("id")?,
            seed: fields.number("seed")?,
            ticks: fields.number("ticks")?,
            tally: Tally {
                ms: tally.number("ms")?,
                undos: tally.number("undos")?,
                hints: tally.number("hints")?,
            },
            score: fields.number("score")?,
            day: fields.get("day")?.number()?,
            minute: fields.number("minute")?,
            over: fields.get("over")?.flag()?,
            origin: fields.text("origin")?,
            options: Options::from_json(fields.get("options")?)?,
            deal: fields.text("deal")?,
            moves: fields.text("moves")?,
        })
    }
}

impl Save {
    pub fn setup(&self, entry: &Entry) -> Option<Setup> {
        let origin = Origin::read(&self.origin)?;
        Some(Setup { origin, seed: self.seed, options: self.options.completed(entry.options) })
    }

    pub fn is_begun(&self) -> bool {
        !self.moves.is_empty() || self.ticks > 0
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && !self.over
    }
}
