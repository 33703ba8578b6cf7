//! Apples, alone or in the pairs that make portals, and where new ones land.

use super::lawn::Cell;
use super::survey::{Plot, Survey};
use crate::play::Rng;

/// One more than ever lie at once, so that a new pair need not take the number of the one just eaten.
pub const PAIR_NUMBERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Apple {
    pub cell: Cell,
    pub portal: Option<Portal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    /// Where the apple's twin lies.
    pub exit: Cell,
    /// Below `PAIR_NUMBERS`. Of the apples on the lawn, only twins share it.
    pub pair: usize,
}

/// On any empty cell.
pub fn anywhere(survey: &Survey, rng: &mut Rng) -> Option<Apple> {
    Some(Apple { cell: *rng.pick(&Vec::from_iter(survey.empty_cells()))?, portal: None })
}

/// Among walls, the body itself makes pockets and dead ends. This keeps out of them.
pub fn in_the_open(survey: &Survey, rng: &mut Rng) -> Option<Apple> {
    let rank = |cell| Safety { ways_out: 0, shortest_run: 0, ..Safety::of(survey, cell) };
    Some(Apple { cell: best_in_the_open(survey, rng, rank)?, portal: None })
}

/// On the safest cells, and far apart if they can be.
pub fn twins(mut survey: Survey, rng: &mut Rng, pair: usize) -> Option<[Apple; 2]> {
    let one = best_in_the_open(&survey, rng, |cell| Safety::of(&survey, cell))?;
    survey.mark([one], Plot::Taken);
    let is_far = |cell| survey.lawn.distance(one, cell) >= survey.lawn.side / 3;
    let other = best_in_the_open(&survey, rng, |cell| (Safety::of(&survey, cell), is_far(cell)))?;
    Some([(one, other), (other, one)].map(|(cell, exit)| Apple { cell, portal: Some(Portal { exit, pair }) }))
}

/// The first number after `last` that no pair on the lawn has.
pub fn next_pair(lying: &[Apple], last: usize) -> Option<usize> {
    let is_free = |&pair: &usize| lying.iter().filter_map(|apple| apple.portal).all(|it| it.pair != pair);
    (last + 1..last + PAIR_NUMBERS).map(|pair| pair % PAIR_NUMBERS).find(is_free)
}

/// How well a cell suits an apple. The fields count in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Safety {
    is_no_dead_end: bool,
    is_no_surprise: bool,
    /// These two are for a portal, which the head leaves facing any way before the player has found it.
    ways_out: usize,
    shortest_run: usize,
}

impl Safety {
    fn of(survey: &Survey, cell: Cell) -> Safety {
        let runs = survey.runs_from(cell, survey.lawn.side / 6);
        let ways_out = runs.into_iter().filter(|&run| run > 0).count();
        Safety {
            is_no_dead_end: ways_out >= 2,
            is_no_surprise: survey.at(cell) == Plot::Clear,
            ways_out,
            shortest_run: runs.into_iter().min().unwrap_or(0),
        }
    }
}

/// One of the cells of the open ground that rank highest.
fn best_in_the_open<R: Ord>(survey: &Survey, rng: &mut Rng, rank: impl Fn(Cell) -> R) -> Option<Cell> {
    let ranked = Vec::from_iter(survey.open_ground().into_iter().map(|cell| (cell, rank(cell))));
    let highest = ranked.iter().map(|(_, rank)| rank).max()?;
    let best = Vec::from_iter(ranked.iter().filter(|(_, rank)| rank == highest).map(|&(cell, _)| cell));
    rng.pick(&best).copied()
}
