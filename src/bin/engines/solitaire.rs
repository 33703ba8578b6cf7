//! `engines solitaire`: winnable Klondike deals, and verdicts on any deal.

use std::io::Write;
use std::time::{Duration, Instant};

use freeplay::games::solitaire::{self, Deck, Draw, Table, Verdict};
use freeplay::play::Rng;

use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::{Engine, input};

const DEFAULT_LIMIT_MS: u32 = 10_000;

pub const ENGINE: Engine = Engine {
    name: "solitaire",
    usage: "engines solitaire deal [--draw 1|3] [--count N] [--seed S] [--random]\n    \
            Prints deals that can be won, or with --random plain shuffles.\n\
            engines solitaire solve [--draw 1|3] [--limit-ms 10000] [--timed] [FILE]\n    \
            For each deal, one a line, prints won and the moves, or lost, or unknown once the\n    \
            limit is spent. --timed puts the microseconds taken in front.",
    run,
};

type Command = fn(Arguments, Draw, &mut dyn Write) -> Result<(), Failure>;

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let command = arguments.command::<Command>(&[("deal", deal), ("solve", solve)])?;
    let draw = arguments.choice("--draw", &[("1", Draw::One), ("3", Draw::Three)])?.unwrap_or(Draw::One);
    command(arguments, draw, out)
}

fn deal(mut arguments: Arguments, draw: Draw, out: &mut dyn Write) -> Result<(), Failure> {
    let count = arguments.number("--count")?.unwrap_or(1);
    let seed = arguments.number("--seed")?.unwrap_or(0);
    let random = arguments.flag("--random");
    arguments.finish()?;
    for index in 0..count {
        let rng = &mut Rng::stream(seed, index);
        let deck = if random { solitaire::shuffled(rng) } else { solitaire::winnable(rng, draw) };
        writeln!(out, "{}", solitaire::write_deck(&deck))?;
    }
    Ok(())
}

fn solve(mut arguments: Arguments, draw: Draw, out: &mut dyn Write) -> Result<(), Failure> {
    let limit = Duration::from_millis(arguments.number("--limit-ms")?.unwrap_or(DEFAULT_LIMIT_MS).into());
    let timed = arguments.flag("--timed");
    for deck in read_decks(&input::read(arguments.file()?.as_deref())?)? {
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
