//! The computer's play. `docs/games/gomoku.md` says how it works.

mod fouls;
mod levels;
mod master;
mod motif;
mod network;
mod ordering;
mod point_set;
mod position;
mod regression;
#[cfg(test)]
mod renju_tests;
mod score;
mod shape;
pub mod swap2;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;
pub mod training;
mod transpositions;
mod weights;

use std::sync::{LazyLock, OnceLock};

use master::Search;
pub use master::{Choice, Limit};
pub(super) use motif::Motif;
use network::Networks;
pub(super) use point_set::PointSet;
pub(super) use position::Position;
pub(super) use score::chances;
pub(super) use shape::{Shape, Threat};
use tables::Tables;
use transpositions::Transpositions;

use super::board::{LINES, Level, Point, Rule, Stone};
use crate::play::Rng;

pub struct Engine {
    tables: Box<Tables>,
    /// Built when the master first needs them.
    networks: OnceLock<Networks>,
    known: Transpositions,
}

/// Black's and white's stones, for moves that alternate from black.
pub fn alternating(moves: &[Point]) -> Vec<(Point, Stone)> {
    moves.iter().enumerate().map(|(count, &point)| (point, Stone::after(count))).collect()
}

impl Engine {
    pub fn new(rule: Rule) -> Engine {
        Engine {
            tables: Tables::new(rule, weights::FITTED),
            networks: OnceLock::new(),
            known: Transpositions::new(),
        }
    }

    /// Drops what earlier searches found.
    pub fn forget(&mut self) {
        self.known.clear();
    }

    /// The move for `mover`, unless no point is left to it. Only the master heeds `limit`.
    pub fn choose(
        &mut self,
        stones: &[(Point, Stone)],
        mover: Stone,
        level: Level,
        seed: u32,
        limit: Limit,
    ) -> Option<Choice> {
        let mut rng = Rng::stream(seed, stones.len() as u32);
        if let Some(point) = opening_move(stones, &mut rng) {
            return Some(Choice { point, score: 0, depth: 0, nodes: 0 });
        }
        let root = Position::new(&self.tables, stones, mover);
        match level {
            Level::Easy => levels::EASY.choose(&root, &mut rng),
            Level::Medium => levels::MEDIUM.choose(&root, &mut rng),
            Level::Hard => levels::HARD.choose(&root, &mut rng),
            Level::Master => master(&self.networks, &mut self.known, &root, limit, seed, false),
        }
    }

    /// The master's move after `moves`, with a score even where the move is forced.
    pub fn analyse(&mut self, moves: &[Point], limit: Limit) -> Option<Choice> {
        let root = Position::new(&self.tables, &alternating(moves), Stone::after(moves.len()));
        master(&self.networks, &mut self.known, &root, limit, 0, true)
    }
}

fn master(
    networks: &OnceLock<Networks>,
    known: &mut Transpositions,
    root: &Position,
    limit: Limit,
    seed: u32,
    analyse: bool,
) -> Option<Choice> {
    let networks = networks.get_or_init(|| Networks::fitted(root.tables.rule));
    Search::new(&|position| networks.judge(position), known, limit, seed).run(root, analyse)
}

impl Position<'static> {
    /// With five or more to win, for those who need no `Engine`.
    pub(super) fn of(stones: &[(Point, Stone)], mover: Stone) -> Self {
        static TABLES: LazyLock<Box<Tables>> =
            LazyLock::new(|| Tables::new(Rule::FiveOrMore, weights::FITTED));
        Position::new(&TABLES, stones, mover)
    }

    /// What a level plays here. The master stops after `nodes`, and has a score even for a forced move.
    /// It judges as the other levels do, which keeps the networks out of the course.
    pub(super) fn choice(&self, level: Level, nodes: u64, rng: &mut Rng) -> Option<Choice> {
        match level {
            Level::Easy => levels::EASY.choose(self, rng),
            Level::Medium => levels::MEDIUM.choose(self, rng),
            Level::Hard => levels::HARD.choose(self, rng),
            Level::Master => {
                Search::new(&|position| position.judge(), &mut Transpositions::new(), Limit::nodes(nodes), 0)
                    .run(self, true)
            }
        }
    }
}

/// The centre, or any neighbour of a lone stone in the centre.
fn opening_move(stones: &[(Point, Stone)], rng: &mut Rng) -> Option<Point> {
    match stones {
        [] => Some(Point::CENTRE),
        [(Point::CENTRE, _)] => {
            Point::CENTRE.stepped(*rng.pick(&LINES)?, if rng.chance(1, 2) { 1 } else { -1 })
        }
        _ => None,
    }
}
