//! Finds the stones that allowed a forced win, and those that let one go.

use super::board::{Point, Stone};
use super::engine::{Choice, Engine, Limit, Motif, chances};
use super::forbidden::Ruling;
use super::rules::Gomoku;
use crate::play::coach::{Coach, Conclusion, Grade, Line, Note, Record, Turn};
use crate::play::{Notation, TurnGame};

/// In nodes. The coach looks hardest at where a forced win might have begun, and glances at the rest.
const CLOSE_LOOK: u64 = 400_000;
const GLANCE: u64 = 25_000;
/// Once it has searched this many in all, it only glances.
const ALLOWANCE: u64 = 5_000_000;
/// How many stones show what follows a move that wins nothing yet.
const QUIET_LINE: usize = 5;

/// The master's view of a position, for the side to move.
#[derive(Clone, Copy)]
struct Outlook {
    best: Point,
    /// The plies to a forced five: positive for that side, negative against it, 0 if none was found.
    plies: i32,
    score: i32,
}

impl Outlook {
    fn of(choice: Choice) -> Outlook {
        Outlook { best: choice.point, plies: choice.verdict().unwrap_or(0), score: choice.score }
    }

    /// How many stones the winner still needs.
    fn stones(self) -> u32 {
        self.plies.unsigned_abs().div_ceil(2)
    }
}

pub struct GomokuCoach {
    engine: Engine,
    /// By the count of stones.
    outlooks: Vec<Option<Outlook>>,
    searched: u64,
}

impl GomokuCoach {
    fn search(&mut self, stones: &[Point], nodes: u64) -> Option<Outlook> {
        let choice = self.engine.analyse(stones, Limit::nodes(nodes))?;
        self.searched += choice.nodes;
        Some(Outlook::of(choice))
    }

    /// `None` once the game is over.
    fn outlook(&mut self, game: &Gomoku) -> Option<Outlook> {
        let count = game.stones().len();
        if self.outlooks.get(count)?.is_none() && !game.is_over() {
            let is_quiet = |later: &Option<Outlook>| later.is_some_and(|later| later.plies == 0);
            let is_far_from_a_win =
                self.outlooks.get(count + 1..count + 3).is_some_and(|later| later.iter().all(is_quiet));
            let nodes = if is_far_from_a_win || self.searched > ALLOWANCE { GLANCE } else { CLOSE_LOOK };
            self.outlooks[count] = self.search(game.stones(), nodes);
        }
        self.outlooks[count]
    }

    fn forced_win(&mut self, before: &Gomoku, point: Point) -> Line {
        let winner = before.mover().other().name();
        let caption = format!("After {}, {winner} forces a win against the best defence.", point.name());
        Line::of::<Gomoku>("Forced win", caption, &self.play_on(before, point, true))
    }

    /// Best play for both sides: to the end of a forced win, and otherwise for a few stones.
    fn play_on(&mut self, game: &Gomoku, first: Point, is_forced: bool) -> Vec<Point> {
        let (mut game, mut line) = (game.clone(), Vec::new());
        let mut next = Some(first);
        while let Some(point) = next.filter(|point| game.play(point).is_ok()) {
            line.push(point);
            let goes_on = !game.is_over() && (is_forced || line.len() < QUIET_LINE);
            let nodes = if is_forced { CLOSE_LOOK } else { GLANCE };
            let outlook = goes_on.then(|| self.search(game.stones(), nodes)).flatten();
            next = outlook.filter(|outlook| !is_forced || outlook.plies != 0).map(|outlook| outlook.best);
        }
        line
    }
}

impl Coach for GomokuCoach {
    type Game = Gomoku;
    const STANDING: &'static str = "your chances, or Black’s between two players";

    fn new(record: &Record<Gomoku>) -> Self {
        let game = record.history.game();
        GomokuCoach {
            engine: Engine::new(game.rule),
            outlooks: vec![None; game.stones().len() + 1],
            searched: 0,
        }
    }

