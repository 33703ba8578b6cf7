use super::super::input::Input;
use super::super::round::{Move, Round};
use super::super::rules::Tetris;
use super::super::scoring::{Feat, Spin};
use super::super::well::{WIDTH, Well};
use super::attack::attack;
use super::meter::WARNING;
use super::side::{Exchange, Side};
use super::sparring::Player;
use super::{Level, OVERTIME, wave};
use crate::play::testing::check_tick_game;
use crate::play::{Game, Notation, Options, Rng, Run, Status, TICKS_PER_SECOND, TickGame};
use crate::progress::testing::recorded_run;

const fn clear(lines: usize) -> Feat {
    Feat { lines, spin: Spin::None, back_to_back: false, combo: 0, perfect: false }
}

/// A side with these attacks in its meter since tick 0, its opponent and its field.
fn under_attack(batches: &[u32]) -> (Side, Side, Tetris) {
    let (mut side, other) = (Side::new(Rng::new(1)), Side::new(Rng::new(2)));
    batches.iter().for_each(|&rows| side.meter.add(rows, 0));
    (side, other, Tetris::endless(1, 1))
}

#[test]
fn the_attack_table() {
    let spin = |spin, lines| Feat { spin, ..clear(lines) };
    assert_eq!([0, 1, 2, 3, 4].map(|lines| attack(clear(lines))), [0, 0, 1, 2, 4]);
    assert_eq!([0, 1, 2, 3].map(|lines| attack(spin(Spin::Full, lines))), [0, 2, 4, 6]);
    assert_eq!([0, 1, 2].map(|lines| attack(spin(Spin::Mini, lines))), [0, 0, 1]);
    let combos = [1, 2, 4, 5, 7, 9, 11, 12, 99];
    assert_eq!(combos.map(|combo| attack(Feat { combo, ..clear(1) })), [0, 1, 1, 2, 3, 4, 4, 5, 5]);
    assert_eq!(attack(Feat { back_to_back: true, ..spin(Spin::Full, 2) }), 5);
    assert_eq!(attack(Feat { perfect: true, back_to_back: true, combo: 2, ..clear(4) }), 16);
}

#[test]
fn a_piece_cancels_first_sends_the_rest_and_lets_rows_rise_only_if_it_clears_nothing() {
    for (batches, lines, tick, [cancelled, sent, risen], left) in [
        (&[][..], 4, WARNING, [0, 4, 0], 0),
        (&[1, 2], 4, 0, [3, 1, 0], 0),
        (&[1, 5], 4, WARNING, [4, 0, 0], 2),
        (&[3], 1, WARNING, [0, 0, 0], 3),
        (&[3], 0, WARNING - 1, [0, 0, 0], 3),
        (&[3], 0, WARNING, [0, 0, 3], 0),
        (&[6, 5], 0, WARNING, [0, 0, 8], 3),
    ] {
        let (mut side, mut other, mut field) = under_attack(batches);
        let exchange = side.exchange(&mut field, clear(lines), &mut other, tick);
        assert_eq!(exchange, Exchange { cancelled, sent, risen }, "{batches:?} {lines} {tick}");
        assert_eq!(
            (side.meter.rows(), other.meter.rows(), field.well.garbage()),
            (left, sent, risen as usize)
        );
    }
}

#[test]
fn the_rows_of_an_attack_share_a_hole_even_when_they_rise_under_two_pieces() {
    let (mut side, mut other, mut field) = under_attack(&[6, 5]);
    for _ in 0..2 {
        side.exchange(&mut field, clear(0), &mut other, WARNING);
    }
    let holes: Vec<i32> = (0..11)
        .flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
        .filter(|&cell| field.well.is_free(cell))
        .map(|(x, _)| x)
        .collect();
    assert_eq!(holes.chunk_by(i32::eq).map(<[i32]>::len).collect::<Vec<_>>(), [5, 6]);
}

#[test]
fn random_matches_save_and_load() {
    let tokens = ["L", "l", "R", "r", "D", "d", "<", ">", "X", "Z", "A", "H", "C", "G", "U", "F", "0/0/0"];
    let options = Options::from_pairs(&[("mode", "versus"), ("bot", "fast")]);
    check_tick_game::<Round>(&options, |rng| Move::read(rng.pick(&tokens).unwrap()).unwrap());
}

/// `engines tetris match` plays the full hundred.
#[test]
fn each_level_beats_the_one_below_and_a_beginner_beats_the_kindest() {
    let ladder = Level::ALL.windows(2).map(|pair| (Player::Bot(pair[1]), pair[0]));
    for (player, level) in ladder.chain([(Player::Beginner, Level::Kind)]) {
        let wins = (0..5).filter(|&seed| player.spar(level, seed).is_won).count();
        assert!(wins >= 4, "{player:?} won {wins} of 5");
    }
}

#[test]
fn doing_nothing_loses_even_to_the_kindest() {
    for seed in 0..5 {
        let mut run = Run::of(Round::against(Level::Kind, seed));
        run.skip_to(OVERTIME);
        assert_eq!(run.status(), Status::Lost, "seed {seed}");
    }
}

#[test]
fn overtime_ends_a_match_against_a_player_who_never_attacks_and_never_tops_out() {
    let at = |seconds: u32| wave(seconds * TICKS_PER_SECOND);
    assert_eq!([170, 180, 185, 200, 210, 300].map(at), [None, Some(1), None, Some(1), Some(2), Some(5)]);
    let mut round = Round::against(Level::Fast, 1);
    while round.status() == Status::Playing {
        assert!(round.field.figures.ticks < 20 * 60 * TICKS_PER_SECOND);
        round.field.well = Well::default();
        round.tick(&[], &mut Vec::new());
    }
    assert!(round.status() == Status::Won && round.versus().unwrap().is_overtime());
}

#[test]
fn a_stored_win_replays_and_does_not_go_on() {
    let run = recorded_run::<Round>(include_str!("../../../../tests/fixtures/saves/tetris-versus.json"));
    let (mut round, versus) = (run.game().clone(), run.game().versus().unwrap());
    assert_eq!((round.status(), round.go_on()), (Status::Won, None));
    assert_eq!(
        (versus.player.total.sent, versus.rival.total.risen, round.field.figures.pieces),
        (25, 25, 31)
    );
    round.tick(&[Input::GoOn.into(), Input::Drop.into()], &mut Vec::new());
    assert_eq!((round.status(), round.versus()), (Status::Won, Some(versus)));
}

/// If this fails, stored matches no longer replay: the change needs a new version of the rules.
#[test]
fn every_level_plays_as_it_did_when_it_was_released() {
    let reports = Level::ALL.map(|level| Player::Bot(level).spar(level, 1));
    let released = [
        (14_860, [43, 42], [0, 3]),
        (7_643, [48, 48], [6, 12]),
        (11_932, [141, 140], [74, 84]),
        (34_021, [726, 722], [463, 467]),
    ];
    assert_eq!(reports.map(|report| (report.ticks, report.pieces, report.attack)), released);
}
