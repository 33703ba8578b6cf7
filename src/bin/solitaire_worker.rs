//! The web worker that deals and hints for Solitaire.

fn main() {
    freeplay::serve(freeplay::games::solitaire::answer);
}
