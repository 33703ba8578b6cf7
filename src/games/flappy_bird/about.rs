use crate::play::{Accent, Cue, Entry, Gesture, Group, Place, Poster};

pub const ABOUT: Entry = Entry {
    blurb: "One tap, one more try.",
    group: Group::Action,
    accent: Accent::Sky,
    stylesheet: "flappy_bird",
    keys: &[("Space ↑", "Flap")],
    ..Entry::PLAIN
};

pub(crate) const CUE: Cue = Cue {
    goal: "Fly through the gaps",
    touch: (Gesture::Tap, "Keep tapping to flap"),
    desk: (None, "Flap with [Flap]"),
    place: Place::Middle,
};

pub const POSTER: Poster = Poster {
    art: ART,
    help: &[
        "Tap, click or press Space to flap.",
        "Fly through the gaps. Each one is a point.",
        "Touch a pipe or the ground, and the flight ends.",
        "There are medals at 10, 20, 30 and 40 points.",
        "Every flap is the same height, so let the bird drop to the bottom of a gap before you flap.",
        "The pipes get faster every 10 points, up to 70.",
        "A signpost in the grass marks your best. It cannot be hit.",
    ],
};

const ART: &str = r#"
<path d="M82-2v16h20V-2M82 74V58h20v16" class="teal"/><path d="M79 13h26v8H79zM79 51h26v8H79z" class="teal"/>
<path d="M31 35l-10-4 1 11 10 1z" class="tomato"/><ellipse cx="44" cy="38" rx="16" ry="13.5" class="tomato"/>
<path d="M57 34q7 0 10 4-3 4-10 4-2-4 0-8zM44 39q-3-8-15-5 0 12 15 5z" class="amber"/>
<circle cx="50" cy="33" r="5" class="cream"/><circle cx="51.5" cy="33" r="1" class="outline"/>"#;
