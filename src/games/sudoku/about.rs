//! Sudoku's card, help and options.

use crate::play::{Accent, Entry, Group, OptionSpec, Ranking};

pub const ABOUT: Entry = Entry {
    blurb: "Pure logic, with hints that teach.",
    group: Group::Puzzles,
    accent: Accent::Sky,
    art: "",
    stylesheet: "sudoku",
    worker: Some("sudoku_worker"),
    help: &[
        "Fill the grid so that every row, column and 3×3 box holds 1 to 9. Every puzzle has one solution and \
         needs no guess. Easy needs only singles; medium, locked candidates or pairs; hard, triples, fish or \
         wings; expert, colouring or chains.",
        "Notes pencils in small digits, and a placed digit clears itself from the notes that it sees. Drag over \
         several cells, or hold Shift with the arrows, to note them all at once.",
        "Hint first says where to look, then shows why, then makes the move. It names cells by row and column: \
         r4c7 is row 4, column 7. In a chain, a solid line means that one end must be true, and a dashed line \
         that they cannot both be. A hint, or showing mistakes, marks the result as assisted.",
    ],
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
    ],
    daily: &[("level", "medium")],
    custom: Some("puzzle"),
    ranking: |_| Ranking::FastestWin,
    ..Entry::PLAIN
};
