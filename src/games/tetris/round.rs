//! The game that the page plays: the player's field, and what its mode adds around it.

use super::dig::Dig;
use super::input::Input;
use super::measures;
use super::rules::{Event, Mode, Tetris};
use super::scoring::Feat;
use super::versus::{self, Level, News, Versus};
use super::zen::Zen;
use crate::play::{Counts, Game, Notation, Options, Status, TickGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub field: Tetris,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Marathon, Sprint, Ultra and drills, which the field plays by itself.
    Classic,
    Dig(Dig),
    Zen(Zen),
    Versus(Box<Versus>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Field(Input),
    Undo,
    Redo,
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    Field(Event),
    /// This many rows of garbage came up under the player's stack.
    Rose(usize),
    /// A full field was emptied, and play goes on.
    Swept,
    Undone,
    Redone,
    Versus(News),
}

const LETTERS: [(&str, Move); 3] = [("U", Move::Undo), ("Y", Move::Redo), ("F", Move::Finish)];

impl Notation for Move {
    fn write(&self) -> String {
        match self {
            Move::Field(input) => input.write(),
            _ => LETTERS.iter().filter(|(_, step)| step == self).map(|&(letter, _)| letter).collect(),
        }
    }

    fn read(token: &str) -> Option<Move> {
        let own = LETTERS.iter().find(|(letter, _)| *letter == token).map(|&(_, step)| step);
        own.or_else(|| Input::read(token).map(Move::Field))
    }
}

impl From<Input> for Move {
    fn from(input: Input) -> Move {
        Move::Field(input)
    }
}

impl Kind {
    /// The player's piece has locked, and the next has yet to enter.
    fn between_pieces(&mut self, field: &mut Tetris, feat: Feat, news: &mut Vec<Happening>) {
        match self {
            Kind::Dig(dig) => news.extend(dig.follow(field, feat)),
            Kind::Versus(versus) => versus.follow(field, feat, news),
            Kind::Classic | Kind::Zen(_) => {}
        }
    }
}

impl Round {
    /// Whether it is against the clock or a rival, and so starts with a countdown.
    pub fn is_race(&self) -> bool {
        self.field.mode == Mode::Sprint && !matches!(self.kind, Kind::Zen(_))
    }

    pub fn against(level: Level, seed: u32) -> Round {
        let kind = Kind::Versus(Box::new(Versus::start(seed, level)));
        Round { field: Tetris::endless(seed, versus::GRAVITY), kind }
    }

    pub fn versus(&self) -> Option<&Versus> {
        if let Kind::Versus(versus) = &self.kind { Some(versus) } else { None }
    }

    /// Has the field take an input, or with none the passing of a tick, and the mode answer it.
    fn advance(&mut self, input: Option<Input>, happenings: &mut Vec<Happening>) {
        let Round { field, kind } = self;
        let (mut events, mut news) = (Vec::new(), Vec::new());
        let between = &mut |field: &mut Tetris, feat| kind.between_pieces(field, feat, &mut news);
        match input {
            Some(input) => field.take(input, &mut events, between),
            None => field.pass_tick(&mut events, between),
        }
        if let Kind::Zen(zen) = kind {
            news.extend(zen.follow(field, &mut events));
        }
        happenings.extend(events.into_iter().map(Happening::Field).chain(news));
    }
}

impl Game for Round {
    type Move = Move;
    type Event = Happening;
    const RULES: u32 = Tetris::RULES;

    fn under_rules(self, rules: u32) -> Option<Self> {
        Some(Round { field: self.field.under_rules(rules)?, ..self })
    }

    fn status(&self) -> Status {
        self.field.status()
    }

    fn score(&self) -> u32 {
        self.field.score()
    }

    fn counts(&self) -> Counts {
        measures::counts(&self.field)
    }

    fn has_won(&self) -> bool {
        self.field.has_won()
    }

    fn go_on(&self) -> Option<Move> {
        match self.kind {
            Kind::Zen(_) => (self.status() == Status::Won).then_some(Input::GoOn),
            _ => self.field.go_on(),
        }
        .map(Move::Field)
    }
}

impl TickGame for Round {
    fn start(seed: u32, options: &Options) -> Self {
        match options.get("mode") {
            "dig" => {
                let mut field = Tetris::endless(seed, 1);
                Round { kind: Kind::Dig(Dig::start(seed, options, &mut field)), field }
            }
            "zen" => {
                let field = Tetris::endless(seed, Zen::gravity(options));
                Round { kind: Kind::Zen(Zen::start(&field)), field }
            }
            "versus" => Round::against(Level::read(options.get("bot")).unwrap_or_default(), seed),
            _ => Round { field: Tetris::start(seed, options), kind: Kind::Classic },
        }
    }

    fn tick(&mut self, moves: &[Move], happenings: &mut Vec<Happening>) {
        for &step in moves {
            match (step, &mut self.kind) {
                (Move::Undo | Move::Redo | Move::Finish | Move::Field(Input::GoOn), Kind::Zen(zen)) => {
                    happenings.extend(zen.play(step, &mut self.field));
                }
                (Move::Field(input), _) => self.advance(Some(input), happenings),
                _ => {}
            }
        }
        self.advance(None, happenings);
        if let Kind::Versus(versus) = &mut self.kind {
            versus.tick(&mut self.field, happenings);
        }
    }

    fn undo(&self) -> Option<Move> {
        matches!(self.kind, Kind::Zen(_)).then_some(Move::Undo)
    }

    fn redo(&self) -> Option<Move> {
        self.undo().and(Some(Move::Redo))
    }

    fn releases(&self) -> Vec<Move> {
        self.field.releases().into_iter().map(Move::Field).collect()
    }
}
