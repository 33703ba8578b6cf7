//! A second dealer and second rules, beside the first.

use super::TODAY;
use crate::play::{
    Direction, Entry, Game, Options, Origin, Refusal, Setup, Status, TickGame, TurnGame, Undo,
};
use crate::progress::{Save, Unreadable, referee};

/// Each move scores as many points as the number of its rules.
#[derive(Clone)]
struct Toy {
    rules: u32,
    score: u32,
}

impl Game for Toy {
    type Move = Direction;
    type Event = ();
    const RULES: u32 = 2;

    fn under_rules(self, rules: u32) -> Option<Self> {
        (1..=Self::RULES).contains(&rules).then_some(Toy { rules, ..self })
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> u32 {
        self.score
    }
}

impl TurnGame for Toy {
    const UNDO: Undo = Undo::Never;

    fn blank(_: &Options) -> Self {
        Toy { rules: Self::RULES, score: 0 }
    }

    fn start(_: &str) -> Result<Self, Refusal> {
        Ok(Self::blank(&Options::default()))
    }

    fn play(&mut self, _: &Direction) -> Result<Vec<()>, Refusal> {
        self.score += self.rules;
        Ok(Vec::new())
    }
}

impl TickGame for Toy {
    /// The second dealer gives a head start.
    fn start(_: u32, options: &Options) -> Self {
        Toy { rules: Self::RULES, score: 100 * (options.number(Setup::DEALER).unwrap_or(1) - 1) }
    }

    fn tick(&mut self, inputs: &[Direction], _: &mut Vec<()>) {
        self.score += self.rules * inputs.len() as u32;
    }
}

const TOY: Entry = Entry { id: "toy", later_dealers: &[TODAY], ..Entry::PLAIN };

fn stored(rules: u32, dealer: u32, moves: &str) -> Save {
    let setup = Setup { origin: Origin::Seeded, seed: 1, options: Options::default() }.dealt_by(dealer);
    let save = Save { rules, moves: moves.to_owned(), ticks: 9, ..Save::of(setup, 1, 1) };
    Save::decode(&crate::progress::format::encode(&save)).unwrap()
}

#[test]
fn a_save_plays_under_its_own_rules_and_dealer() {
    use Unreadable::*;
    for (rules, dealer, turns, ticks) in [
        (1, 1, Ok(2), Ok(2)),
        (2, 1, Ok(4), Ok(4)),
        (1, 2, Ok(2), Ok(102)),
        (3, 1, Err(Newer), Err(Newer)),
        (1, 3, Err(Newer), Err(Newer)),
        (0, 1, Err(Damaged), Err(Damaged)),
    ] {
        assert_eq!(referee::of_turns::<Toy>(&TOY, &stored(rules, dealer, "L R")).map(|it| it.score), turns);
        assert_eq!(
            referee::of_ticks::<Toy>(&TOY, &stored(rules, dealer, "0:L 1:R")).map(|it| it.score),
            ticks
        );
    }
}

#[test]
fn two_dealers_games_of_one_seed_are_kept_apart() {
    assert_eq!([1, 2].map(|dealer| stored(1, dealer, "").slot(&TOY)), ["seed=1", "seed=1&v=2"]);
}
