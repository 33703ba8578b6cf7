use super::lists::GUESSES_FILE;
use crate::play::{Accent, Entry, Group, OptionSpec, Ranking};

pub const ABOUT: Entry = Entry {
    blurb: "Five letters, six guesses",
    group: Group::Words,
    accent: Accent::Leaf,
    art: "",
    stylesheet: "wordle",
    assets: &[GUESSES_FILE],
    help: &[
        "Find the five-letter word in six guesses. Each guess must be a real word.",
        "A tile with a tick has the right letter in the right place. A round-cornered tile with a ring has a \
         letter that belongs somewhere else. A dull tile’s letter is not in the word, or not that many times.",
        "In hard mode, letters in the right place stay there, and every letter found must be used. It can \
         be turned off during a game, but not on.",
        "There is a new word at your midnight, the same for everyone. Answers are common words, and never \
         plain plurals or past tenses.",
    ],
    keys: &[("A–Z", "Type"), ("Enter", "Guess"), ("Backspace", "Delete")],
    preferences: &[OptionSpec::one_of(
        "colours",
        "Colours",
        &[("standard", "Standard"), ("contrast", "High contrast")],
    )],
    opens_daily: true,
    custom: Some("secret"),
    ranking: |_| Ranking::Fewest("guess", "guesses"),
    ..Entry::PLAIN
};
