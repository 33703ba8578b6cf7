//! Referees a match between two programs: each balanced opening twice, with the colours swapped.

use std::io::Write;
use std::time::Duration;

use freeplay::games::gomoku::board::{Rule, Stone, write_points};
use freeplay::games::gomoku::openings;
use freeplay::games::gomoku::rules::Gomoku;
use freeplay::play::TurnGame;

use super::program::Program;
use crate::Engine;
use crate::arguments::Arguments;
use crate::failure::Failure;

pub const ENGINE: Engine = Engine { name: "gomoku-match", usage: USAGE, run };

const USAGE: &str = "\
gomoku-match --first COMMAND --second COMMAND [--games 100] [--ms 200] [--rule free|exact]
    Plays two Gomocup programs against each other, and gives the first one's score.";

const NAMES: [&str; 2] = ["first", "second"];

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let is_pairs = |games: &usize| *games > 0 && games.is_multiple_of(2);
    let games =
        arguments.value("--games", "an even number from 2", |text| text.parse().ok().filter(is_pairs))?;
    let turn = Duration::from_millis(arguments.number("--ms")?.unwrap_or(200).into());
    let rule = arguments.value("--rule", "free or exact", Rule::named)?.unwrap_or(Rule::FiveOrMore);
    let mut command = |side: usize| {
        let option = format!("--{}", NAMES[side]);
        let command = arguments.value(&option, "a command", |text| Some(text.to_owned()))?;
        command.ok_or_else(|| Failure::bad_input(format!("{option} is missing (see --help)")))
    };
    let commands = [command(0)?, command(1)?];
    arguments.finish()?;
    let launch = |side: usize| Program::launch(&commands[side], turn).map_err(fault_of(side));
    let mut programs = [launch(0)?, launch(1)?];

    let mut scores = Vec::new();
    for number in 0..games.unwrap_or(100) {
        let first = Stone::after(number);
        let game = play(&mut programs, rule, number / 2, first)?;
        let (result, score) = match game.winner() {
            Some(winner) if winner == first => ("won", 1.0),
            Some(_) => ("lost", 0.0),
            None => ("drawn", 0.5),
        };
        scores.push(score);
        writeln!(
            out,
            "{} {result} as {}: {}",
            number + 1,
            first.name().to_lowercase(),
            write_points(game.stones())
        )?;
        out.flush()?;
    }
    for (name, program) in NAMES.into_iter().zip(&programs) {
        let (moves, late) =
            (program.thinking.len(), program.thinking.iter().filter(|&&took| took > turn).count());
        let mean = program.thinking.iter().sum::<Duration>().as_millis() / moves.max(1) as u128;
        writeln!(out, "{name}: {moves} moves, {mean} ms on average, {late} late")?;
    }
    Ok(writeln!(out, "{}", summary(&scores))?)
}

fn fault_of(side: usize) -> impl Fn(String) -> Failure {
    move |cause| Failure::bad_input(format!("the {} program {cause}", NAMES[side]))
}

fn play(programs: &mut [Program; 2], rule: Rule, opening: usize, first: Stone) -> Result<Gomoku, Failure> {
    let deal = format!("{} friend black 0 {}", rule.name(), write_points(&openings::nth(opening)));
    let mut game = Gomoku::start(&deal).map_err(Failure::bad_input)?;
    for (side, program) in programs.iter_mut().enumerate() {
        program.start_game(rule).map_err(fault_of(side))?;
    }
    while !game.is_over() {
        let side = usize::from(game.mover() != first);
        let point = programs[side].choose(&game).map_err(fault_of(side))?;
        game.play(&point).map_err(|refusal| fault_of(side)(format!("made an illegal move: {refusal}")))?;
    }
    Ok(game)
}

/// Wilson's interval, which stays honest near 0% and 100%. Draws and paired openings only make it cautious.
fn summary(scores: &[f64]) -> String {
    const Z: f64 = 1.96;
    let [won, lost, drawn] =
        [1.0, 0.0, 0.5].map(|result| scores.iter().filter(|&&score| score == result).count());
    let games = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / games;
    let centre = mean * games + Z * Z / 2.0;
    let margin = Z * (games * mean * (1.0 - mean) + Z * Z / 4.0).sqrt();
    let [low, high] = [centre - margin, centre + margin].map(|bound| 100.0 * bound.abs() / (games + Z * Z));
    let percent = 100.0 * mean;
    format!("won {won}, lost {lost}, drawn {drawn}: {percent:.1}% (95% interval {low:.0}% to {high:.0}%)")
}

#[cfg(test)]
mod tests {
    use super::summary;

    #[test]
    fn the_interval_is_wilsons() {
        let mixed = [vec![1.0; 45], vec![0.0; 45], vec![0.5; 10]].concat();
        assert_eq!(summary(&mixed), "won 45, lost 45, drawn 10: 50.0% (95% interval 40% to 60%)");
        assert_eq!(summary(&[0.0; 20]), "won 0, lost 20, drawn 0: 0.0% (95% interval 0% to 16%)");
    }
}
