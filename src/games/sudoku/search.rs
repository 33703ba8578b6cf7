//! Finds solutions by singles and trial. It explains nothing, and its order of search shows nowhere.

use super::grid::{
    ALL_CELLS, Cells, DIGITS, Grid, HOUSES, PEERS, each, first, has, houses_of, is_single, only,
};
use super::marks::{ALL_DIGITS, Mark, Marks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Many,
}

/// Counts solutions, stopping at two.
pub fn solve(givens: &Grid) -> Solutions {
    if givens.clashes() != 0 {
        return Solutions::None;
    }
    match Search::run(Position::new(givens), 2)[..] {
        [] => Solutions::None,
        [solution] => Solutions::One(solution),
        _ => Solutions::Many,
    }
}

/// A solution of `givens` other than `known`, given that any other must differ from it in `cells`.
pub fn another_solution(givens: &Grid, known: &Grid, cells: Cells) -> Option<Grid> {
    let mut position = Position::new(givens);
    each(cells).find_map(|cell| {
        let mark = Mark { cell, digit: known.digit(cell) };
        let mut without = position;
        without.remove(Marks::one(mark));
        position.place(mark);
        Search::run(without, 1).pop()
    })
}

/// What has run out of candidates.
pub enum DeadEnd {
    Cell(usize),
    Digit { digit: usize, house: usize },
}

#[derive(Clone, Copy)]
pub struct Position {
    /// A filled cell keeps the mark of its digit.
    marks: Marks,
    open: Cells,
}

impl Position {
    /// `givens` must not clash.
    pub fn new(givens: &Grid) -> Position {
        let open = givens.holding(0);
        let mut marks = Marks::of(open, ALL_DIGITS);
        for cell in each(ALL_CELLS & !open) {
            let digit = givens.digit(cell);
            marks[digit] = marks[digit] & !PEERS[cell] | only(cell);
        }
        Position { marks, open }
    }

    pub fn is_solved(&self) -> bool {
        self.open == 0
    }

    pub fn candidates(&self) -> Marks {
        self.marks.within(self.open)
    }

    pub fn remove(&mut self, marks: Marks) {
        self.marks = self.marks - marks;
    }

    fn place(&mut self, mark: Mark) {
        self.remove(Marks::rivals(mark));
        self.open &= !only(mark.cell);
    }

    /// Fills in singles until none is left.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        while self.place_naked_singles()? || !self.is_solved() && self.place_hidden_singles()? {}
        Ok(())
    }

    fn place_naked_singles(&mut self) -> Result<bool, DeadEnd> {
        let [some, several, _] = self.marks.at_least();
        if some != ALL_CELLS {
            return Err(DeadEnd::Cell(first(!some)));
        }
        let singles = self.open & !several;
        for digit in DIGITS {
            for cell in each(self.marks[digit] & singles) {
                self.marks[digit] &= !PEERS[cell];
            }
        }
        self.open &= several;
        Ok(singles != 0)
    }

    fn place_hidden_singles(&mut self) -> Result<bool, DeadEnd> {
        let before = self.open;
        for digit in DIGITS {
            if self.marks[digit] & self.open == 0 && self.marks[digit].count_ones() == 9 {
                continue;
            }
            for (house, cells) in HOUSES.iter().enumerate() {
                let places = self.marks[digit] & cells;
                if places == 0 {
                    return Err(DeadEnd::Digit { digit, house });
                }
                if is_single(places) && places & self.open != 0 {
                    self.place(Mark { cell: first(places), digit });
                }
            }
        }
        Ok(self.open != before)
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in DIGITS {
            each(self.marks[digit]).for_each(|cell| grid.set(cell, digit));
        }
        grid
    }
}

/// After this many dead ends the search starts to branch where they keep happening. Without that, a
/// sparse grid with a contradiction in one corner can take minutes.
const PATIENCE: u32 = 64;

struct Search {
    wanted: usize,
    found: Vec<Grid>,
    dead_ends: u32,
    cell_blame: [u32; 81],
    house_blame: [[u32; 9]; 27],
}

impl Search {
    fn run(position: Position, wanted: usize) -> Vec<Grid> {
        let mut search = Search {
            wanted,
            found: Vec::new(),
            dead_ends: 0,
            cell_blame: [0; 81],
            house_blame: [[0; 9]; 27],
        };
        search.explore(position);
        search.found
    }

    fn explore(&mut self, mut position: Position) {
        while self.found.len() < self.wanted {
            if let Err(dead_end) = position.settle() {
                return self.blame(dead_end);
            }
            if position.is_solved() {
                return self.found.push(position.grid());
            }
            let Some(guess) = self.choose(&position.candidates()) else { return };
            let mut guessed = position;
            guessed.place(guess);
            self.explore(guessed);
            position.remove(Marks::one(guess));
        }
    }

    fn blame(&mut self, dead_end: DeadEnd) {
        self.dead_ends += 1;
        match dead_end {
            DeadEnd::Cell(cell) => self.cell_blame[cell] += 1,
            DeadEnd::Digit { digit, house } => self.house_blame[house][digit - 1] += 1,
        }
    }

    fn choose(&self, candidates: &Marks) -> Option<Mark> {
        let pairs = candidates.pairs();
        if self.dead_ends < PATIENCE && pairs != 0 {
            let open = candidates.cells();
            let cell = each(pairs).max_by_key(|&cell| (PEERS[cell] & open).count_ones())?;
            return DIGITS.map(|digit| Mark { cell, digit }).find(|mark| has(candidates[mark.digit], cell));
        }
        candidates.into_iter().max_by_key(|&Mark { cell, digit }| {
            let urgency = |blame: u32, choices: u32| (u64::from(blame) + 1) * 2520 / u64::from(choices - 1);
            let in_house = |house: usize| {
                urgency(self.house_blame[house][digit - 1], (candidates[digit] & HOUSES[house]).count_ones())
            };
            let in_cell = urgency(self.cell_blame[cell], candidates.at(cell).count_ones());
            houses_of(cell).into_iter().map(in_house).fold(in_cell, u64::max)
        })
    }
}
