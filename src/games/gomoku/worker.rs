//! What the page asks of the worker, as plain text.
//!
//! | request | answer |
//! |---|---|
//! | `move RULE LEVEL SEED STONES…` | the point, then the nodes searched and the milliseconds taken |
//! | `hint RULE master SEED STONES…` | the point, then the lesson that teaches such a move, if one does |
//! | `swap2 RULE LEVEL SEED STONES…` | after no stone, three or five: the whole of that Swap2 turn, as moves |
//! | `analyse RULE master SEED STONES…` | the point, the plies to a forced five as in a `Note`, and the chances in a hundred |
//! | `review RULE master 0 STONES…` | a `Note` for the position before each stone |

use super::board::{Level, POINTS, Point, Rule, Stone, read_points, write_points};
use super::contest::Act;
use super::engine::{Engine, Limit, Motif, alternating, chances, swap2};
use super::review::Note;
use super::rules::Gomoku;
use crate::play::Notation;

const MASTER_MS: u32 = 1000;
/// A review looks hardest at where a forced win might have begun, and glances at the rest.
const CLOSE_LOOK: u64 = 400_000;
const GLANCE: u64 = 25_000;
/// After this long, a review only glances.
const REVIEW_MS: u32 = 5000;

pub fn for_move(game: &Gomoku, level: Level) -> String {
    request("move", game, level)
}

pub(super) fn request(kind: &str, game: &Gomoku, level: Level) -> String {
    format!("{kind} {} {} {} {}", game.rule.name(), level.name(), game.seed, write_points(game.stones()))
}

pub fn for_review(game: &Gomoku) -> String {
    format!("review {} master 0 {}", game.rule.name(), write_points(game.stones()))
}

pub fn read_move(answer: &str) -> Option<Point> {
    Point::read(answer.split(' ').next()?)
}

/// `elapsed` gives the milliseconds since the request came. One that makes no sense gets an empty answer.
pub fn answer(request: &str, elapsed: &dyn Fn() -> u32) -> String {
    try_answer(request, elapsed).unwrap_or_default()
}

fn try_answer(request: &str, elapsed: &dyn Fn() -> u32) -> Option<String> {
    let mut words = request.splitn(5, ' ');
    let (kind, rule, level) = (words.next()?, Rule::named(words.next()?)?, Level::named(words.next()?)?);
    let seed: u32 = words.next()?.parse().ok()?;
    let moves = read_points(words.next().unwrap_or_default()).filter(|moves| moves.len() <= POINTS)?;
    let mut engine = Engine::new(rule);
    let limit = Limit { nodes: u64::MAX, ms: MASTER_MS, elapsed };
    match kind {
        "move" | "hint" => {
            let choice =
                engine.choose(&alternating(&moves), Stone::after(moves.len()), level, seed, limit)?;
            if kind == "hint" {
                let motif = engine.motif(&moves, choice.point, choice.verdict().unwrap_or(0));
                return Some(format!("{} {}", choice.point.write(), motif.map_or("", Motif::lesson)));
            }
            Some(format!("{} {} {}", choice.point.write(), choice.nodes, elapsed()))
        }
        "swap2" => {
            let acts = swap2_turn(&mut engine, &moves, level, seed, limit)?;
            Some(acts.iter().map(Act::write).collect::<Vec<_>>().join(" "))
        }
        "analyse" => {
            let choice = engine.analyse(&moves, limit)?;
            Some(format!(
                "{} {} {}",
                choice.point.write(),
                choice.verdict().unwrap_or(0),
                shown_chances(choice.score)
            ))
        }
        "review" => Some(review(&mut engine, &moves, elapsed)?.join(" ")),
        _ => None,
    }
}

/// Short of a proof, nothing is certain.
fn shown_chances(score: i32) -> u32 {
    chances(score).round().clamp(1.0, 99.0) as u32
}

fn swap2_turn(
    engine: &mut Engine,
    stones: &[Point],
    level: Level,
    seed: u32,
    limit: Limit,
) -> Option<Vec<Act>> {
    Some(match stones.len() {
        0 => swap2::propose(engine, level, seed, limit).map(Act::Place).to_vec(),
        3 => match swap2::answer(engine, stones, level, seed, limit) {
            swap2::Answer::Take(stone) => vec![Act::Take(stone)],
            swap2::Answer::Add([white, black]) => vec![Act::AddTwo, Act::Place(white), Act::Place(black)],
        },
        5 => vec![Act::Take(swap2::pick(engine, stones, level, seed, limit))],
        _ => return None,
    })
}

