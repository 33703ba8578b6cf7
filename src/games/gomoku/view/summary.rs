//! What is said of a game that has ended.

use super::clock::face;
use crate::components::share::Summary;
use crate::games::gomoku::board::POINTS;
use crate::games::gomoku::contest::{Contest, Seat};
use crate::games::gomoku::forbidden::why_unblocked;
use crate::play::{Game, Status};

pub fn summary(contest: &Contest) -> Summary {
    let game = contest.game();
    let title = match contest.winner() {
        None => "A draw".to_owned(),
        Some(seat) if contest.is_computer(seat) => "The computer wins".to_owned(),
        Some(_) if game.computer.is_some() => "You win".to_owned(),
        Some(seat) => format!("{} wins", contest.name_of(seat)),
    };
    let line = match (contest.out_of_time(), game.fives().first()) {
        (Some(seat), _) => format!("{} ran out of time.", contest.name_of(seat)),
        (None, Some((from, to))) => why_unblocked(game)
            .unwrap_or_else(|| format!("The line runs from {} to {}.", from.name(), to.name())),
        (None, None) if game.stones().len() == POINTS => "The board is full.".to_owned(),
        (None, None) => "Every point that is left is forbidden to Black.".to_owned(),
    };
    let mut facts = vec![("Moves", game.stones().len().to_string())];
    let player = Seat::BOTH.into_iter().find(|&seat| game.computer.is_some() && !contest.is_computer(seat));
    if player.is_some() {
        facts.push(("Your stones", contest.count().to_string()));
        // A win is ranked by them.
        facts.rotate_right(usize::from(contest.status() == Status::Won));
    }
    let (colour, label) = match player {
        Some(seat) => (Some(seat), "Played as"),
        None => (contest.winner().filter(|_| contest.is_swap2()), "Won as"),
    };
    facts.extend(colour.map(|seat| (label, contest.colour_of(seat).name().to_owned())));
    let left = player.or(contest.winner()).and_then(|seat| contest.time_left(seat, None));
    facts.extend(left.filter(|&ms| ms > 0).map(|ms| ("Time left", face(ms))));
    Summary { title, line, facts, delay_ms: 800, ..Summary::default() }
}
