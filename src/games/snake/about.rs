use crate::play::{Accent, Cue, Entry, Gesture, Group, OptionSpec, Options, Place, Poster, Values};

const STANDARD: &str = OptionSpec::STANDARD;

pub const ABOUT: Entry = Entry {
    blurb: "Eat, grow, and mind your tail.",
    group: Group::Action,
    accent: Accent::Leaf,
    stylesheet: "snake",
    keys: &[("← ↑ → ↓", "Steer"), ("KeyW KeyA KeyS KeyD", "Steer"), ("P", "Pause")],
    options: &[
        OptionSpec::one_of("mode", "Mode", MODES),
        OptionSpec::new("size", "Size", SIZES, STANDARD),
        OptionSpec::new("speed", "Speed", SPEEDS, STANDARD),
        OptionSpec::one_of(
            "apples",
            "Apples",
            &[(STANDARD, "1 apple"), ("3", "3 apples"), ("5", "5 apples")],
        ),
        OptionSpec::one_of("edges", "Edges", &[("walls", "Walls"), ("wrap", "Wrap-around")]),
    ],
    ..Entry::PLAIN
};

const MODES: &[(&str, &str)] =
    &[(STANDARD, "Classic"), ("maze", "Maze"), ("portals", "Portals"), ("portal-maze", "Portal maze")];
const SIZES: Values = Values::OneOf(&[("small", "Small"), (STANDARD, "Medium"), ("large", "Large")]);
const SPEEDS: Values = Values::OneOf(&[("slow", "Slow"), (STANDARD, "Normal"), ("fast", "Fast")]);

pub(crate) const CUE: Cue = Cue {
    goal: "Eat apples, and don’t crash",
    touch: (Gesture::Swipe, "Swipe to steer"),
    desk: (None, "Steer with [Steer]"),
    place: Place::Middle,
};

pub(crate) fn cue_of_mode(options: &Options) -> Option<&'static Cue> {
    match options.get("mode") {
        "maze" => Some(&Cue { goal: "Each apple adds a bit of wall", ..CUE }),
        "portals" => Some(&Cue { goal: "Eat an apple, come out at its twin", ..CUE }),
        "portal-maze" => Some(&Cue { goal: "Apples are portals, and add walls", ..CUE }),
        _ => None,
    }
}

pub const POSTER: Poster = Poster {
    art: r##"<path d="M14 54h22V20h22v30h22V36" stroke-width="15"/><path d="M14 54h22V20h22v30h22V36" stroke-width="11" stroke="#fffdf7"/><path d="M22 54h14V20h22v30h22" stroke-width="4" stroke="#f5b324" stroke-dasharray="0 9"/><path d="M80 22v-6m0 0-2-2m2 2 2-2"/><circle class="cream" cx="80" cy="31" r="9.5"/><path d="M76 29v1M84 29v1" stroke-width="3"/><path class="tomato" d="M103 19c-10-5-12 12-4 14l4-.5 4 .5c8-2 6-19-4-14z"/><path d="M103 19q0-4 3-6"/>"##,
    help: &[
        "Steer by swiping, with the buttons or with the arrow keys.",
        "Each apple is worth 10 points, and makes you longer.",
        "Hit a wall or bite yourself, and the game ends.",
        "With wrap-around, you come back in on the other side.",
        "Every fifth apple makes you faster. Fill the whole board to win.",
        "Two quick turns are both remembered, so a tight U-turn is safe.",
        "The options have three sizes, three speeds, up to five apples at once, and wrap-around edges. \
         The small board suits a phone.",
        "In Maze, walls grow as you eat. There is always a way round them, and they never appear just \
         ahead of you.",
        "In Portals, apples come in pairs, on mats of the same shape. Eat one, and you come out at its twin, \
         heading the same way.",
        "Portal maze has both. In these three modes, you win by covering half the board.",
    ],
};
