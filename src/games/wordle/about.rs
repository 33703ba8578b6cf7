use super::lists::GUESSES_FILE;
use crate::play::{Accent, Cue, Entry, Gesture, Group, OptionSpec, Place, Poster, Ranking};

pub const ABOUT: Entry = Entry {
    blurb: "Five letters, six guesses.",
    group: Group::Words,
    accent: Accent::Leaf,
    stylesheet: "wordle",
    assets: &[GUESSES_FILE],
    keys: &[("A–Z", "Type"), ("Enter", "Guess"), ("Backspace", "Delete")],
    preferences: &[OptionSpec::one_of(
        "colours",
        "Colours",
        &[("standard", "Standard"), ("contrast", "High contrast")],
    )],
    opens_daily: true,
    custom: Some("secret"),
    custom_name: "A friend’s word",
    ranking: |_| Ranking::GUESSES,
    has_coach: true,
    ..Entry::PLAIN
};

pub(crate) const CUE: Cue = Cue {
    goal: "Find the word in six guesses",
    touch: (Gesture::Tap, "Tap any five-letter word, then Enter"),
    desk: (None, "Type any five-letter word, then [Guess]"),
    place: Place::Low,
};

pub const POSTER: Poster = Poster {
    art: r#"<g transform="translate(20 38) rotate(-7)"><rect class="outline" x="-12" y="-10" width="24" height="25" rx="6"/>
        <rect class="cream" x="-12" y="-13" width="24" height="25" rx="6"/><text y="6" font-size="19">W</text></g>
        <g transform="translate(47 32) rotate(4)"><rect class="outline" x="-12" y="-10" width="24" height="25" rx="6"/>
        <rect class="amber" x="-12" y="-13" width="24" height="25" rx="6"/><text y="6" font-size="19">O</text></g>
        <g transform="translate(73 39) rotate(-3)"><rect class="outline" x="-12" y="-10" width="24" height="25" rx="6"/>
        <rect class="cream" x="-12" y="-13" width="24" height="25" rx="6"/><text y="6" font-size="19">R</text></g>
        <g transform="translate(100 33) rotate(7)"><rect class="outline" x="-12" y="-10" width="24" height="25" rx="6"/>
        <rect class="cream" x="-12" y="-13" width="24" height="25" rx="6"/><text y="6" font-size="19">D</text></g>"#,
    help: &[
        "Find the five-letter word in six guesses. Begin with any word.",
        "A tick: the right letter, in the right place.",
        "A ring: the letter is in the word, but somewhere else.",
        "A dull tile: the letter is not in the word.",
        "Each guess must be a real word. If you use a letter more often than the answer does, the extra \
         tiles are dull.",
        "In hard mode, letters in the right place stay there, and every letter found must be used. It can \
         be turned off during a game, but not on.",
        "There is a new word at your midnight, the same for everyone. Answers are common words, and never \
         plain plurals or past tenses.",
    ],
};