/// Goes from the last move to the first, so that each search builds on what the later ones proved.
fn review(engine: &mut Engine, moves: &[Point], elapsed: &dyn Fn() -> u32) -> Option<Vec<String>> {
    let mut notes = vec![String::new(); moves.len()];
    let (mut later, mut even_later) = (0, 0);
    for count in (0..moves.len()).rev() {
        let note = if later < 0 {
            // The move that was played is itself a forced win.
            sooner_win(engine, &moves[..count], Note { best: moves[count], plies: 1 - later })
        } else {
            let is_near_win = later != 0 || even_later != 0;
            let nodes = if is_near_win && elapsed() < REVIEW_MS { CLOSE_LOOK } else { GLANCE };
            let choice = engine.analyse(&moves[..count], Limit::nodes(nodes))?;
            Note { best: choice.point, plies: choice.verdict().unwrap_or(0) }
        };
        (notes[count], later, even_later) = (note.write(), note.plies, later);
    }
    Some(notes)
}

fn sooner_win(engine: &mut Engine, moves: &[Point], played: Note) -> Note {
    let choice = engine.analyse(moves, Limit::nodes(GLANCE));
    let found = choice.and_then(|choice| Some(Note { best: choice.point, plies: choice.verdict()? }));
    found.filter(|found| (1..played.plies).contains(&found.plies)).unwrap_or(played)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::games::gomoku::contest::{Contest, Stage};
    use crate::games::gomoku::review::Review;
    use crate::play::History;

    #[test]
    fn the_master_answers_once_its_time_is_up() {
        let clock = Cell::new(0);
        let answer = answer("move free master 1 h8 i9 i7", &|| clock.replace(clock.get() + 50));
        assert!(read_move(&answer).is_some());
        assert!((MASTER_MS / 2..MASTER_MS + 200).contains(&clock.get()), "{answer}");
    }

    #[test]
    fn a_hint_names_the_lesson_of_its_move() {
        for (stones, lesson) in [
            ("c8 a1 d8 c1 e8 e1 f8 b8", "five"),
            ("c8 b8 d8 c1 e8 e1 f8", "block-four"),
            ("f8 a1 g8 c1 h8 o1", "open-four"),
            ("f8 a1 g8 c1 h8", "block-three"),
            ("e8 d8 f8 a1 g8 o1 h9 a15 h10 o15", "four-three"),
            ("h8 i9", ""),
        ] {
            let clock = Cell::new(0);
            let answer = answer(&format!("hint free master 1 {stones}"), &|| clock.replace(clock.get() + 50));
            assert!(read_move(&answer).is_some());
            assert_eq!(answer.split(' ').nth(1), Some(lesson), "{stones}");
        }
    }

    #[test]
    fn a_review_finds_the_move_that_ignored_a_three() {
        let answer = answer("review free master 0 c1 h8 d1 o15 e1 a15 f1 g1 b1", &|| REVIEW_MS);
        let review = Review::read(&answer, Some(Stone::Black)).unwrap();
        assert_eq!(review.turning_point(), Some(6));
        assert!(["b1", "f1"].contains(&review.instead_of(6, &[]).unwrap().write().as_str()), "{answer}");
    }

    #[test]
    fn the_computer_plays_swap2_against_itself_by_every_road() {
        let mut lengths = Vec::new();
        for seed in 0..24 {
            let (deal, mut moves) = (format!("renju friend black {seed} swap2"), String::new());
            let contest = |moves: &str| History::<Contest>::load(&deal, moves).unwrap().game().clone();
            while contest(&moves).stage() != Stage::Play {
                let turn = answer(&request("swap2", contest(&moves).game(), Level::Easy), &|| 0);
                assert!(!turn.is_empty(), "{moves}");
                moves = format!("{moves} {turn}");
            }
            lengths.push(contest(&moves).game().stones().len());
        }
        assert!(lengths.contains(&3) && lengths.contains(&5));
    }

    #[test]
    fn an_analysis_gives_the_move_and_the_length_of_its_win() {
        let answer = answer("analyse free master 0 c1 a1 d1 a15 e1 o15", &|| 0);
        assert!(answer.ends_with("1 3 99"), "{answer}");
        assert_eq!([-5000, -200, 0].map(shown_chances), [1, 27, 50]);
    }

    #[test]
    fn nonsense_gets_an_empty_answer() {
        for request in ["", "move", "move free master x", "move free easy 0 z9", "ponder free easy 0"] {
            assert_eq!(answer(request, &|| 0), "", "{request}");
        }
    }
}
