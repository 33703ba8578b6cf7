use crate::play::{Accent, Cue, Entry, Gesture, Group, OptionSpec, Place, Poster, Ranking, Values};

const AGAINST_COMPUTER: Option<(&str, &str)> = Some(("opponent", "computer"));
const LEVELS: Values =
    Values::OneOf(&[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard"), ("master", "Master")]);

pub(super) const RULE: OptionSpec = OptionSpec {
    splits_records: false,
    ..OptionSpec::one_of(
        "rule",
        "Rule",
        &[("free", "Five or more"), ("exact", "Exactly five"), ("renju", "Renju")],
    )
};

pub const ABOUT: Entry = Entry {
    blurb: "Five in a row, from kind to fierce.",
    group: Group::CardsAndBoard,
    accent: Accent::Amber,
    stylesheet: "gomoku",
    worker: Some("gomoku_worker"),
    keys: &[("← ↑ → ↓", "Aim"), ("Space Enter", "Place"), ("H", "Hint"), ("R", "Review")],
    options: &[
        OptionSpec::one_of("opponent", "Opponent", &[("computer", "Computer"), ("friend", "Two players")]),
        OptionSpec { only_when: AGAINST_COMPUTER, ..OptionSpec::new("level", "Level", LEVELS, "easy") },
        OptionSpec {
            only_when: AGAINST_COMPUTER,
            splits_records: false,
            ..OptionSpec::one_of("colour", "You play", &[("black", "Black"), ("white", "White")])
        },
        RULE,
        OptionSpec {
            splits_records: false,
            ..OptionSpec::one_of(
                "opening",
                "Opening",
                &[("empty", "Empty board"), ("balanced", "Balanced"), ("swap2", "Swap2")],
            )
        },
        OptionSpec {
            splits_records: false,
            ..OptionSpec::one_of(
                "clock",
                "Clock: minutes + seconds a move",
                &[("off", "Off"), ("bullet", "1+1"), ("blitz", "3+2"), ("rapid", "10+5")],
            )
        },
    ],
    preferences: &[
        OptionSpec::one_of("numbers", "Move numbers", &[("off", "Off"), ("on", "On")]),
        OptionSpec::one_of(
            "forbidden",
            "Renju’s forbidden points",
            &[("marked", "Marked"), ("hidden", "Hidden")],
        ),
    ],
    daily: &[("level", "medium"), ("opening", "balanced")],
    custom: Some("game"),
    custom_name: "Analysis",
    records_custom: false,
    ranking: |options| match options.get("opponent") {
        "friend" => Ranking::Unranked,
        _ => Ranking::STONES,
    },
    has_coach: true,
    has_course: true,
    ..Entry::PLAIN
};

pub(crate) const CUE: Cue = Cue {
    goal: "Get five stones in a row",
    touch: (Gesture::Tap, "Tap a crossing, then tap it again"),
    desk: (Some(Gesture::Click), "Click a crossing to place a stone"),
    place: Place::Foot,
};

pub const POSTER: Poster = Poster {
    art: concat!(
        r#"<path opacity=".4" stroke-width="1.5" d="M8 12h104M8 24h104M8 36h104M8 48h104M8 60h104"#,
        r#"M12 6v60M24 6v60M36 6v60M48 6v60M60 6v60M72 6v60M84 6v60M96 6v60M108 6v60"/>"#,
        r#"<path class="tomato" d="M29.6 53.6l48-48a9 9 0 0 1 12.8 12.8l-48 48a9 9 0 0 1-12.8-12.8z"/>"#,
        r#"<g class="outline"><circle cx="36" cy="60" r="5"/><circle cx="48" cy="48" r="5"/>"#,
        r#"<circle cx="60" cy="36" r="5"/><circle cx="72" cy="24" r="5"/><circle cx="84" cy="12" r="5"/></g>"#,
        r#"<g class="cream"><circle cx="48" cy="24" r="5"/><circle cx="36" cy="24" r="5"/>"#,
        r#"<circle cx="72" cy="48" r="5"/><circle cx="84" cy="36" r="5"/></g>"#,
        r##"<path stroke="#fff" stroke-width="1.5" d="M33 59l2-2M45 47l2-2M57 35l2-2M69 23l2-2M81 11l2-2"/>"##,
    ),
    help: &[
        "Take turns to place a stone on a crossing. Black begins.",
        "Five in a row wins: across, down or diagonally.",
        "Block three in a row at once if both its ends are open.",
        "Make two such threats with one stone, and one gets through.",
        "On a touch screen, tap once to aim and again to place. Slide your finger to adjust the aim.",
        "A full board is a draw. With Exactly five, a line of six or more does not count.",
        "Black has the edge on an empty board. A balanced opening starts with four stones that even it \
         out.",
        "In Renju, Black may not make two open threes, two fours, or six in a row with one stone, unless it \
         also makes five. A cross marks each such point, and a small ring one that only looks like two threes. \
         Aim at either to see why.",
        "In Swap2, whoever starts as Black places black, white and black. The other takes a colour, or adds \
         white and black and hands the choice back. The keys 1, 2 and 3 choose. White then moves.",
        "The clock starts with your first move, and stops while you are away. A game on the clock has no undo.",
        "Options can copy a game, paste one, or set up a position to analyse. An analysis never enters the records.",
        "After the game, Review steps through it and shows the move that lost it.",
    ],
};
