//! The rules. A deal is the answer. Whether a guess is a real word is asked before it becomes a move,
//! so a stored game loads without the guess list and outlives any change to it.

use super::word::{LENGTH, Mark, Marks, Word};
use crate::play::{Game, Notation, Options, Refusal, Status, TurnGame, Undo};

pub const ROWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Guess(Word),
    /// The first guess of a game in hard mode.
    OpenHard(Word),
    /// Turns hard mode off.
    Ease,
}

impl Notation for Move {
    fn write(&self) -> String {
        match self {
            Self::Guess(word) => word.to_string(),
            Self::OpenHard(word) => format!("*{word}"),
            Self::Ease => "ease".to_owned(),
        }
    }

    fn read(token: &str) -> Option<Self> {
        match token.strip_prefix('*') {
            Some(word) => Word::parse(word).map(Self::OpenHard),
            None if token == "ease" => Some(Self::Ease),
            None => Word::parse(token).map(Self::Guess),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Judged(Row),
    Eased,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub word: Word,
    pub marks: Marks,
    /// Whether it was played in hard mode.
    pub hard: bool,
}

impl Row {
    pub fn tiles(&self) -> impl Iterator<Item = (u8, Mark)> + use<> {
        self.word.letters().into_iter().zip(self.marks)
    }

    /// The first thing that this row revealed and `guess` leaves out.
    pub fn unmet_by(&self, guess: Word) -> Option<Demand> {
        let letters = guess.letters();
        let in_place = self.tiles().enumerate().find_map(|(place, (letter, mark))| {
            (mark == Mark::Correct && letters[place] != letter).then_some(Demand::InPlace { letter, place })
        });
        in_place.or_else(|| {
            self.tiles().find_map(|(letter, _)| {
                let times =
                    self.tiles().filter(|&(other, mark)| other == letter && mark != Mark::Absent).count();
                let used = letters.iter().filter(|&&other| other == letter).count();
                (used < times).then_some(Demand::Used { letter, times })
            })
        })
    }
}

/// What hard mode asks of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    InPlace { letter: u8, place: usize },
    Used { letter: u8, times: usize },
}

impl From<Demand> for Refusal {
    fn from(demand: Demand) -> Refusal {
        const PLACES: [&str; LENGTH] = ["first", "second", "third", "fourth", "fifth"];
        const SEVERAL: [&str; LENGTH - 1] = ["two", "three", "four", "five"];
        Refusal(match demand {
            Demand::InPlace { letter, place } => {
                format!("Hard mode: the {} letter must be {}.", PLACES[place], char::from(letter))
            }
            Demand::Used { letter, times: ..2 } => {
                format!("Hard mode: the guess must use {}.", char::from(letter))
            }
            Demand::Used { letter, times } => {
                format!("Hard mode: the guess needs {} {}s.", SEVERAL[times - 2], char::from(letter))
            }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wordle {
    /// `None` on the blank board.
    answer: Option<Word>,
    rows: Vec<Row>,
    hard: bool,
}

impl Wordle {
    pub fn answer(&self) -> Option<Word> {
        self.answer
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether hard mode has been on from the first guess until now.
    pub fn is_hard(&self) -> bool {
        self.hard
    }

    /// The best that is known of a capital letter.
    pub fn known(&self, letter: u8) -> Option<Mark> {
        self.rows.iter().flat_map(Row::tiles).filter(|tile| tile.0 == letter).map(|tile| tile.1).max()
    }

    fn guess(&mut self, word: Word, hard: bool) -> Result<Event, Refusal> {
        let answer = self.answer.ok_or("No word has been dealt yet.")?;
        if hard && let Some(demand) = self.rows.iter().rev().find_map(|row| row.unmet_by(word)) {
            return Err(demand.into());
        }
        let row = Row { word, marks: word.judge(answer), hard };
        self.rows.push(row);
        self.hard = hard;
        Ok(Event::Judged(row))
    }
}

impl Game for Wordle {
    type Move = Move;
    type Event = Event;

    fn status(&self) -> Status {
        match self.rows.last() {
            Some(row) if Some(row.word) == self.answer => Status::Won,
            _ if self.rows.len() == ROWS => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn count(&self) -> u32 {
        self.rows.len() as u32
    }
}

impl TurnGame for Wordle {
    const UNDO: Undo = Undo::Never;

    fn blank(_: &Options) -> Self {
        Self { answer: None, rows: Vec::new(), hard: false }
    }

    fn start(deal: &str) -> Result<Self, Refusal> {
        let answer = Word::parse(deal).ok_or("The deal is not a five-letter word.")?;
        Ok(Self { answer: Some(answer), rows: Vec::new(), hard: false })
    }

    fn play(&mut self, step: &Move) -> Result<Vec<Event>, Refusal> {
        let event = match *step {
            _ if self.status().is_over() => return Err("This game is over.".into()),
            Move::Guess(word) => self.guess(word, self.hard)?,
            Move::OpenHard(word) if self.rows.is_empty() => self.guess(word, true)?,
            Move::OpenHard(_) => return Err("Hard mode can only be turned on before the first guess.".into()),
            Move::Ease if self.hard => {
                self.hard = false;
                Event::Eased
            }
            Move::Ease => return Err("Hard mode is already off.".into()),
        };
        Ok(vec![event])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::wordle::lists::answers;
    use crate::play::testing::check_turn_game;
    use crate::play::{History, Rng};
    use crate::progress::testing::recorded_save;

    fn after(answer: &str, moves: &str) -> Result<Wordle, String> {
        History::<Wordle>::load(answer, moves)
            .map(|history| history.game().clone())
            .map_err(|refusal| refusal.0)
    }

    #[test]
    fn six_guesses() {
        let five = "AAAAA BBBBB CCCCC DDDDD EEEEE";
        for (last, status) in [("", Status::Playing), ("CYNIC", Status::Won), ("FFFFF", Status::Lost)] {
            assert_eq!(after("CYNIC", &format!("{five} {last}")).unwrap().status(), status);
        }
        assert!(after("CYNIC", &format!("{five} FFFFF CYNIC")).is_err());
        assert!(after("CYNIC", "CYNIC CANDY").is_err());
    }

    #[test]
    fn a_key_shows_the_best_that_is_known() {
        for (moves, mark) in [
            ("CANDY", None),
            ("EERIE", Some(Mark::Present)),
            ("EERIE EMBED", Some(Mark::Correct)),
            ("EMBED EERIE", Some(Mark::Correct)),
        ] {
            assert_eq!(after("ABBEY", moves).unwrap().known(b'E'), mark, "{moves}");
        }
    }

    #[test]
    fn hard_mode() {
        for (answer, moves, refusal) in [
            ("CYNIC", "*CECUM CANDY", Some("Hard mode: the guess needs two Cs.")),
            ("CYNIC", "*CECUM OCCUR", Some("Hard mode: the first letter must be C.")),
            ("CYNIC", "*NOTES CLAMP", Some("Hard mode: the guess must use N.")),
            ("EERIE", "*GEESE MERGE", Some("Hard mode: the guess needs three Es.")),
            ("CYNIC", "CECUM *CIVIC", Some("Hard mode can only be turned on before the first guess.")),
            ("CYNIC", "*CECUM ease *CIVIC", Some("Hard mode can only be turned on before the first guess.")),
            ("CYNIC", "*CECUM CYCLE", None),
            ("ABBEY", "*EERIE EXTRA", None),
            ("CYNIC", "*CECUM ease CANDY", None),
            ("CYNIC", "CECUM CANDY", None),
        ] {
            assert_eq!(after(answer, moves).err().as_deref(), refusal, "{moves}");
        }
    }

    #[test]
    fn hard_mode_never_refuses_a_word_that_could_be_the_answer() {
        let (answers, mut rng) = (answers(), Rng::new(2));
        for _ in 0..50_000 {
            let (word, answer) = (*rng.pick(&answers).unwrap(), *rng.pick(&answers).unwrap());
            assert_eq!(Row { word, marks: word.judge(answer), hard: true }.unmet_by(answer), None);
        }
    }

    #[test]
    fn a_released_save_loads() {
        let save = recorded_save(include_str!("../../../tests/fixtures/saves/wordle.json"));
        let history = History::<Wordle>::load(&save.deal, &save.moves).unwrap();
        assert_eq!((history.game().status(), history.game().count()), (Status::Won, 3));
    }

    #[test]
    fn holds_for_every_turn_game() {
        let answers = answers();
        check_turn_game::<Wordle>(
            |seed| answers[seed as usize].to_string(),
            |_, rng| match (rng.below(8), *rng.pick(&answers).unwrap()) {
                (0, _) => Move::Ease,
                (1..4, word) => Move::OpenHard(word),
                (_, word) => Move::Guess(word),
            },
        );
    }
}
