//! Makes the puzzle of a seed. Links and dailies depend on every choice in this folder, so it is
//! frozen and pinned by golden deals. It uses nothing from `hints`, which stay free to improve.

mod grader;

use super::grid::{ALL_CELLS, Cells, DIGITS, Grid, houses_of, only};
use super::level::Level;
use super::marks::Digits;
use super::search::another_solution;
use crate::play::Rng;

/// How often the clues of one solution are reshuffled before another solution is tried.
const ROUNDS: usize = 200;
/// How many pairs of clues go back in before each new round of digging.
const PAIRS_PUT_BACK: usize = 3;
/// Dealt puzzles never need a chain of more strong links than this, so that a person can follow it.
const LONGEST_DEALT_CHAIN: usize = 5;

const CENTRE: usize = 40;

/// A puzzle with one solution, of exactly this level, whose clues look the same upside down.
pub fn deal(level: Level, seed: u32) -> Grid {
    let mut rng = Rng::stream(seed, level as u32);
    let wanted = [45, 35, 26, 26][level as usize];
    loop {
        let mut dig = Dig::new(random_solution(&mut rng), wanted);
        for _ in 0..ROUNDS {
            let is_new = dig.again(&mut rng);
            let puzzle = dig.solution.keeping(dig.clues);
            if is_new && grader::grade(&puzzle, level, LONGEST_DEALT_CHAIN) == Some(level) {
                return puzzle;
            }
        }
    }
}

/// The level of a puzzle that has one solution, or `None` if it is beyond expert.
pub fn grade(puzzle: &Grid) -> Option<Level> {
    grader::grade(puzzle, Level::Expert, usize::MAX)
}

fn random_solution(rng: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    fill(&mut grid, 0, &mut [0; 27], rng);
    grid
}

fn fill(grid: &mut Grid, cell: usize, used: &mut [Digits; 27], rng: &mut Rng) -> bool {
    if cell == 81 {
        return true;
    }
    let houses = houses_of(cell);
    let taken = houses.iter().fold(0, |taken, &house| taken | used[house]);
    let mut free: Vec<usize> = DIGITS.filter(|digit| taken & 1 << digit == 0).collect();
    rng.shuffle(&mut free);
    free.into_iter().any(|digit| {
        grid.set(cell, digit);
        houses.iter().for_each(|&house| used[house] ^= 1 << digit);
        let is_filled = fill(grid, cell + 1, used, rng);
        houses.iter().for_each(|&house| used[house] ^= 1 << digit);
        is_filled
    })
}

/// The clues that are left of one solution. They always have that solution alone.
struct Dig {
    solution: Grid,
    clues: Cells,
    wanted: u32,
    /// Where other solutions were found to differ from ours. Each such set needs a clue, so these
    /// answer most questions of uniqueness without a search.
    unavoidable: Vec<Cells>,
}

impl Dig {
    fn new(solution: Grid, wanted: u32) -> Dig {
        // Clues go in pairs, so the centre alone decides whether their number is odd.
        let clues = if wanted.is_multiple_of(2) { ALL_CELLS ^ only(CENTRE) } else { ALL_CELLS };
        Dig { solution, clues, wanted, unavoidable: Vec::new() }
    }

    /// Puts a few clues back and digs elsewhere, which is far cheaper than starting afresh.
    /// True if that gave a different puzzle with the wanted number of clues.
    fn again(&mut self, rng: &mut Rng) -> bool {
        let before = self.clues;
        let mut pairs: [Cells; CENTRE] = std::array::from_fn(|cell| only(cell) | only(80 - cell));
        rng.shuffle(&mut pairs);
        let (present, mut put_back): (Vec<Cells>, Vec<Cells>) =
            pairs.iter().partition(|&pair| pair & before != 0);
        put_back.truncate(PAIRS_PUT_BACK);
        put_back.iter().for_each(|pair| self.clues |= pair);
        for pair in present.into_iter().chain(put_back) {
            if self.clues.count_ones() > self.wanted && self.can_spare(pair) {
                self.clues ^= pair;
            }
        }
        if self.clues.count_ones() > before.count_ones() {
            self.clues = before;
        }
        self.clues != before && self.clues.count_ones() == self.wanted
    }

    fn can_spare(&mut self, pair: Cells) -> bool {
        let rest = self.clues ^ pair;
        if self.unavoidable.iter().any(|set| set & rest == 0) {
            return false;
        }
        let other = another_solution(&self.solution.keeping(rest), &self.solution, pair);
        self.unavoidable.extend(other.map(|other| other.differences(&self.solution)));
        other.is_none()
    }
}
