//! `engines solitaire`: winnable Klondike deals, and verdicts on any deal.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{Args, Subcommand};
use freeplay::games::solitaire::{self, Deck, Draw, Table, Verdict};
use freeplay::play::Rng;

use crate::failure::Failure;
use crate::input;
use crate::values::{expecting, number};

#[derive(Subcommand)]
pub enum Command {
    /// Prints deals that can be won
    Deal {
        #[command(flatten)]
        rules: Rules,
        /// How many deals
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = number)]
        count: u32,
        /// The first deal is the one that the game deals for this seed
        #[arg(long, value_name = "S", default_value_t = 0, value_parser = number)]
        seed: u32,
        /// Prints plain shuffles instead
        #[arg(long, overrides_with = "random")]
        random: bool,
    },
    /// Prints for each deal won and the moves, or lost, or unknown once the limit is spent
    Solve {
        #[command(flatten)]
        rules: Rules,
        /// The time allowed for each deal
        #[arg(long, value_name = "MS", default_value_t = 10_000, value_parser = number)]
        limit_ms: u32,
        /// Puts the microseconds taken in front
        #[arg(long, overrides_with = "timed")]
        timed: bool,
        /// Deals, one a line
        #[arg(default_value = "-")]
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct Rules {
    /// How many cards are drawn at a time: 1 or 3
    #[arg(long, default_value = "1", value_parser = expecting("1 or 3", draw_named))]
    draw: Draw,
}

fn draw_named(name: &str) -> Option<Draw> {
    match name {
        "1" => Some(Draw::One),
        "3" => Some(Draw::Three),
        _ => None,
    }
}

pub fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::Deal { rules, count, seed, random } => deal(rules.draw, count, seed, random, out),
        Command::Solve { rules, limit_ms, timed, file } => {
            solve(rules.draw, Duration::from_millis(limit_ms.into()), timed, &file, out)
        }
    }
}

fn deal(draw: Draw, count: u32, seed: u32, random: bool, out: &mut dyn Write) -> Result<(), Failure> {
    for index in 0..count {
        let rng = &mut Rng::stream(seed, index);
        let deck = if random { solitaire::shuffled(rng) } else { solitaire::winnable(rng, draw) };
        writeln!(out, "{}", solitaire::write_deck(&deck))?;
    }
    Ok(())
}

fn solve(draw: Draw, limit: Duration, timed: bool, file: &Path, out: &mut dyn Write) -> Result<(), Failure> {
    for deck in read_decks(&input::read(file)?)? {
        let began = Instant::now();
        let verdict = solitaire::solve(&Table::deal(&deck, draw), &mut |_| began.elapsed() < limit);
        if timed {
            write!(out, "{} ", began.elapsed().as_micros())?;
        }
        match verdict {
            Verdict::Won(moves) => writeln!(out, "won {}", solitaire::write_moves(&moves))?,
            Verdict::Lost => writeln!(out, "lost")?,
            Verdict::Unknown => writeln!(out, "unknown")?,
        }
        out.flush()?;
    }
    Ok(())
}

/// Reads them all first, so that a bad line is reported before any time is spent.
fn read_decks(text: &str) -> Result<Vec<Deck>, Failure> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines
        .map(|(number, line)| solitaire::read_deck(line).map_err(|cause| Failure::on_line(number, cause)))
        .collect()
}
