use super::levels::LEVELS;
use crate::play::{Accent, Entry, Group, OptionSpec, Poster, Values};

pub const ABOUT: Entry = Entry {
    blurb: "Fifteen walls, three lives.",
    group: Group::Action,
    accent: Accent::Rose,
    stylesheet: "brick_breaker",
    keys: &[("← →", "Move"), ("Space", "Launch")],
    options: &[
        OptionSpec::one_of("order", "Walls", &[("classic", "In order"), ("shuffled", "Shuffled")]),
        OptionSpec {
            only_when: Some(("order", "classic")),
            ..OptionSpec::new("level", "From level", Values::Between(1, LEVELS.len() as u32), "1")
        },
    ],
    daily: &[("order", "shuffled")],
    ..Entry::PLAIN
};

pub const POSTER: Poster = Poster {
    art: ART,
    help: &[
        "Keep the ball in play and break every brick. The nearer to its end that the paddle meets the ball, the flatter the ball leaves. On a touch screen, drag anywhere below the paddle, and lift or tap to launch.",
        "Dots show how many hits a brick has left. A brick with a spark blows up its neighbours, and riveted steel never breaks. Every fourth brick before the ball returns raises the multiplier, up to five.",
        "Catch what falls: a wide paddle, more balls, a slow ball, a sticky paddle, a fireball or an extra life.",
        "If you leave, the run goes on from the start of its level, or from your last lost life in that level.",
    ],
};

const ART: &str = r#"
<rect x="16" y="8" width="20" height="10" rx="3" class="cream"/><rect x="39" y="8" width="20" height="10" rx="3" class="cream"/>
<rect x="62" y="8" width="20" height="10" rx="3" class="cream"/><rect x="85" y="8" width="20" height="10" rx="3" class="cream"/>
<rect x="16" y="21" width="20" height="10" rx="3" class="amber"/><rect x="39" y="21" width="20" height="10" rx="3" class="amber"/>
<rect x="85" y="21" width="20" height="10" rx="3" class="amber"/>
<path d="M52 53l10-11" stroke-dasharray="0 5"/><circle cx="70" cy="33" r="4" class="outline"/>
<rect x="30" y="57" width="38" height="8" rx="4" class="cream"/>"#;
