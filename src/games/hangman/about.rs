use super::dealer::CATEGORY_NAMES;
use crate::play::{Accent, Entry, Group, OptionSpec, Poster, Ranking};

pub const ABOUT: Entry = Entry {
    blurb: "Guess the word, letter by letter.",
    group: Group::Words,
    accent: Accent::Violet,
    stylesheet: "hangman",
    keys: &[("A–Z", "Guess a letter")],
    // One streak runs through all the categories.
    options: &[OptionSpec {
        splits_records: false,
        ..OptionSpec::one_of("category", "Category", &CATEGORY_NAMES)
    }],
    preferences: &[OptionSpec::one_of(
        "drawing",
        "Drawing",
        &[("gallows", "Gallows"), ("balloons", "Balloons")],
    )],
    ranking: |_| Ranking::Fewest("miss", "misses"),
    ..Entry::PLAIN
};

pub const POSTER: Poster = Poster {
    art: r#"<path class="amber" d="M14 62V8h38v7H21v47z"/><path d="M8 62h26M21 26l11-11M45 15v7M45 36v13M45 39l-7 6M45 39l7 6M45 49l-5 9"/>
        <circle class="cream" cx="45" cy="29" r="7"/><path d="M64 48h13M82 48h13M100 48h13" stroke-width="3"/>
        <text x="70.5" y="43" font-size="20">W</text><text x="106.5" y="43" font-size="20">N</text>"#,
    help: &[
        "Guess the hidden word one letter at a time. A right letter fills in every place where it stands. \
         Spaces and hyphens are given.",
        "A wrong letter is a miss, and the sixth miss ends the game. A letter that you have already tried \
         costs nothing.",
        "Your own games repeat no word until its category is used up. Giving up a word half done ends your \
         streak, and a win with hints does not add to it.",
    ],
};
