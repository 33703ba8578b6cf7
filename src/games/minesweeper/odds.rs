//! Counts every way in which the mines could lie, for the proofs that need many numbers and for the odds.

use super::clues::{Clue, Knowledge};

/// Steps of search for one question, so that a hint fits in a frame on any board.
const EFFORT: usize = 60_000;

/// Weights that stand for a chance: 0 only where that outcome is impossible.
#[derive(Clone, Copy, Debug, Default)]
pub struct Odds {
    pub mine: f64,
    pub clear: f64,
}

impl Odds {
    pub fn risk(self) -> f64 {
        self.mine / (self.mine + self.clear)
    }

    fn add(&mut self, ways: f64, mines: usize, cells: usize) {
        // An endless count times no cells must stay 0.
        self.mine += if mines > 0 { ways * mines as f64 } else { 0.0 };
        self.clear += if cells > mines { ways * (cells - mines) as f64 } else { 0.0 };
    }
}

/// Cells that touch just the same clues, so that only their number of mines matters.
struct Block {
    cells: Vec<usize>,
    clues: Vec<usize>,
}

/// The layouts that satisfy some clues, by their number of mines.
struct Layouts {
    blocks: Vec<Block>,
    ways: Vec<f64>,
    /// By number of mines, then by block.
    odds: Vec<Vec<Odds>>,
    /// For each clue during the search: the mines it lacks, and the cells it has left.
    open: Vec<(usize, usize)>,
    chosen: Vec<usize>,
}

impl Layouts {
    fn count(clues: &[&Clue], effort: &mut usize) -> Option<Layouts> {
        let mut blocks: Vec<Block> = Vec::new();
        for (index, clue) in clues.iter().enumerate() {
            *effort = effort.checked_sub(1 + clues.len() / 4)?;
            for &cell in &clue.cells {
                let touching: Vec<usize> =
                    (0..clues.len()).filter(|&at| clues[at].cells.contains(&cell)).collect();
                if touching[0] == index {
                    match blocks.iter_mut().find(|block| block.clues == touching) {
                        Some(block) => block.cells.push(cell),
                        None => blocks.push(Block { cells: vec![cell], clues: touching }),
                    }
                }
            }
        }
        let open = clues.iter().map(|clue| (clue.mines, clue.cells.len())).collect();
        let mut layouts = Layouts { blocks, ways: Vec::new(), odds: Vec::new(), open, chosen: Vec::new() };
        layouts.search(0, 1.0, effort)?;
        Some(layouts)
    }

    fn search(&mut self, total: usize, mut ways: f64, effort: &mut usize) -> Option<()> {
        let depth = self.chosen.len();
        if depth == self.blocks.len() {
            *effort = effort.checked_sub(depth / 8)?;
            self.record(total, ways);
            return Some(());
        }
        *effort = effort.checked_sub(1)?;
        let size = self.blocks[depth].cells.len();
        for mines in 0..=size {
            let fits = |&clue: &usize| {
                let (lacking, cells) = self.open[clue];
                mines <= lacking && lacking - mines <= cells - size
            };
            if self.blocks[depth].clues.iter().all(fits) {
                for &clue in &self.blocks[depth].clues {
                    self.open[clue] = (self.open[clue].0 - mines, self.open[clue].1 - size);
                }
                self.chosen.push(mines);
                self.search(total + mines, ways, effort)?;
                self.chosen.pop();
                for &clue in &self.blocks[depth].clues {
                    self.open[clue] = (self.open[clue].0 + mines, self.open[clue].1 + size);
                }
            }
            ways = ways * (size - mines) as f64 / (mines + 1) as f64;
        }
        Some(())
    }

    fn record(&mut self, total: usize, ways: f64) {
        while self.ways.len() <= total {
            self.ways.push(0.0);
            self.odds.push(vec![Odds::default(); self.blocks.len()]);
        }
        self.ways[total] += ways;
        for ((odds, block), &mines) in self.odds[total].iter_mut().zip(&self.blocks).zip(&self.chosen) {
            odds.add(ways, mines, block.cells.len());
        }
    }
}

/// Takes out the clues that hang together with `cell`, nearest first.
fn take_linked<'a>(clues: &mut Vec<&'a Clue>, cell: usize) -> Vec<&'a Clue> {
    let (mut linked, mut cells, mut next) = (Vec::new(), vec![cell], 0);
    while let Some(&cell) = cells.get(next) {
        next += 1;
        while let Some(index) = clues.iter().position(|clue| clue.cells.contains(&cell)) {
            let clue = clues.swap_remove(index);
            linked.push(clue);
            for cell in &clue.cells {
                if !cells.contains(cell) {
                    cells.push(*cell);
                }
            }
        }
    }
    linked
}

