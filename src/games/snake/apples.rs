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
    Some(Apple { cell: best_in_the_open(survey, rng, |cell| fairness(survey, cell))?, portal: None })
}

/// On the safest cells, and far apart if they can be.
pub fn twins(mut survey: Survey, rng: &mut Rng, pair: usize) -> Option<[Apple; 2]> {
    let one = best_in_the_open(&survey, rng, |cell| safety(&survey, cell))?;
    survey.mark([one], Plot::Taken);
    let is_far = |cell| survey.lawn.distance(one, cell) >= survey.lawn.side / 3;
    let other = best_in_the_open(&survey, rng, |cell| (safety(&survey, cell), is_far(cell)))?;
    Some([(one, other), (other, one)].map(|(cell, exit)| Apple { cell, portal: Some(Portal { exit, pair }) }))
}

/// The first number after `last` that no pair on the lawn has.
pub fn next_pair(lying: &[Apple], last: usize) -> Option<usize> {
    let is_free = |&pair: &usize| lying.iter().filter_map(|apple| apple.portal).all(|it| it.pair != pair);
    (last + 1..last + PAIR_NUMBERS).map(|pair| pair % PAIR_NUMBERS).find(is_free)
}

fn ways_out(survey: &Survey, cell: Cell) -> usize {
    survey.runs_from(cell, 1).into_iter().sum()
}

/// First of all it is no dead end, and then it does not take the player by surprise.
fn fairness(survey: &Survey, cell: Cell) -> (bool, bool) {
    (ways_out(survey, cell) >= 2, survey.at(cell) == Plot::Clear)
}

/// The head comes out facing any way, and the player needs a few cells in which to find it.
fn safety(survey: &Survey, cell: Cell) -> ((bool, bool), usize, Option<usize>) {
    let shortest_run = survey.runs_from(cell, survey.lawn.side / 6).into_iter().min();
    (fairness(survey, cell), ways_out(survey, cell), shortest_run)
}

/// One of the cells of the open ground that rank highest.
fn best_in_the_open<R: Ord>(survey: &Survey, rng: &mut Rng, rank: impl Fn(Cell) -> R) -> Option<Cell> {
    let ranked = Vec::from_iter(survey.open_ground().into_iter().map(|cell| (cell, rank(cell))));
    let highest = ranked.iter().map(|(_, rank)| rank).max()?;
    let best = Vec::from_iter(ranked.iter().filter(|(_, rank)| rank == highest).map(|&(cell, _)| cell));
    rng.pick(&best).copied()
}
