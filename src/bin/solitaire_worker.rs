//! The web worker that deals and hints for Solitaire.

fn main() {
    freeplay::browser::serve(freeplay::games::solitaire::answer);
}