/// Keeps a weight above 0 and below infinity. Only a vast, ragged board comes near either.
fn bounded(weight: f64) -> f64 {
    weight.clamp(1e-100, 1e100)
}

/// The weights of two independent parts together, by their sum of mines.
fn combined(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; first.len() + second.len()];
    for (mines, &ways) in first.iter().enumerate().filter(|&(_, &ways)| ways > 0.0) {
        for (more, &other) in second.iter().enumerate().filter(|&(_, &ways)| ways > 0.0) {
            sums[mines + more] = bounded(sums[mines + more] + ways * other);
        }
    }
    sums
}

pub struct Survey {
    /// For each unknown cell.
    pub odds: Vec<(usize, Odds)>,
    /// False if some clues were too tangled to count. What is proved without them still holds.
    pub is_exact: bool,
}

pub fn survey(knowledge: &mut Knowledge) -> Survey {
    let all = knowledge.clues();
    let mut clues: Vec<&Clue> = all.iter().collect();
    let (mut parts, mut is_exact, mut effort) = (Vec::new(), true, 2 * EFFORT);
    let mut is_free: Vec<bool> = (0..knowledge.grid.area()).map(|cell| knowledge.is_unknown(cell)).collect();
    while let Some(cell) = clues.first().map(|clue| clue.cells[0]) {
        // No part may use up the effort of those after it.
        effort -= effort / 2;
        let mut share = effort;
        match Layouts::count(&take_linked(&mut clues, cell), &mut share) {
            Some(part) => {
                part.blocks.iter().flat_map(|block| &block.cells).for_each(|&cell| is_free[cell] = false);
                parts.push(part);
            }
            None => is_exact = false,
        }
        effort += share;
    }
    let free: Vec<usize> = (0..is_free.len()).filter(|&cell| is_free[cell]).collect();

    // `before[n]` weighs the parts before the nth by their mines.
    let mut before = vec![vec![1.0]];
    for (index, part) in parts.iter().enumerate() {
        before.push(combined(&before[index], &part.ways));
    }
    let totals = &before[parts.len()];
    let left = knowledge.mines_left();
    // `rest[n]` weighs all that comes after a part, given n mines up to and in it.
    let mut rest = vec![0.0; totals.len()];
    let (mut weight, mut free_odds) = (1.0, Odds::default());
    let fewest = totals.iter().position(|&ways| ways > 0.0).unwrap_or(0).max(left.saturating_sub(free.len()));
    for used in fewest..totals.len().min(left + 1) {
        rest[used] = weight;
        free_odds.add(totals[used] * weight, left - used, free.len());
        weight = bounded(weight * (left - used) as f64 / (free.len() + used + 1 - left) as f64);
    }

    let mut odds: Vec<(usize, Odds)> = free.into_iter().map(|cell| (cell, free_odds)).collect();
    for (part, before) in parts.iter().zip(&before).rev() {
        let given = |ways: &[f64], mines: usize| {
            let sum: f64 = ways.iter().zip(&rest[mines..]).map(|(ways, rest)| ways * rest).sum();
            if sum > 0.0 { bounded(sum) } else { 0.0 }
        };
        let outside: Vec<f64> = (0..part.ways.len()).map(|mines| given(before, mines)).collect();
        for (index, block) in part.blocks.iter().enumerate() {
            let mut sum = Odds::default();
            for (by_block, outside) in part.odds.iter().zip(&outside) {
                sum.mine += by_block[index].mine * outside;
                sum.clear += by_block[index].clear * outside;
            }
            odds.extend(block.cells.iter().map(|&cell| (cell, sum)));
        }
        rest = (0..before.len()).map(|mines| given(&part.ways, mines)).collect();
    }
    Survey { odds, is_exact }
}

/// Few numbers that leave no room for a mine in `cell`, if numbers do so without the mine counter.
pub fn numbers_that_clear(clues: &[Clue], cell: usize) -> Option<Vec<usize>> {
    let mut effort = 2 * EFFORT;
    let supposed = Clue { at: cell, cells: vec![cell], mines: 1 };
    let mut refutes = |clues: &[&Clue]| {
        let all: Vec<&Clue> = std::iter::once(&supposed).chain(clues.iter().copied()).collect();
        Layouts::count(&all, &mut effort).is_some_and(|layouts| layouts.ways.is_empty())
    };
    let mut needed = take_linked(&mut clues.iter().collect(), cell);
    needed.truncate((1..=needed.len()).find(|&count| refutes(&needed[..count]))?);
    for index in (0..needed.len()).rev() {
        let clue = needed.remove(index);
        if !refutes(&needed) {
            needed.insert(index, clue);
        }
    }
    Some(needed.iter().map(|clue| clue.at).collect())
}
