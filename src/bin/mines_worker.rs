//! The web worker that deals no-guess Minesweeper boards.

fn main() {
    freeplay::serve(freeplay::games::minesweeper::worker::answer);
}