    fn judge(&mut self, &Turn { before, step: &point, after, .. }: &Turn<Gomoku>) -> Note {
        let (mover, other) = (before.mover().name(), after.mover().name());
        let played = format!("{mover} {}", point.name());
        let then = self.outlook(after);
        let kept_win = if after.winner().is_some() {
            Some(1)
        } else {
            then.map(|it| 1 - it.plies).filter(|&plies| plies > 1)
        };
        if let Some(plies) = kept_win {
            // The move that was played is itself a forced win, which spares a search.
            self.outlooks[before.stones().len()] = Some(Outlook { best: point, plies, score: 0 });
        }
        let (Some(now), Some(then)) = (self.outlook(before), then) else {
            return Note::new(
                Grade::Good,
                format!("{played} {}.", if kept_win.is_some() { "wins the game" } else { "fills the board" }),
            );
        };
        let win_in = |winner: &str| format!("{winner} can force a win in {}", then.stones());
        let mut note = match (now.plies.signum(), then.plies.signum()) {
            (_, -1) => Note::new(Grade::Good, format!("After {played}, {}.", win_in(mover))),
            (-1, _) => {
                Note::new(Grade::Undecided, format!("{played} comes too late: {other} has a forced win."))
            }
            // The deeper search of the next position has seen what this one missed.
            (_, 1) if now.best == point => Note::new(
                Grade::Undecided,
                format!("After {played}, {}, and the search found no defence.", win_in(other)),
            ),
            (_, 1) => {
                Note { weight: 2000, ..Note::new(Grade::Poor, format!("{played} loses: {}.", win_in(other))) }
            }
            (1, _) if now.best != point => Note {
                weight: 1000,
                ..Note::new(Grade::Poor, format!("{played} misses a forced win in {}.", now.stones()))
            },
            _ => Note::new(Grade::Good, format!("{played} allows no forced win that the search can find.")),
        };
        if let Some(ruling) = Ruling::on_the_block(after) {
            note.sentence = format!("{} {}", note.sentence, ruling.sentence);
        }
        if before.computer_to_move().is_some() {
            // The computer's slip is no moment of the player's, but the win that it allowed can be seen.
            let allows_a_win = note.grade == Grade::Poor && then.plies > 0;
            let lines = Vec::from_iter(allows_a_win.then(|| self.forced_win(before, point)));
            return Note { lines, ..Note::new(Grade::Passed, note.sentence) };
        }
        if note.grade == Grade::Poor {
            // Of two like mistakes, the later one decided the game.
            note.weight += before.stones().len() as u32;
            (note.better, note.advice) =
                (now.best.write(), format!("The master prefers {}.", now.best.name()));
            let motif = if now.plies > 0 {
                self.engine.motif(before.stones(), now.best, now.plies)
            } else {
                self.engine.motif(after.stones(), then.best, then.plies).map(Motif::defence)
            };
            motif.map_or("", Motif::lesson).clone_into(&mut note.lesson);
        }
        note
    }

    fn standing(&mut self, _: usize, game: &Gomoku) -> f64 {
        let for_mover = match self.outlook(game) {
            _ if game.winner().is_some() => 0.0,
            Some(Outlook { plies: 0, score, .. }) => chances(score),
            Some(Outlook { plies, .. }) => 50.0 + 50.0 * f64::from(plies.signum()),
            None => 50.0,
        };
        let player = game.computer.map_or(Stone::Black, |computer| computer.stone.other());
        if game.mover() == player { for_mover } else { 100.0 - for_mover }
    }

    fn lines(&mut self, &Turn { before, step: &point, after, .. }: &Turn<Gomoku>, _: &Note) -> Vec<Line> {
        let (Some(now), Some(then)) = (self.outlook(before), self.outlook(after)) else { return Vec::new() };
        let caption = match now.plies {
            1.. => format!("{} forces a win, against the best defence.", before.mover().name()),
            _ => format!("{} holds, as far as the search can see.", now.best.name()),
        };
        let mut lines =
            vec![Line::of::<Gomoku>("Better move", caption, &self.play_on(before, now.best, now.plies > 0))];
        lines.extend((then.plies > 0).then(|| self.forced_win(before, point)));
        lines
    }

