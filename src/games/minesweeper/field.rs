//! Where the mines lie.

use super::grid::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub grid: Grid,
    mines: Vec<bool>,
}

impl Field {
    pub fn new(grid: Grid, mines: impl IntoIterator<Item = usize>) -> Field {
        let mut field = Field { grid, mines: vec![false; grid.area()] };
        for cell in mines {
            field.mines[cell] = true;
        }
        field
    }

    /// Reads rows of `*` and `.`, joined by `/`.
    pub fn read(text: &str) -> Option<Field> {
        let grid = Grid::new(text.split('/').next()?.len(), text.split('/').count())?;
        let is_row = |row: &str| row.len() == grid.width && row.bytes().all(|mark| b"*.".contains(&mark));
        let mines = text.bytes().filter(|&mark| mark != b'/').map(|mark| mark == b'*');
        text.split('/').all(is_row).then(|| Field { grid, mines: mines.collect() })
    }

    pub fn write(&self) -> String {
        let mut text = String::new();
        for row in self.mines.chunks(self.grid.width) {
            text.extend(row.iter().map(|&mine| if mine { '*' } else { '.' }));
            text.push('/');
        }
        text.pop();
        text
    }

    pub fn is_mine(&self, cell: usize) -> bool {
        self.mines[cell]
    }

    pub fn mine_count(&self) -> usize {
        self.mines.iter().filter(|&&mine| mine).count()
    }

    /// How many mines touch each cell.
    pub fn numbers(&self) -> Vec<u8> {
        let mut numbers = vec![0; self.grid.area()];
        for mine in (0..self.grid.area()).filter(|&cell| self.mines[cell]) {
            self.grid.neighbours(mine).for_each(|cell| numbers[cell] += 1);
        }
        numbers
    }

    /// The 3BV of the cells that `counts`: one for each opening, and one for each number beside none.
    pub fn least_clicks(&self, counts: impl Fn(usize) -> bool) -> u32 {
        let numbers = self.numbers();
        let mut reached = self.mines.clone();
        let mut clicks = 0;
        for first in (0..numbers.len()).filter(|&cell| numbers[cell] == 0 && counts(cell)) {
            if std::mem::replace(&mut reached[first], true) {
                continue;
            }
            clicks += 1;
            let mut empty = vec![first];
            while let Some(cell) = empty.pop() {
                for next in self.grid.neighbours(cell) {
                    if !std::mem::replace(&mut reached[next], true) && numbers[next] == 0 {
                        empty.push(next);
                    }
                }
            }
        }
        clicks + (0..numbers.len()).filter(|&cell| !reached[cell] && counts(cell)).count() as u32
    }
}
