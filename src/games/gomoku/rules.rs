//! The rules. The computer's stones are ordinary moves, so a save never depends on the engine.

use super::board::{LINES, Level, Point, Rule, Stone, read_points, write_points};
use super::openings;
use super::renju::{self, Foul};
use crate::play::{Game, Options, Refusal, Status, TurnGame, Undo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub level: Level,
    pub stone: Stone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gomoku {
    pub rule: Rule,
    /// `None` when two people play.
    pub computer: Option<Computer>,
    /// Varies the computer's play.
    pub seed: u32,
    /// Every stone in order, the opening's included.
    stones: Vec<Point>,
    opening: usize,
    board: [Option<Stone>; 256],
    /// The two ends of each winning line.
    fives: Vec<(Point, Point)>,
    /// Whether the board is full, or all that is left of it is forbidden to the side to move.
    is_blocked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub stone: Stone,
    pub point: Point,
}

/// As `free medium black 7 h8 i9`: the rule, the level or `friend`, the player's colour, the seed and the
/// opening.
pub fn deal(seed: u32, options: &Options) -> String {
    let or = |key: &str, default: &'static str| options.find(key).unwrap_or(default);
    let opponent = if options.get("opponent") == "friend" { "friend" } else { or("level", "easy") };
    let opening = match options.get("opening") {
        "balanced" => openings::dealt(seed),
        "swap2" => Vec::new(),
        // The computer always begins in the centre. Dealing that stone leaves the game not yet begun.
        _ if options.get("colour") == "white" && opponent != "friend" => vec![Point::CENTRE],
        _ => Vec::new(),
    };
    let deal = format!(
        "{} {opponent} {} {seed} {}",
        or("rule", "free"),
        or("colour", "black"),
        write_points(&opening)
    );
    deal.trim_end().to_owned()
}

impl Gomoku {
    /// An empty board for two people.
    pub fn new(rule: Rule) -> Self {
        Self {
            rule,
            computer: None,
            seed: 0,
            stones: Vec::new(),
            opening: 0,
            board: [None; 256],
            fives: Vec::new(),
            is_blocked: false,
        }
    }

    fn read(deal: &str) -> Option<Self> {
        let mut words = deal.splitn(5, ' ');
        let mut game = Self::new(Rule::named(words.next()?)?);
        let (opponent, colour) = (words.next()?, words.next()?);
        let player =
            [Stone::Black, Stone::White].into_iter().find(|it| it.name().eq_ignore_ascii_case(colour))?;
        if opponent != "friend" {
            game.computer = Some(Computer { level: Level::named(opponent)?, stone: player.other() });
        }
        game.seed = words.next()?.parse().ok()?;
        // Dealt stones were never played, so only the position that they make has to be sound.
        for point in read_points(words.next().unwrap_or_default())? {
            game.at(point).is_none().then(|| game.put(point))?;
        }
        game.opening = game.stones.len();
        let has_five = Point::all().any(|at| game.at(at).is_some_and(|stone| game.makes_five(at, stone)));
        (!has_five && game.has_a_move()).then_some(game)
    }

    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    /// How many of the stones were dealt rather than played.
    pub fn opening(&self) -> usize {
        self.opening
    }

    pub fn at(&self, point: Point) -> Option<Stone> {
        self.board[point.index()]
    }

    pub fn mover(&self) -> Stone {
        Stone::after(self.stones.len())
    }

    pub fn fives(&self) -> &[(Point, Point)] {
        &self.fives
    }

    pub fn winner(&self) -> Option<Stone> {
        (!self.fives.is_empty()).then(|| self.mover().other())
    }

    pub fn is_over(&self) -> bool {
        !self.fives.is_empty() || self.is_blocked
    }

    /// The computer, if it is to move.
    pub fn computer_to_move(&self) -> Option<Computer> {
        self.computer.filter(|computer| computer.stone == self.mover() && !self.is_over())
    }

    /// Why black may not play at `point`, under Renju.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        self.rule.restricts(Stone::Black).then(|| renju::foul(&|point| self.at(point), point))?
    }

    /// Whether `point` is free, and `stone` would make five there.
    pub fn would_win(&self, point: Point, stone: Stone) -> bool {
        self.at(point).is_none() && self.makes_five(point, stone)
    }

    fn has_a_move(&self) -> bool {
        let is_allowed = |point| self.mover() == Stone::White || self.foul(point).is_none();
        Point::all().any(|point| self.at(point).is_none() && is_allowed(point))
    }

    fn put(&mut self, point: Point) {
        self.board[point.index()] = Some(self.mover());
        self.stones.push(point);
    }

    fn makes_five(&self, point: Point, stone: Stone) -> bool {
        LINES.into_iter().any(|line| self.five_along(point, stone, line).is_some())
    }

    fn five_along(&self, point: Point, stone: Stone, line: (i8, i8)) -> Option<(Point, Point)> {
        let alike = |times: i32| point.stepped(line, times).is_some_and(|next| self.at(next) == Some(stone));
        let [back, forth] = [-1, 1].map(|sign| (1..15).take_while(|times| alike(sign * times)).count());
        let ends = point.stepped(line, -(back as i32)).zip(point.stepped(line, forth as i32));
        ends.filter(|_| self.rule.wins_for(stone, back + 1 + forth))
    }
}

