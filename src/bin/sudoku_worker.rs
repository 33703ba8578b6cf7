//! Deals Sudoku puzzles off the page's thread.

fn main() {
    freeplay::browser::serve(freeplay::games::sudoku::worker::answer);
}