    fn conclude(&mut self, _: &Record<Gomoku>, _: &[Note]) -> Conclusion {
        let remark = "A mistake is a stone that allows a forced win, or lets one go. The search runs out on quiet positions, \
                      so the game may have turned earlier than it finds.";
        Conclusion { remarks: vec![remark.to_owned()], ..Conclusion::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::History;
    use crate::play::coach::testing::{assert_flawless, reviewed, tried};
    use crate::play::coach::{Request, analysis_of};

    /// White leaves an open three alone.
    const GAME: &str = "c1 h8 d1 o15 e1 a15 f1 g1 b1";

    #[test]
    fn the_stone_that_ignored_a_three_is_found_and_the_win_played_out() {
        let deal = "free easy white 0";
        let report = reviewed::<GomokuCoach>(deal, GAME);
        assert_eq!(report.moments, [5]);
        let note = report.note(5).unwrap();
        assert_eq!(note.sentence, "White A15 loses: Black can force a win in 2.");
        assert!(["b1", "f1"].contains(&note.better.as_str()) && note.lines[0].moves[0] == note.better);
        let forced =
            History::<Gomoku>::load(deal, &format!("c1 h8 d1 o15 e1 {}", note.lines[1].moves.join(" ")));
        assert_eq!(forced.unwrap().game().winner(), Some(Stone::Black));
        assert_eq!(report.standings.last(), Some(&(9, 0)));
    }

    #[test]
    fn the_winner_of_that_game_is_flawless_unless_they_let_the_win_go() {
        let report = reviewed::<GomokuCoach>("free easy black 0", GAME);
        assert_flawless(&report);
        assert_eq!(report.note(5).unwrap().lines[0].moves.len(), 4);
        let report = reviewed::<GomokuCoach>("free easy black 0", "c1 h8 d1 o15 e1 a15 o1 f1");
        assert_eq!(report.note(report.moments[0]).unwrap().sentence, "Black O1 misses a forced win in 2.");
    }

    #[test]
    fn a_missed_or_allowed_win_names_the_lesson_of_its_kind() {
        for (moves, lesson) in [
            ("c1 b1 d1 h8 e1 o15 f1 a15", "block-four"),
            ("c1 h8 d1 o15 e1 a15", "block-three"),
            ("b2 a2 c2 d5 d2 f4 e3 o8 e4 h15", "stop-four-three"),
            ("c1 b1 d1 h8 e1 o15 f1 a15 o1", "five"),
            ("b2 a2 c2 d5 d2 f4 e3 o8 e4 h15 o1", "four-three"),
        ] {
            let (deal, moves) = ("free friend black 0".to_owned(), moves.to_owned());
            let last = moves.split(' ').count() - 1;
            let mut analysis =
                analysis_of::<GomokuCoach>(&Request { deal, moves, ..Request::default() }).unwrap();
            let note = analysis.judge_try(last).unwrap();
            assert_eq!(note.lesson, lesson, "{}", note.sentence);
        }
    }

    #[test]
    fn in_renju_the_stone_that_allowed_a_trap_is_found_and_the_trap_explained() {
        let moves = "h7 j10 g8 k11 h6 l12 m13 a1 f8 i9 a15 h8";
        let report = reviewed::<GomokuCoach>("renju friend black 0", moves);
        assert_eq!(report.note(8).unwrap().sentence, "Black F8 loses: White can force a win in 2.");
        assert!(report.note(9).unwrap().sentence.contains("the block at H8 is forbidden"));
    }

    #[test]
    fn either_end_of_the_three_is_a_good_try() {
        for (point, grade) in [("b1", Grade::Good), ("f1", Grade::Good), ("h9", Grade::Poor)] {
            assert_eq!(
                tried::<GomokuCoach>("free master white 0", "c1 h8 d1 o15 e1", point),
                Some(grade),
                "{point}"
            );
        }
    }
}