impl Game for Gomoku {
    type Move = Point;
    type Event = Placed;

    /// Between two people, any five is a win.
    fn status(&self) -> Status {
        match self.winner() {
            Some(winner) if self.computer.is_some_and(|computer| computer.stone == winner) => Status::Lost,
            Some(_) => Status::Won,
            None if self.is_over() => Status::Drawn,
            None => Status::Playing,
        }
    }

    /// The stones that the player has placed; between two people, those of whoever moved last.
    fn count(&self) -> u32 {
        let player = self.computer.map_or(self.mover(), |computer| computer.stone).other();
        (self.opening..self.stones.len()).filter(|&count| Stone::after(count) == player).count() as u32
    }
}

impl TurnGame for Gomoku {
    const UNDO: Undo = Undo::Assisted;

    fn blank(_: &Options) -> Self {
        Self::new(Rule::FiveOrMore)
    }

    fn start(deal: &str) -> Result<Self, Refusal> {
        Self::read(deal).ok_or_else(|| "That is not a Gomoku deal.".into())
    }

    fn play(&mut self, &point: &Point) -> Result<Vec<Placed>, Refusal> {
        if self.is_over() {
            return Err("The game is over.".into());
        }
        if self.at(point).is_some() {
            return Err(format!("{} is taken.", point.name()).into());
        }
        let stone = self.mover();
        if let Some(foul) = self.rule.restricts(stone).then(|| self.foul(point)).flatten() {
            return Err(renju::words::why_forbidden(point, &foul).into());
        }
        self.put(point);
        self.fives = LINES.into_iter().filter_map(|line| self.five_along(point, stone, line)).collect();
        self.is_blocked = !self.has_a_move();
        Ok(vec![Placed { stone, point }])
    }

