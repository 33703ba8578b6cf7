//! `engines tetris`: matches of Versus with a bot in the player's seat.

use std::io::Write;

use clap::Subcommand;
use freeplay::games::tetris::versus::Level;
use freeplay::games::tetris::versus::sparring::{Player, Report};
use freeplay::play::TICKS_PER_SECOND;

use crate::failure::Failure;
use crate::values::{expecting, number};

const LEVELS: &str = "kind, steady, sharp or fast";

#[derive(Subcommand)]
pub enum Command {
    /// Prints how each match ended for the player, and then both sides' pace and attack
    Match {
        /// Who plays: beginner, which models a new player, or a level
        #[arg(long, value_name = "WHO", value_parser = expecting(format!("beginner, {LEVELS}"), Player::read))]
        player: Player,
        /// The level to beat: kind, steady, sharp or fast
        #[arg(long, value_name = "LEVEL", value_parser = expecting(LEVELS, Level::read))]
        bot: Level,
        /// How many matches
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = number)]
        count: u32,
        /// The matches are those of seeds S, S+1 and so on
        #[arg(long, value_name = "S", default_value_t = 0, value_parser = number)]
        seed: u32,
        /// Follows each match with a line of the player's inputs, as a save has them
        #[arg(long)]
        inputs: bool,
    },
}

#[derive(Default)]
struct Totals {
    wins: u32,
    seconds: f64,
    pieces: [f64; 2],
    attack: [f64; 2],
}

impl Totals {
    fn add(&mut self, report: &Report) {
        self.wins += u32::from(report.is_won);
        self.seconds += seconds(report);
        for side in 0..2 {
            self.pieces[side] += f64::from(report.pieces[side]);
            self.attack[side] += f64::from(report.attack[side]);
        }
    }
}

fn seconds(report: &Report) -> f64 {
    f64::from(report.ticks) / f64::from(TICKS_PER_SECOND)
}

pub fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    let Command::Match { player, bot, count, seed, inputs } = command;
    let mut totals = Totals::default();
    for seed in (0..count).map(|index| seed.wrapping_add(index)) {
        let report = player.spar(bot, seed);
        let (end, [own, other]) = (if report.is_won { "won" } else { "lost" }, report.attack);
        writeln!(out, "seed {seed}: {end} in {:.2} s, attack {own} to {other}", seconds(&report))?;
        if inputs {
            writeln!(out, "{}", report.inputs)?;
        }
        out.flush()?;
        totals.add(&report);
    }
    writeln!(out, "won {} of {count}", totals.wins)?;
    for (side, name) in ["player", "bot"].into_iter().enumerate().filter(|_| count > 0) {
        let (pace, attack) =
            (totals.pieces[side] / totals.seconds, 60.0 * totals.attack[side] / totals.seconds);
        writeln!(out, "{name}: {pace:.2} pieces a second, {attack:.1} attack a minute")?;
    }
    Ok(())
}
