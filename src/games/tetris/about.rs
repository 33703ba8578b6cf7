//! Tetris's card, help and options.

use super::versus::Level;
use crate::play::{Accent, Cue, Entry, Gesture, Group, OptionSpec, Options, Place, Poster, Ranking, Values};

const GRAVITIES: &[(&str, &str)] =
    &[("off", "Off"), ("slow", "Slow"), ("medium", "Medium"), ("fast", "Fast"), ("instant", "Instant")];

pub(super) const DELAY: OptionSpec = slider("delay", "Repeat delay (DAS)", 500, "167");
pub(super) const REPEAT: OptionSpec = slider("repeat", "Repeat rate (ARR)", 200, "33");
pub(super) const SOFT_DROP: OptionSpec = slider("soft-drop", "Soft drop speed", 40, "20");

/// The view offers it in a way of its own.
const fn slider(key: &'static str, label: &'static str, most: u32, default: &'static str) -> OptionSpec {
    OptionSpec { offered: false, ..OptionSpec::new(key, label, Values::Between(0, most), default) }
}

pub const ABOUT: Entry = Entry {
    blurb: "Stack, spin and clear.",
    group: Group::Action,
    accent: Accent::Violet,
    stylesheet: "tetris",
    options: &[
        OptionSpec::one_of(
            "mode",
            "Mode",
            &[
                ("marathon", "Marathon"),
                ("sprint", "Sprint"),
                ("ultra", "Ultra"),
                ("dig", "Dig"),
                ("zen", "Zen"),
                ("versus", "Versus"),
            ],
        ),
        OptionSpec {
            only_when: Some(("mode", "marathon")),
            splits_records: false,
            ..OptionSpec::new("level", "Starting level", Values::Between(1, 20), "1")
        },
        OptionSpec {
            only_when: Some(("mode", "dig")),
            ..OptionSpec::one_of(
                "rows",
                "Garbage",
                &[("10", "10 rows"), ("18", "18 rows"), ("100", "100 rows")],
            )
        },
        OptionSpec {
            only_when: Some(("mode", "zen")),
            splits_records: false,
            ..OptionSpec::new("gravity", "Gravity", Values::OneOf(GRAVITIES), "slow")
        },
        OptionSpec {
            only_when: Some(("mode", "versus")),
            ..OptionSpec::one_of("bot", "Bot", &Level::CHOICES)
        },
    ],
    preferences: &[
        DELAY,
        REPEAT,
        SOFT_DROP,
        OptionSpec::one_of("drop-guard", "Ignore a late hard drop", &[("on", "On"), ("off", "Off")]),
        OptionSpec::one_of("ghost", "Ghost piece", &[("on", "On"), ("off", "Off")]),
    ],
    daily: &[("mode", "ultra")],
    ranking: |options| match options.get("mode") {
        "sprint" | "dig" | "versus" => Ranking::FastestWin,
        _ => Ranking::HighScore,
    },
    has_course: true,
    ..Entry::PLAIN
};

pub(crate) const CUE: Cue = Cue {
    goal: "Fill rows to clear them",
    touch: (Gesture::Drag, "Drag to move, tap to turn"),
    desk: (None, "[Move left][Move right] move, [Turn right] turn, [Hard drop] drop"),
    place: Place::Middle,
};

/// For a mode whose goal is not the usual one.
pub(crate) fn cue_for(options: &Options) -> Option<&'static Cue> {
    match options.get("mode") {
        "dig" => Some(&Cue { goal: "Clear the grey rows, fast", ..CUE }),
        "zen" => Some(&Cue { goal: "No end, and you can undo", ..CUE }),
        "versus" => Some(&Cue { goal: "Clear two or more to attack", ..CUE }),
        _ => None,
    }
}

pub const POSTER: Poster = Poster {
    art: concat!(
        r##"<rect fill="#1f1848" x="20" y="2" width="80" height="66" rx="6"/>"##,
        r##"<path fill="#4a86f7" d="M24 52h12v12H24zM36 52h12v12H36zM48 52h12v12H48zM24 40h12v12H24z"/>"##,
        r##"<path fill="#5fd062" d="M24 28h12v12H24zM24 16h12v12H24zM36 40h12v12H36zM36 28h12v12H36z"/>"##,
        r##"<path fill="#ff9630" d="M72 52h12v12H72zM84 52h12v12H84zM84 40h12v12H84zM84 28h12v12H84z"/>"##,
        r##"<path fill="#c468ee" d="M48 6h12v12H48zM60 6h12v12H60zM72 6h12v12H72zM60 18h12v12H60z"/>"##,
        r##"<path stroke="#fffdf7" d="M66 36v8m-4-4 4 4 4-4"/>"##,
    ),
    help: &[
        "Move and turn each piece. Keep the stack below the top.",
        "Fill a row to clear it. Four at once score far more.",
        "Hold keeps a piece for later.",
        "A T-spin turns a T into a tight gap, for a bonus.",
        "On a touch screen use the buttons, or the field itself: drag to move, tap to turn (the left half \
         turns left), flick down to drop and flick up to hold.",
        "A soft drop speeds the piece down, and a hard drop lands it at once. The ghost piece is the \
         outline that shows where it will land. You can hold once for each piece that you place.",
        "Marathon speeds up every 10 lines and is won at 150. Sprint is a race to 40 lines, and Ultra is \
         the best score in two minutes.",
        "Dig is a race to clear 10, 18 or 100 grey rows, each with one hole. Ten show at a time, and more \
         come up from below. Try not to cover the next holes.",
        "Zen has no goal, and pieces fall as fast as you choose, or not at all. Undo takes a piece back, and \
         a full field is simply emptied. Leave whenever you like, or press Finish for a result.",
        "Versus is a match against a bot, and the first to top out loses. Two lines at once send it 1 grey row, \
         three send 2 and four send 4; T-spins, combos and back to back send more. Attack/min is those rows a minute.",
        "The meter beside your field shows the rows that are coming to you. They rise when a piece clears \
         nothing, unless your own rows cancel them first. After three minutes, overtime sends rows to both sides.",
        "Four lines at once and T-spins score half as much again back to back, which means with no \
         plainer clear between them. Clearing lines with one piece after another is a combo, and adds \
         points each time.",
        "Under the score are your pieces a second, keys a piece and keys wasted, or finesse faults: moves and \
         turns that a piece did not need. Sprint shows how far ahead of your best (−) or behind it (+) you \
         are every 10 lines. Hold a direction through a countdown, and the piece is off at once.",
    ],
};
