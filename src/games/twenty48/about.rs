use crate::play::{Accent, Cue, Entry, Gesture, OptionSpec, Place, Poster, Values};

const WIN: &str = "Make 2048 to win (256 on 3×3), and keep going if you like.";
const HELPERS: &str = "Undo takes back any move, even the last one, and Redo makes it again, with the same \
    new tile. Hint compares the four moves. An undo or a hint marks the result as assisted, and it is ranked apart.";
const SIZES: Values = Values::OneOf(&[("3", "3×3"), ("4", "4×4"), ("5", "5×5"), ("6", "6×6")]);

pub const CLASSIC: Entry = Entry {
    blurb: "Slide, merge, and double up.",
    accent: Accent::Amber,
    stylesheet: "twenty48",
    keys: &[
        ("← ↑ → ↓", "Slide"),
        ("KeyW KeyA KeyS KeyD", "Slide"),
        ("Ctrl Z", "Undo"),
        ("Ctrl Y", "Redo"),
        ("H", "Hint"),
    ],
    options: &[OptionSpec::new("size", "Board", SIZES, "4")],
    has_coach: true,
    ..Entry::PLAIN
};

pub(crate) const CLASSIC_CUE: Cue = Cue {
    goal: "Merge equal tiles to make 2048",
    touch: (Gesture::Swipe, "Swipe to slide them"),
    desk: (None, "Slide them with [Slide]"),
    place: Place::Foot,
};

pub const CLASSIC_POSTER: Poster = Poster {
    art: r#"<g transform="rotate(-8 30 40)"><rect class="rose" x="13" y="26" width="28" height="28" rx="7"/><text x="27" y="45.5" font-size="18">8</text></g><g transform="rotate(7 96 40)"><rect class="teal" x="82" y="22" width="28" height="28" rx="7"/><text x="96" y="41" font-size="16">64</text></g><rect class="outline" x="38" y="15" width="46" height="46" rx="10"/><rect class="tomato" x="38" y="11" width="46" height="46" rx="10"/><text x="61" y="39" font-size="16">2048</text><path d="M14 17h12M6 21h7M95 60h12"/>"#,
    help: &[
        "Swipe, or press an arrow key, to slide every tile.",
        "Two equal tiles that meet merge into their sum.",
        "Each move adds a tile. When nothing can move, the game ends.",
        WIN,
        "A tile slides as far as it can, and merges once in a move. You score the value of every tile \
         that you make.",
        HELPERS,
    ],
};

pub const BUBBLE: Entry = Entry { blurb: "Merge, then watch them rise.", accent: Accent::Teal, ..CLASSIC };

pub(crate) const BUBBLE_CUE: Cue = Cue { goal: "Merge bubbles to make 2048", ..CLASSIC_CUE };

pub const BUBBLE_POSTER: Poster = Poster {
    art: r#"<path class="leaf" d="M12 74c-6-9 4-13-1-24 10 6 3 14 8 24M104 74c-4-7 4-10 2-18 7 6 0 11 4 18"/><circle class="violet" cx="32" cy="42" r="13"/><text x="30.5" y="46.5" font-size="15">16</text><circle class="amber" cx="91" cy="41" r="14"/><text x="91" y="46" font-size="17">2</text><circle class="rose" cx="61" cy="30" r="21"/><text x="61" y="37" font-size="22">8</text><path class="flat cream" d="M46 25c1-6 6-10 11-11 2 1-1 3-3 4s-4 4-5 7-3 2-3 0"/><circle cx="58" cy="61" r="3"/><circle cx="67" cy="66" r="1.5"/><circle cx="24" cy="17" r="3.5"/><circle cx="99" cy="15" r="2.5"/>"#,
    help: &[
        "Swipe, or press an arrow key, to slide every bubble.",
        "Two equal bubbles that meet merge into their sum.",
        "Then every bubble rises a row, into a gap or an equal bubble.",
        WIN,
        "A new bubble appears only after the rise. You score the value of every bubble that you make, by \
         a slide or by a rise. The game ends when nothing can move.",
        HELPERS,
    ],
};
