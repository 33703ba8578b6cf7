//! The rules. A deal is `category:WORD` or `friend:PHRASE|clue`, and a move is one capital letter.

use super::dealer::Category;
use super::secret::{FRIEND, GIVEN_SIGNS, LONGEST_CLUE, LONGEST_PHRASE};
use crate::play::{Game, Notation, Options, Refusal, Status, TurnGame, Undo};

pub const MISSES_ALLOWED: u32 = 6;
/// Letters from the commonest in English dictionary words to the rarest.
const BY_FREQUENCY: &str = "EARIOTNSLCUDPMHGBFYWKVXZJQ";

/// One of `A` to `Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(u8);

impl Letter {
    pub fn new(letter: char) -> Option<Letter> {
        letter.is_ascii_alphabetic().then(|| Letter(letter.to_ascii_uppercase() as u8))
    }

    pub fn char(self) -> char {
        char::from(self.0)
    }
}

impl Notation for Letter {
    fn write(&self) -> String {
        self.char().to_string()
    }

    fn read(token: &str) -> Option<Self> {
        let mut chars = token.chars();
        Letter::new(chars.next()?).filter(|_| chars.next().is_none())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Found { letter: Letter, times: usize },
    Missed(Letter),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hangman {
    category: Category,
    friends_clue: Option<String>,
    word: String,
    guesses: Vec<Letter>,
}

impl Hangman {
    /// `General` for a friend's word.
    pub fn category(&self) -> Category {
        self.category
    }

    /// `None` unless a friend set the word, and empty if they gave no clue.
    pub fn friends_clue(&self) -> Option<&str> {
        self.friends_clue.as_deref()
    }

    pub fn word(&self) -> &str {
        &self.word
    }

    /// Each guess in turn, and whether it was right.
    pub fn guesses(&self) -> impl Iterator<Item = (Letter, bool)> {
        self.guesses.iter().map(|&letter| (letter, self.word.contains(letter.char())))
    }

    /// Whether a letter was right, once it has been tried.
    pub fn verdict(&self, letter: Letter) -> Option<bool> {
        self.guesses().find(|(tried, _)| *tried == letter).map(|(_, right)| right)
    }

    /// The word with `_` for each letter still to find. All other signs show from the start.
    pub fn pattern(&self) -> String {
        let is_hidden = |sign| Letter::new(sign).is_some_and(|letter| !self.guesses.contains(&letter));
        self.word.chars().map(|sign| if is_hidden(sign) { '_' } else { sign }).collect()
    }

    pub fn misses(&self) -> u32 {
        self.guesses().filter(|(_, right)| !right).count() as u32
    }

    /// The commonest letter of English that is still to be found.
    pub fn hint(&self) -> Option<Letter> {
        let mut wanted =
            BY_FREQUENCY.chars().filter(|&sign| self.word.contains(sign)).filter_map(Letter::new);
        wanted.find(|letter| !self.guesses.contains(letter))
    }
}

impl Game for Hangman {
    type Move = Letter;
    type Event = Event;

    fn status(&self) -> Status {
        if self.misses() >= MISSES_ALLOWED {
            Status::Lost
        } else if self.word.is_empty() || self.pattern().contains('_') {
            Status::Playing
        } else {
            Status::Won
        }
    }

    fn count(&self) -> u32 {
        self.misses()
    }
}

impl TurnGame for Hangman {
    const UNDO: Undo = Undo::Never;

    fn blank(options: &Options) -> Self {
        Self { category: Category::of(options), friends_clue: None, word: String::new(), guesses: Vec::new() }
    }

    fn start(deal: &str) -> Result<Self, Refusal> {
        let (category, word) = deal.split_once(':').ok_or("The deal names no category.")?;
        let (category, word, clue) = match word.split_once('|') {
            Some((word, clue)) if category == FRIEND && clue.chars().count() <= LONGEST_CLUE => {
                (Category::General, word, Some(clue))
            }
            _ => (Category::named(category).ok_or("The deal's category is unknown.")?, word, None),
        };
        let is_word = word.len() <= LONGEST_PHRASE
            && word.contains(|sign: char| sign.is_ascii_uppercase())
            && word.chars().all(|sign| matches!(sign, 'A'..='Z' | '0'..='9') || GIVEN_SIGNS.contains(sign));
        if !is_word {
            return Err("The deal's word cannot be read.".into());
        }
        Ok(Self {
            category,
            friends_clue: clue.map(str::to_owned),
            word: word.to_owned(),
            guesses: Vec::new(),
        })
    }

    fn play(&mut self, &letter: &Letter) -> Result<Vec<Event>, Refusal> {
        if self.status().is_over() {
            return Err("This game is over.".into());
        }
        if self.guesses.contains(&letter) {
            return Err(format!("You have already tried {}.", letter.char()).into());
        }
        self.guesses.push(letter);
        Ok(vec![match self.word.matches(letter.char()).count() {
            0 => Event::Missed(letter),
            times => Event::Found { letter, times },
        }])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::History;
    use crate::play::testing::check_turn_game;
    use crate::progress::testing::recorded_save;

    fn after(word: &str, letters: &str) -> Hangman {
        let mut game = Hangman::start(&format!("general:{word}")).unwrap();
        for letter in letters.chars() {
            let _ = game.play(&Letter::new(letter).unwrap());
        }
        game
    }

    #[test]
    fn positions() {
        for (word, letters, pattern, misses, status) in [
            ("DESERT", "DESR", "DESER_", 0, Status::Playing),
            ("DESERT", "DESRT", "DESERT", 0, Status::Won),
            ("DESERT", "ZzZ", "______", 1, Status::Playing),
            ("DESERT", "EEEEEE", "_E_E__", 0, Status::Playing),
            ("DESERT", "ABCFGdesrt", "DESERT", 5, Status::Won),
            ("DESERT", "ABCFGHDESRT", "______", 6, Status::Lost),
            ("DESERT", "DESRTABCFGH", "DESERT", 0, Status::Won),
            ("GUINEA-BISSAU", "", "______-______", 0, Status::Playing),
            ("GUINEA-BISSAU", "GUINEABS", "GUINEA-BISSAU", 0, Status::Won),
            ("SRI LANKA", "A", "___ _A__A", 0, Status::Playing),
        ] {
            let game = after(word, letters);
            assert_eq!((game.pattern().as_str(), game.misses(), game.status()), (pattern, misses, status));
        }
    }

    #[test]
    fn hints_alone_win_every_word() {
        for word in Category::ALL.into_iter().flat_map(Category::words) {
            let mut game = after(word, "");
            while let Some(letter) = game.hint() {
                game.play(&letter).unwrap();
            }
            assert_eq!((game.status(), game.misses()), (Status::Won, 0), "{word}");
        }
    }

    #[test]
    fn damaged_deals_are_refused() {
        for deal in ["", "DESERT", "general:", "general:--", "general:desert", "cars:AUDI", "tech:A_B"] {
            assert!(Hangman::start(deal).is_err(), "{deal}");
        }
        for deal in ["friend:CAT", "friend:42|", "general:CAT|", &format!("friend:CAT|{}", "x".repeat(41))] {
            assert!(Hangman::start(deal).is_err(), "{deal}");
        }
    }

    #[test]
    fn a_released_save_loads() {
        let save = recorded_save(include_str!("../../../tests/fixtures/saves/hangman.json"));
        let history = History::<Hangman>::load(&save.deal, &save.moves).unwrap();
        assert_eq!((history.game().pattern().as_str(), history.game().misses()), ("SE___E__ES", 1));
    }

    #[test]
    fn a_released_save_of_a_friends_word_loads() {
        let save = recorded_save(include_str!("../../../tests/fixtures/saves/hangman-friend.json"));
        let history = History::<Hangman>::load(&save.deal, &save.moves).unwrap();
        let game = history.game();
        assert_eq!((game.pattern().as_str(), game.friends_clue()), ("_T'_ 2 _O__", Some("Brr ☃")));
    }

    #[test]
    fn holds_for_every_turn_game() {
        check_turn_game::<Hangman>(
            |seed| Category::ALL[seed as usize % 4].deal(seed),
            |_, rng| Letter(b'A' + rng.below(26) as u8),
        );
    }
}
