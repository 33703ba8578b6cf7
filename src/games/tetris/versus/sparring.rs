//! Whole matches with a bot in the player's seat, to measure the levels.

use super::super::round::Round;
use super::Level;
use super::bot::{Bot, Skill};
use super::level::TIDY;
use crate::play::{Rng, Run, Status};

const SLIP_STREAM: u32 = 3;
/// A model of someone who has just learnt the keys: slow, blind to the previews, and often a column off.
static BEGINNER: Skill =
    Skill { taste: TIDY, previews: 0, nodes: 20, reaction: 150, key_gap: 30, slips: [8, 8] };

/// Who sits in the player's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    Beginner,
    Bot(Level),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    pub is_won: bool,
    pub ticks: u32,
    /// The player's and then the bot's. Attack counts the rows that cancelled too.
    pub pieces: [u32; 2],
    pub attack: [u32; 2],
    /// The player's, as a save has them.
    pub inputs: String,
}

impl Player {
    pub fn read(name: &str) -> Option<Player> {
        if name == "beginner" { Some(Player::Beginner) } else { Level::read(name).map(Player::Bot) }
    }

    /// Plays the match of a seed to its end.
    pub fn spar(self, level: Level, seed: u32) -> Report {
        let skill = match self {
            Player::Beginner => &BEGINNER,
            Player::Bot(level) => level.skill(),
        };
        let mut bot = Bot::new(skill, Rng::stream(seed, SLIP_STREAM));
        let mut run = Run::of(Round::against(level, seed));
        while let (field, Some(versus)) = (&run.game().field, run.game().versus()) {
            if run.status().is_over() {
                return Report {
                    is_won: run.status() == Status::Won,
                    ticks: run.ticks(),
                    pieces: [field.figures.pieces, versus.rival_field.figures.pieces],
                    attack: [versus.player.total.attack(), versus.rival.total.attack()],
                    inputs: run.inputs_text(),
                };
            }
            if let Some(input) = bot.input(field, versus.player.meter.rows()) {
                run.queue(run.ticks(), input.into());
            }
            run.skip_to(run.ticks() + 1);
        }
        Report::default()
    }
}
