use super::dealer::CATEGORY_NAMES;
use crate::play::{Accent, Entry, Group, OptionSpec, Ranking};

pub const ABOUT: Entry = Entry {
    blurb: "Find the word in time",
    group: Group::Words,
    accent: Accent::Violet,
    art: "",
    stylesheet: "hangman",
    help: &[
        "Guess the hidden word one letter at a time. A right letter fills in every place where it stands. \
         Spaces and hyphens are given.",
        "A wrong letter is a miss, and the sixth miss ends the game. A letter that you have already tried \
         costs nothing.",
        "Your own games repeat no word until its category is used up. Leaving a word half done ends your \
         streak.",
    ],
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
