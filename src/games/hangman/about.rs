use super::calendar::SECOND_DEALER;
use super::dealer::CATEGORY_NAMES;
use crate::play::{Accent, Cue, Entry, Gesture, Group, OptionSpec, Place, Poster, Ranking};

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
    custom: Some("secret"),
    custom_name: "A friend’s word",
    later_dealers: &[SECOND_DEALER],
    ranking: |_| Ranking::Fewest("miss", "misses"),
    ..Entry::PLAIN
};

pub(crate) const CUE: Cue = Cue {
    goal: "Find the word before six misses",
    touch: (Gesture::Tap, "Tap a letter to guess it"),
    desk: (None, "Type a letter [Guess a letter] to guess it"),
    place: Place::High,
};

pub const POSTER: Poster = Poster {
    art: r#"<path class="amber" d="M18 24l11-11h6L18 30zM11 13h7v51h-7zM7 6h43v7H7z"/>
        <path d="M5 64h52M42 13v5M38 45l-9-6M46 45l9-6M39 54l-2 10M45 54l2 10"/><path class="tomato" d="M36 55l1-13h10l1 13z"/>
        <circle class="cream" cx="42" cy="35" r="8"/><path class="outline" d="M33 29h18M37 29a5 5 0 0 1 10 0z"/>
        <path stroke-width="1.5" d="M39 33.5v.5M45 33.5v.5M39 37.5q3 3 6 0"/><path d="M64 48h13M82 48h13M100 48h13" stroke-width="3"/>
        <text x="70.5" y="43" font-size="20">W</text><text x="106.5" y="43" font-size="20">N</text>"#,
    help: &[
        "Pick a letter. A right one fills every place where it stands.",
        "A wrong letter is a miss, and adds to the drawing.",
        "The sixth miss ends the game.",
        "Finish the word to win. Its category is your clue.",
        "Spaces and hyphens are given. A letter that you have already tried costs nothing. Options can \
         swap the gallows for balloons.",
        "No word comes twice until its category is used up, except in a daily or a shared game. Your \
         streak is your wins in a row. Giving up a word half done ends it, and a win with hints does not \
         add to it.",
        "In Options you can set a word or phrase for a friend, and then pass the device or send a link. \
         Such a game leaves your streak and your bests alone.",
    ],
};
