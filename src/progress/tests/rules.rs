//! Real games behind one interface, with a way to win or lose each.

use crate::games::brick_breaker::rules::BrickBreaker;
use crate::games::gomoku::contest::Contest;
use crate::games::hangman::dealer::Category;
use crate::games::hangman::rules::Hangman;
use crate::games::minesweeper::generator::Order;
use crate::games::minesweeper::rules::Minesweeper;
use crate::games::snake::Snake;
use crate::games::solitaire::{Solitaire, shuffled, write_deck};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::solution_of;
use crate::games::sudoku::sheet::Sheet;
use crate::games::twenty48::{Board, Variant};
use crate::games::wordle::rules::Wordle;
use crate::games::{gomoku, wordle};
use crate::play::{Entry, History, Notation, Rng, Run, Setup, TickGame, TurnGame};
use crate::progress::{Position, Referee, Save, Unreadable, referee};

pub const PUZZLE: &str = "..3.5..2..9...4..3......8.7....3.24.23.....76.54.7....1.2......7..2...8..6..8.1..";

pub trait Playing {
    fn position(&mut self) -> Position;
    /// In real time the input is for the next tick.
    fn play(&mut self, token: &str) -> bool;
    fn undo(&mut self) -> bool {
        false
    }
    fn rewind(&mut self) {}
    fn tick(&mut self, _ticks: u32) {}
}

struct Turns<G: TurnGame>(String, History<G>);

impl<G: TurnGame> Playing for Turns<G> {
    fn position(&mut self) -> Position {
        Position::of_turns(&self.0, &self.1)
    }

    fn play(&mut self, token: &str) -> bool {
        G::Move::read(token).is_some_and(|step| self.1.play(step).is_ok())
    }

    fn undo(&mut self) -> bool {
        let target = self.1.undo_target().filter(|_| G::UNDO != crate::play::Undo::Never);
        target.map(|count| self.1.seek(count)).is_some()
    }

    fn rewind(&mut self) {
        self.1.seek(0);
    }
}

impl<G: TickGame> Playing for Run<G> {
    fn position(&mut self) -> Position {
        Position::of_run(self)
    }

    fn play(&mut self, token: &str) -> bool {
        G::Move::read(token).map(|input| self.queue(self.ticks(), input)).is_some()
    }

    fn tick(&mut self, ticks: u32) {
        self.skip_to(self.ticks() + ticks);
    }
}

pub fn referee_of(entry: &Entry) -> Referee {
    use crate::games::*;
    match entry.id {
        "2048" | "bubble-2048" => referee::of_turns::<Board>,
        "gomoku" => referee::of_turns::<Contest>,
        "hangman" => referee::of_turns::<Hangman>,
        "minesweeper" => referee::of_turns::<Minesweeper>,
        "solitaire" => referee::of_turns::<Solitaire>,
        "sudoku" => referee::of_turns::<Sheet>,
        "wordle" => referee::of_turns::<Wordle>,
        "brick-breaker" => referee::of_ticks::<BrickBreaker>,
        "flappy-bird" => referee::of_ticks::<flappy_bird::rules::FlappyBird>,
        "snake" => referee::of_ticks::<Snake>,
        "tetris" => referee::of_ticks::<tetris::round::Round>,
        "whack-a-mole" => referee::of_ticks::<whack_a_mole::round::Round>,
        other => panic!("name the rules of {other} here"),
    }
}

/// Deals `setup`, or loads `save` as the page would.
pub fn start(entry: &Entry, setup: &Setup, save: Option<&Save>) -> Result<Box<dyn Playing>, Unreadable> {
    let Setup { seed, options, .. } = setup;
    match entry.id {
        "2048" => turns::<Board>(entry, Variant::Classic.deal(options, *seed), save),
        "hangman" => turns::<Hangman>(entry, Category::of(options).deal(*seed), save),
        "sudoku" => turns::<Sheet>(entry, PUZZLE.to_owned(), save),
        "wordle" => turns::<Wordle>(entry, wordle::dealer::answer_for(setup).unwrap().to_string(), save),
        "gomoku" => turns::<Contest>(entry, gomoku::contest::deal(*seed, options), save),
        "minesweeper" => turns::<Minesweeper>(entry, Order::of(options).classic_deal(*seed).unwrap(), save),
        "solitaire" if options.get("scoring") == "vegas" => {
            let deck = write_deck(&shuffled(&mut Rng::new(*seed)));
            turns::<Solitaire>(entry, format!("1v {deck}"), save)
        }
        "snake" => ticks::<Snake>(entry, setup, save),
        "brick-breaker" => ticks::<BrickBreaker>(entry, setup, save),
        other => panic!("{other} is not played here"),
    }
}

fn turns<G: TurnGame>(
    entry: &Entry,
    deal: String,
    save: Option<&Save>,
) -> Result<Box<dyn Playing>, Unreadable> {
    Ok(Box::new(match save {
        Some(save) => Turns(save.deal.clone(), referee::history::<G>(entry, save)?),
        None => Turns(deal.clone(), History::new(G::start(&deal).unwrap())),
    }))
}

fn ticks<G: TickGame>(
    entry: &Entry,
    setup: &Setup,
    save: Option<&Save>,
) -> Result<Box<dyn Playing>, Unreadable> {
    let Some(save) = save else { return Ok(Box::new(Run::<G>::new(setup.seed, &setup.options))) };
    let run = referee::run::<G>(entry, save)?;
    Ok(Box::new(match run.game().resume_tick() {
        Some(tick) => referee::cued_run::<G>(entry, save)?.played_to(tick).unwrap(),
        None => run,
    }))
}

/// Moves that lead to a win, or else to a loss, as far as the game allows. Some will be refused.
pub fn line(entry: &Entry, deal: &str, wins: bool) -> Vec<String> {
    let words = |text: &str| text.split(' ').map(str::to_owned).collect();
    match entry.id {
        "2048" => words(&"L D R U ".repeat(2000)),
        "hangman" => {
            let word = deal.split_once(':').unwrap().1;
            ('A'..='Z').filter(|&letter| word.contains(letter) == wins).map(String::from).collect()
        }
        "wordle" if wins => vec!["BOOKS".to_owned(), deal.to_owned()],
        "wordle" => words("BOOKS CARDS DUCKS FORKS HINTS JUMPS"),
        "sudoku" => {
            let solution = solution_of(&Grid::read(deal).unwrap()).unwrap();
            (0..81).map(|cell| format!("={}{}{}", cell / 9 + 1, cell % 9 + 1, solution.digit(cell))).collect()
        }
        "gomoku" if wins => words("a1 a3 b1 b3 c1 c3 d1 d3 e1"),
        "gomoku" => words("a1 a3 b1 b3 c1 c3 o1 d3 o9 e3"),
        "minesweeper" => {
            let cells = deal.chars().take_while(|&cell| cell != '@').filter(|&cell| cell != '/').enumerate();
            cells.filter(|&(_, cell)| (cell == '.') == wins).map(|(place, _)| format!("o{place}")).collect()
        }
        _ => Vec::new(),
    }
}
