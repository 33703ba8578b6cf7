//! A player that thinks, and then presses keys.

mod places;
mod search;
mod stack;
mod taste;
#[cfg(test)]
mod tests;

use super::super::input::{Handling, Held, Input};
use super::super::piece::Turn;
use super::super::rules::Tetris;
use crate::play::Rng;
use places::Plan;
use search::Search;
pub(super) use taste::Taste;

/// What a tick may search, give or take one facing's places. It bounds the cost of a frame.
pub(super) const NODES_A_TICK: u32 = 48;
/// No plan takes more, so a piece that has had these is stuck, and is dropped where it is.
const MOST_KEYS: u32 = 12;
const HANDLING: Handling = Handling { soft_drop: 0, ..Handling::STANDARD };

/// How well and how fast a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Skill {
    pub taste: Taste,
    /// How many previews it looks at, and after how many places it stops looking.
    pub previews: usize,
    pub nodes: u32,
    /// In ticks: from a new piece to the first key, at the least, and from one key to the next.
    pub reaction: u32,
    pub key_gap: u32,
    /// How many pieces in a hundred it drops a column off: without garbage in its field, and with.
    pub slips: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bot {
    skill: &'static Skill,
    rng: Rng,
    /// How many pieces had locked when it took up this one.
    piece: Option<u32>,
    search: Option<Search>,
    plan: Plan,
    keys: u32,
    presses_down: bool,
    /// Ticks until the next key.
    wait: u32,
}

impl Bot {
    pub(super) fn new(skill: &'static Skill, rng: Rng) -> Bot {
        Bot {
            skill,
            rng,
            piece: None,
            search: None,
            plan: Plan::default(),
            keys: 0,
            presses_down: false,
            wait: 0,
        }
    }

    /// Its input in the coming tick of `game`, whose meter shows `incoming` rows.
    pub fn input(&mut self, game: &Tetris, incoming: u32) -> Option<Input> {
        if game.handling() != HANDLING {
            return Some(Input::Handle(HANDLING));
        }
        if self.piece.replace(game.figures.pieces) != self.piece {
            self.search = Some(Search::new(game, incoming, self.skill.previews));
            (self.keys, self.wait) = (0, self.skill.reaction);
        }
        self.think(game);
        self.wait = self.wait.saturating_sub(1);
        if std::mem::take(&mut self.presses_down) {
            return Some(Input::Release(Held::Down));
        }
        (self.search.is_none() && self.wait == 0).then(|| {
            (self.keys, self.wait) = (self.keys + 1, self.skill.key_gap);
            self.next_key(game)
        })
    }

    fn think(&mut self, game: &Tetris) {
        let Some(search) = &mut self.search else { return };
        let enough = search.nodes + NODES_A_TICK;
        while search.nodes < self.skill.nodes && search.advance(&self.skill.taste) {
            if search.nodes >= enough {
                return;
            }
        }
        self.plan = search.plan().unwrap_or_default();
        if self.rng.chance(self.skill.slips[usize::from(game.well.garbage() > 0)], 100) {
            self.plan.x += if self.rng.chance(1, 2) { 1 } else { -1 };
        }
        self.search = None;
    }

    fn next_key(&mut self, game: &Tetris) -> Input {
        let (piece, plan) = (game.piece(), &mut self.plan);
        let side = if plan.x < piece.x { Held::Left } else { Held::Right };
        if self.keys > MOST_KEYS {
            Input::Drop
        } else if std::mem::take(&mut plan.holds) {
            Input::Hold
        } else if piece.facing != plan.facing {
            let turns = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise];
            Input::Turn(turns[(plan.facing + 3 - piece.facing) % 4])
        } else if piece.x != plan.x && game.well.fits(piece.moved(side.dx(), 0)) {
            Input::Step(side)
        } else if plan.finish.is_some() && game.well.landing(piece) != piece {
            self.presses_down = true;
            Input::Press(Held::Down)
        } else if let Some(finish) = plan.finish {
            self.keys = MOST_KEYS;
            finish
        } else {
            Input::Drop
        }
    }
}
