//! The web worker that deals no-guess Minesweeper boards.

fn main() {
    freeplay::browser::serve(freeplay::games::minesweeper::deal::answer);
}
