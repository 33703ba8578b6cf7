use crate::play::{Accent, Cue, Entry, Gesture, Group, OptionSpec, Place, Poster};

pub const ABOUT: Entry = Entry {
    blurb: "Nine holes, sixty seconds.",
    group: Group::Action,
    accent: Accent::Amber,
    stylesheet: "whack_a_mole",
    keys: &[("KeyQ KeyW KeyE", "Top row"), ("KeyA KeyS KeyD", "Middle"), ("KeyZ KeyX KeyC", "Bottom")],
    options: &[
        OptionSpec::one_of("mode", "Mode", &[(OptionSpec::STANDARD, "One minute"), ("endless", "Endless")]),
        OptionSpec::one_of("pace", "Pace", &[(OptionSpec::STANDARD, "Normal"), ("gentle", "Gentle")]),
    ],
    ..Entry::PLAIN
};

pub(crate) const CUE: Cue = Cue {
    goal: "Hit moles for one minute",
    touch: (Gesture::Tap, "Tap each one as it pops up"),
    desk: (Some(Gesture::Click), "Click each one, or press its key"),
    place: Place::Middle,
};

pub const POSTER: Poster = Poster {
    art: ART,
    help: &[
        "Hit a mole before it ducks, for 10 points.",
        "A golden mole is worth 50, and ducks sooner.",
        "Leave the bombs alone. Each costs 100.",
        "Every five hits in a row multiply your points, up to ×5.",
        "A round lasts a minute. Every 15 seconds the moles get quicker, and more come up at once.",
        "A swing at an empty hole costs 15. That or a bomb ends your combo, which is your hits in a row. \
         A mole that gets away costs no points.",
        "Endless has no clock, and gets quicker until you have lost three lives. A brown mole that gets \
         away costs one, and so does hitting a bomb. A golden mole and an empty hole never do.",
        "At the gentle pace, moles stay about twice as long, and neither a miss nor a bomb costs points.",
        "Use as many fingers as you like. The number pad and the nine letter keys on the left are laid \
         out like the holes. On a gamepad, lean towards a hole, or let go for the middle one, and press a button.",
    ],
};

const ART: &str = r##"
<ellipse cx="48" cy="57" rx="29" ry="9" fill="#3a2a22"/><path d="M30 61V37a18 19 0 0 1 36 0v24q-18 7-36 0z" fill="#a9795a"/>
<ellipse cx="48" cy="44" rx="10" ry="7" fill="#e9c9a3" class="flat"/><path d="M45 46h6v5h-6z" class="cream" stroke-width="1.5"/>
<ellipse cx="48" cy="40" rx="4" ry="3" class="rose"/><path d="M41 31v2m14-2v2" stroke-width="3.5"/>
<g transform="rotate(38 84 22)"><rect x="88" y="19" width="26" height="6" rx="3" class="cream"/>
<rect x="75" y="9" width="17" height="26" rx="4" class="tomato"/></g>"##;