    fn is_undo_stop(&self) -> bool {
        self.computer_to_move().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gomoku::about::ABOUT;
    use crate::games::gomoku::board::POINTS;
    use crate::play::testing::check_turn_game;
    use crate::play::{History, Notation};
    use crate::progress::testing::recorded_save;

    fn played(deal: &str, moves: &str) -> History<Gomoku> {
        History::load(deal, moves).unwrap()
    }

    #[test]
    fn holds_what_every_turn_game_holds() {
        let options = |seed: u32| match seed % 3 {
            0 => ABOUT.daily_options(),
            1 => Options::from_pairs(&[("colour", "white"), ("rule", "exact")]),
            _ => Options::from_pairs(&[("opponent", "friend")]),
        };
        check_turn_game::<Gomoku>(
            |seed| deal(seed, &options(seed)),
            |_, rng| Point::all().nth(rng.index(POINTS)).unwrap(),
        );
    }

    #[test]
    fn five_wins_in_every_direction_and_never_around_an_edge() {
        for (moves, ends) in [
            ("k1 a8 l1 b8 m1 c8 o1 d8 n1", Some("k1 o1")),
            ("a15 h1 a14 h2 a13 h3 a12 h4 a11", Some("a15 a11")),
            ("o1 a8 n2 b8 m3 c8 l4 d8 k5", Some("k5 o1")),
            ("o15 a8 n14 b8 m13 c8 l12 d8 k11", Some("k11 o15")),
            ("m9 h1 n9 h2 o9 h3 a8 h4 b8", None),
        ] {
            let history = played("free friend black 0", moves);
            let found = history.game().fives().first().map(|&(from, to)| write_points(&[from, to]));
            assert_eq!(found.as_deref(), ends, "{moves}");
        }
    }

    #[test]
    fn filling_the_gap_to_make_six_wins_only_with_five_or_more() {
        let moves = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8";
        assert_eq!(played("free friend black 0", moves).game().status(), Status::Won);
        assert_eq!(played("exact friend black 0", moves).game().status(), Status::Playing);
    }

    #[test]
    fn a_five_that_crosses_a_six_wins_with_exactly_five() {
        let moves = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f9 k1 f10 m1 f11 o1 f12 o3 f8";
        assert_eq!(played("exact friend black 0", moves).game().fives().len(), 1);
        assert_eq!(played("free friend black 0", moves).game().fives().len(), 2);
    }

    #[test]
    fn renju_binds_black_alone_and_a_five_outranks_a_foul() {
        let refusal = |moves| History::<Gomoku>::load("renju friend black 0", moves).err().map(|why| why.0);
        assert!(refusal("c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8").unwrap().contains("an overline"));
        assert!(refusal("f8 a1 g8 c1 h6 e1 h7 g1 h8").unwrap().contains("a double three"));
        assert_eq!(refusal("a1 f8 c1 g8 e1 h6 g1 h7 i1 h8"), None);
        for (moves, winner) in [
            ("a1 c8 c1 d8 e1 e8 g1 g8 i1 h8 k1 f8", Stone::White),
            ("c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f9 k1 f10 m1 f11 o1 f12 o3 f8", Stone::Black),
        ] {
            assert_eq!(played("renju friend black 0", moves).game().winner(), Some(winner), "{moves}");
        }
    }

    #[test]
    fn renju_is_drawn_when_only_forbidden_points_are_left_to_black() {
        let (mut black, mut white): (Vec<Point>, Vec<Point>) =
            Point::all().partition(|at| (at.x() + 2 * at.y()) % 4 < 2);
        // The top row becomes black from a15 to f15, but for the gap at c15.
        let [corner, gap, fourth] = ["a1", "c15", "d15"].map(|name| Point::read(name).unwrap());
        let spare = black.iter().position(|at| at.y() == corner.y()).unwrap();
        white.retain(|&at| at != gap && at != fourth);
        white.push(std::mem::replace(&mut black[spare], fourth));
        white.push(black.remove(spare + 1));
        let stones: Vec<Point> = black.into_iter().zip(white).flat_map(<[Point; 2]>::from).collect();
        let (dealt, moves) = stones.split_at(POINTS - 3);
        let history = played(&format!("renju friend black 0 {}", write_points(dealt)), &write_points(moves));
        assert_eq!((history.game().at(gap), history.game().status()), (None, Status::Drawn));
    }

    #[test]
    fn a_full_board_is_a_draw() {
        let (black, white): (Vec<Point>, Vec<Point>) =
            Point::all().partition(|at| (at.x() + 2 * at.y()) % 4 < 2);
        let mut game = Gomoku::new(Rule::FiveOrMore);
        for count in 0..POINTS {
            game.play(&[&black, &white][count % 2][count / 2]).unwrap();
        }
        assert_eq!(game.status(), Status::Drawn);
    }

    #[test]
    fn the_result_is_the_players() {
        let moves = "a1 a8 b1 b8 c1 c8 d1 d8 e1";
        let (won, lost) = (played("free hard black 0", moves), played("free hard white 0", moves));
        assert_eq!((won.game().status(), won.game().count()), (Status::Won, 5));
        assert_eq!((lost.game().status(), lost.game().count()), (Status::Lost, 4));
    }

    #[test]
    fn undo_goes_back_to_the_players_turn() {
        for (deal, moves, target) in [
            ("free easy black 0", "h8 h9 i8 i9", Some(2)),
            ("free easy black 0", "h8 h9 i8", Some(2)),
            ("free easy white 0", "h8 h9 i8", Some(1)),
            ("free easy white 0", "h8", None),
            ("free friend black 0", "h8 h9", Some(1)),
        ] {
            assert_eq!(played(deal, moves).undo_target(), target, "{deal}: {moves}");
        }
    }

    #[test]
    fn bad_deals_and_points_are_refused() {
        for deal in ["", "free", "caro easy black 0", "free easy red 0", "free easy black 0 h8 h8"] {
            assert!(Gomoku::start(deal).is_err(), "{deal}");
        }
        for token in ["", "h", "h0", "h16", "p1", "é1", "8h"] {
            assert_eq!(Point::read(token), None, "{token}");
        }
    }

    #[test]
    fn a_released_save_still_loads() {
        let save = recorded_save(include_str!("../../../tests/fixtures/saves/gomoku.json"));
        let history = played(&save.deal, &save.moves);
        assert_eq!(write_points(history.game().stones()), "h8 g7 c4 f10 h9 h7 i7");
        assert_eq!(
            history.game().computer_to_move(),
            Some(Computer { level: Level::Hard, stone: Stone::White })
        );
    }

    #[test]
    fn deals_are_pinned() {
        assert_eq!(deal(7, &Options::default().completed(ABOUT.options)), "free easy black 7");
        assert_eq!(deal(7, &Options::from_pairs(&[("colour", "white")])), "free easy white 7 h8");
        assert_eq!(deal(1, &ABOUT.daily_options()), "free medium black 1 h8 g7 c4 f10");
    }
}
