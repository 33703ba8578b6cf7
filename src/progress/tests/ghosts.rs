//! A ghost in every mode of every real-time game, beside a player who stalls, skips frames and starts again.

use std::fmt::Debug;

use super::game;
use crate::games::brick_breaker::rules::BrickBreaker;
use crate::games::flappy_bird::rules::FlappyBird;
use crate::games::snake::Snake;
use crate::games::{tetris, whack_a_mole};
use crate::play::ghost::{Ghost, Headway};
use crate::play::{
    Entry, Game, Notation, Options, Ranking, Rng, Run, Status, TICKS_PER_SECOND, TickGame, Values,
};
use crate::progress::testing::{recorded_run, recorded_save};
use crate::progress::{Save, referee};

/// A run that has not ended by then is one that its sender left.
const LONGEST: u32 = 20 * TICKS_PER_SECOND;

/// Every choice of options, with the ends of a range.
fn modes(entry: &Entry) -> Vec<Options> {
    let mut modes = vec![Options::default()];
    for spec in entry.options {
        let values: Vec<String> = match spec.values {
            Values::OneOf(choices) => choices.iter().map(|(value, _)| (*value).to_owned()).collect(),
            Values::Between(low, high) => vec![low.to_string(), high.to_string()],
        };
        let (open, closed): (Vec<_>, Vec<_>) = modes.into_iter().partition(|mode| spec.applies(mode));
        modes = closed;
        for mut mode in open {
            for value in &values {
                mode.set(spec.key, value);
                modes.push(mode.clone());
            }
        }
    }
    modes
}

fn fixtures(id: &str) -> Vec<Save> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves")).unwrap();
    let files = folder.map(Result::unwrap).filter(|file| file.file_name().to_string_lossy().starts_with(id));
    files.map(|file| recorded_save(&std::fs::read_to_string(file.path()).unwrap())).collect()
}

fn random_run<G: TickGame>(seed: u32, options: &Options, tokens: &str, rng: &mut Rng) -> Run<G> {
    let inputs: Vec<G::Move> = tokens.split(' ').map(|token| Notation::read(token).unwrap()).collect();
    let mut run = Run::<G>::new(seed, options);
    while run.ticks() < LONGEST && run.step(&mut Vec::new()) {
        if rng.chance(1, 25) {
            run.queue(run.ticks(), rng.pick(&inputs).unwrap().clone());
        }
    }
    run
}

/// `cued` has the inputs of `sent`, which ended on `score`.
fn check<G: TickGame + PartialEq + Debug>(cued: &Run<G>, sent: &Run<G>, score: u32, rng: &mut Rng) {
    let mut ghost = Ghost::new(cued.clone(), sent.ticks()).unwrap();
    let (mut tick, mut rewinds) = (0, 0);
    while tick < sent.ticks() + TICKS_PER_SECOND {
        tick += rng.below(30);
        if rewinds < 2 && tick > sent.ticks() / 2 {
            // First as a level that is taken up again, and then as another try.
            (tick, rewinds) = (if rewinds == 0 { rng.below(tick) } else { 0 }, rewinds + 1);
            ghost.keep_up(tick);
            assert_eq!(ghost.game(), cued.clone().played_to(tick.min(sent.ticks())).unwrap().game());
        }
        ghost.keep_up(tick);
        assert_eq!(ghost.has_ended(), tick >= sent.ticks());
    }
    assert_eq!((ghost.game(), ghost.last()), (sent.game(), sent.game()));
    assert_eq!((ghost.game().score(), ghost.presence()), (score, 0.0));
    let end = ghost.against(cued, &|game| Headway::points(game.score())).ghost;
    assert_eq!((end.score, end.end), (score, Some((sent.status(), sent.elapsed_ms()))));
}

fn check_game<G: TickGame + PartialEq + Debug>(id: &str, tokens: &str, mode_count: usize) {
    let (entry, mut rng) = (game(id), Rng::new(21));
    assert_eq!(modes(entry).len(), mode_count);
    for (seed, options) in (0..).zip(modes(entry)) {
        let sent = random_run::<G>(seed, &options, tokens, &mut rng);
        check(&Run::cued(seed, &options, &sent.inputs_text()).unwrap(), &sent, sent.game().score(), &mut rng);
    }
    let saves = fixtures(id);
    assert!(saves.iter().any(|save| save.score > 0));
    for save in saves {
        let (cued, sent) = (referee::cued_run::<G>(entry, &save), referee::run(entry, &save));
        check(&cued.unwrap(), &sent.unwrap(), save.score, &mut rng);
    }
}

#[test]
fn a_bird_ends_on_its_senders_score() {
    check_game::<FlappyBird>("flappy-bird", "f f f w", 1);
}

#[test]
fn a_snake_ends_on_its_senders_score() {
    check_game::<Snake>("snake", "U D L R", 216);
}

#[test]
fn a_paddle_ends_on_its_senders_score() {
    check_game::<BrickBreaker>("brick-breaker", "s s L l R r 90 208 330", 4);
}

#[test]
fn a_tetris_field_ends_on_its_senders_score() {
    let bots = tetris::versus::Level::CHOICES.len();
    check_game::<tetris::round::Round>("tetris", "L l R r X Z C H U Y", 12 + bots);
}

#[test]
fn a_mallet_ends_on_its_senders_score() {
    check_game::<whack_a_mole::round::Round>("whack-a-mole", "1 2 3 4 5 6 7 8 9", 4);
}

#[test]
fn a_player_who_ends_first_is_up_against_the_ghosts_end() {
    let save = recorded_save(include_str!("../../../tests/fixtures/saves/flappy-bird.json"));
    let cued = referee::cued_run::<FlappyBird>(game("flappy-bird"), &save).unwrap();
    let (mut ghost, mut own) = (Ghost::new(cued, save.ticks).unwrap(), Run::new(save.seed, &save.options));
    let mut seen_at = |tick| {
        own.skip_to(tick);
        ghost.keep_up(own.ticks());
        ghost.against(&own, &|game| Headway::points(game.score())).ghost.text(Ranking::HighScore.into())
    };
    assert_eq!([seen_at(10), seen_at(1000)], ["now 0".to_owned(), format!("final {}", save.score)]);
}

#[test]
fn a_run_that_does_not_last_its_length_is_no_ghost() {
    assert!(Ghost::new(Run::<FlappyBird>::new(1, &Options::default()), 1000).is_none());
}

#[test]
fn tetris_is_raced_for_lines_where_the_time_decides() {
    let entry = game("tetris");
    for options in modes(entry) {
        let headway = tetris::round::Round::start(1, &options).headway();
        let goal = options.number("rows").or((options.get("mode") == "sprint").then_some(40));
        assert_eq!((headway.made, headway.goal), (0, goal), "{options:?}");
        assert_eq!(headway.unit.is_none(), (entry.ranking)(&options).is_by_score(), "{options:?}");
    }
    let dig =
        recorded_run::<tetris::round::Round>(include_str!("../../../tests/fixtures/saves/tetris-dig.json"));
    assert_eq!((dig.game().status(), dig.game().headway().made), (Status::Won, 10));
}
