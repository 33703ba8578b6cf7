//! Sudoku's card, help and options.

use crate::play::{Accent, Cue, Entry, Gesture, Group, OptionSpec, Place, Poster, Ranking};

pub const ABOUT: Entry = Entry {
    blurb: "Pure logic, with hints that teach.",
    group: Group::Puzzles,
    accent: Accent::Sky,
    stylesheet: "sudoku",
    worker: Some("sudoku_worker"),
    keys: &[
        ("← ↑ ↓ →", "Move"),
        ("1–9", "Digit"),
        ("Shift 1–9", "Note"),
        ("Del", "Erase"),
        ("Space", "Notes"),
        ("F", "Fill notes"),
        ("H", "Hint"),
    ],
    options: &[OptionSpec::one_of(
        "level",
        "Level",
        &[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard"), ("expert", "Expert")],
    )],
    preferences: &[
        OptionSpec::one_of(
            "check",
            "Show",
            &[("clashes", "Clashes"), ("mistakes", "Mistakes"), ("nothing", "Neither")],
        ),
        OptionSpec::one_of("input", "Tap first", &[("cell", "Cell"), ("digit", "Digit")]),
        OptionSpec::one_of("pencil", "Pencil", &[("simple", "Simple"), ("full", "Full, with colours")]),
    ],
    daily: &[("level", "medium")],
    custom: Some("puzzle"),
    custom_name: "Pasted puzzle",
    ranking: |_| Ranking::FastestWin,
    has_coach: true,
    has_course: true,
    ..Entry::PLAIN
};

pub(crate) const CUE: Cue = Cue {
    goal: "1–9 in each row, column, box",
    touch: (Gesture::Tap, "Tap an empty cell, then a digit"),
    desk: (Some(Gesture::Click), "Click a cell, then type [Digit]"),
    place: Place::Aside,
};

pub const POSTER: Poster = Poster {
    art: concat!(
        r#"<rect class="outline" x="32" y="9" width="58" height="58" rx="8"/>"#,
        r#"<rect class="cream" x="30" y="6" width="58" height="58" rx="8"/>"#,
        r#"<path class="amber flat" d="M49.5 25.5h19v19h-19z"/>"#,
        r#"<path d="M49.5 6v58M68.5 6v58M30 25.5h58M30 44.5h58"/>"#,
        r#"<text x="40" y="21.5" font-size="16">5</text>"#,
        r#"<text x="78" y="21.5" font-size="16">3</text>"#,
        r#"<text x="59" y="40.5" font-size="16">7</text>"#,
        r#"<text x="40" y="59.5" font-size="16">9</text>"#,
        r#"<text x="78" y="59.5" font-size="16">1</text>"#,
    ),
    help: &[
        "Every row and every column holds 1 to 9, once each.",
        "So does every 3×3 box.",
        "Choose an empty cell, then the digit that fits.",
        "Not sure yet? Notes pencils in the digits that might fit.",
        "Every puzzle has one solution and needs no guess. In an easy one there is always a cell with one \
         digit left, or a digit with one place left. In a medium one you must first rule digits out, as \
         when two cells share the same two. Hard needs patterns across several rows and columns, and \
         expert needs chains of “if this, then that”.",
        "A digit that you place clears itself from the notes in its row, column and box. Drag over \
         several cells, or hold Shift with the arrows, to note them all at once.",
        "More brings out the full pencil. Centre notes list all that a cell can be, and hints take them at \
         their word. Corner notes and colours mean whatever you like. Note colour asks for a colour, and \
         then gives it to the notes that you press. Light shows where a digit can go, and Select lets each \
         tap add a cell. Options can import a puzzle, or copy this one with its notes.",
        "Hint first says where to look, then shows why, then makes the move. It names cells by row and \
         column: r4c7 is row 4, column 7. It tells a chain step by step: round notes are supposed true, \
         and square ones false. A solid line means that one end must be true, and a dashed line that they \
         cannot both be.",
        "A hint, or showing mistakes, marks the result as assisted, and it is ranked apart.",
    ],
};
