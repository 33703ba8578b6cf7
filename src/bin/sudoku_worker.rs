//! Deals Sudoku puzzles off the page's thread.

fn main() {
    freeplay::serve(freeplay::games::sudoku::worker::answer);
}
