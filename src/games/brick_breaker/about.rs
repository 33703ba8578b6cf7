use super::levels::LEVELS;
use crate::play::{Accent, Cue, Day, Entry, Gesture, Group, OptionSpec, Place, Poster, Values};

/// 2027-02-01, the first daily with lasers.
const SECOND_DEALER: Day = Day(20_850);

pub const ABOUT: Entry = Entry {
    blurb: "Fifteen walls, three lives.",
    group: Group::Action,
    accent: Accent::Rose,
    stylesheet: "brick_breaker",
    keys: &[("← →", "Move"), ("Space", "Launch, fire")],
    options: &[
        OptionSpec::one_of(
            "order",
            "Walls",
            &[("classic", "Classic"), ("shuffled", "Shuffled"), ("endless", "Endless")],
        ),
        OptionSpec {
            only_when: Some(("order", "classic")),
            ..OptionSpec::new("level", "From level", Values::Between(1, LEVELS.len() as u32), "1")
        },
    ],
    daily: &[("order", "shuffled")],
    later_dealers: &[SECOND_DEALER],
    ..Entry::PLAIN
};

pub(crate) const CUE: Cue = Cue {
    goal: "Break every brick",
    touch: (Gesture::Drag, "Drag to move, lift to launch"),
    desk: (None, "Move with the mouse or [Move]"),
    place: Place::Middle,
};

pub const POSTER: Poster = Poster {
    art: ART,
    help: &[
        "Bounce the ball off the paddle, and break every brick.",
        "The nearer the paddle’s end, the flatter the ball leaves.",
        "Dots are hits left. A spark explodes. Steel never breaks.",
        "Catch what falls for a power, such as a wider paddle.",
        "Move with the mouse or the arrow keys, and click or press Space to launch. On a touch screen, \
         drag anywhere below the paddle, and lift or tap to launch. A ball that gets past you costs one \
         of your three lives.",
        "What falls is a wide paddle, more balls, a slow ball, a sticky paddle that holds the ball, a \
         fireball that goes through bricks, a laser, or an extra life. The laser fires as you launch: hold \
         Space or the mouse button, or keep a finger down.",
        "A wall earns a star when you clear it, two if you lose no life on it, and three if you also beat its \
         time, which the gold line under the paddle counts down. Map shows your stars, and starts from any wall.",
        "Endless, under Options, deals new walls until your lives run out, each faster and tougher up to the \
         twentieth. Every one can be cleared.",
        "Every fourth brick that you break before the ball returns multiplies your points further, up to \
         five times.",
        "If you leave, the game goes on from the start of its level, or from your last lost life in that \
         level.",
    ],
};

const ART: &str = r#"
<rect x="16" y="8" width="20" height="10" rx="3" class="cream"/><rect x="39" y="8" width="20" height="10" rx="3" class="cream"/>
<rect x="62" y="8" width="20" height="10" rx="3" class="cream"/><rect x="85" y="8" width="20" height="10" rx="3" class="cream"/>
<rect x="16" y="21" width="20" height="10" rx="3" class="amber"/><rect x="39" y="21" width="20" height="10" rx="3" class="amber"/>
<rect x="85" y="21" width="20" height="10" rx="3" class="amber"/>
<path d="M52 53l10-11" stroke-dasharray="0 5"/><circle cx="70" cy="33" r="4" class="outline"/>
<rect x="30" y="57" width="38" height="8" rx="4" class="cream"/>"#;
